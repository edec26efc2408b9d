// Playing cards. The box sends each as [rank, suit].

import { el, icon } from "/dom.js";
import { _ } from "./i18n.js";
import constants from "./constants.js";

const FACES = constants.shownFaces;
const SUITS = { C: "club", D: "diamond", H: "heart", S: "spade" };

/** The full name of an icon in this game's own folder. */
export const own = (stem) => `${constants.name}-${stem}`;

export const nameOf = ([rank, suit]) => constants.faces[rank - 1] + suit;

function spoken([rank, suit]) {
  const blanks = { face: FACES[rank - 1] };
  return {
    C: _("{face} of clubs", blanks),
    D: _("{face} of diamonds", blanks),
    H: _("{face} of hearts", blanks),
    S: _("{face} of spades", blanks),
  }[suit];
}

export function takeLabel([rank, suit]) {
  const blanks = { face: FACES[rank - 1] };
  return {
    C: _("Take the {face} of clubs", blanks),
    D: _("Take the {face} of diamonds", blanks),
    H: _("Take the {face} of hearts", blanks),
    S: _("Take the {face} of spades", blanks),
  }[suit];
}

export function card([rank, suit]) {
  const options = { class: `is-${SUITS[suit]}`, role: "img", "aria-label": spoken([rank, suit]) };
  return el("span.card", options, el("b", FACES[rank - 1]), icon(own(SUITS[suit])));
}

/** A hand at its best: each set with its bonus, and then the rest. */
export function hand({ split: { melds, loose }, bonuses }) {
  const meld = ({ cards }, n) => el("span.meld", cards.map(card), el("small", `+${bonuses[n]}`));
  return melds.length + loose.length > 0 && el(".hand", melds.map(meld), loose.map(card));
}
