// Playing cards. The box sends each as [rank, suit].

import { el, icon } from "/dom.js";

const FACES = [..."A23456789", "10", ..."JQK"];
const SUITS = { C: "club", D: "diamond", H: "heart", S: "spade" };

export const nameOf = ([rank, suit]) => FACES[rank - 1] + suit;

export const spoken = ([rank, suit]) => `${FACES[rank - 1]} of ${SUITS[suit]}s`;

export function card([rank, suit]) {
  const options = { class: `is-${SUITS[suit]}`, role: "img", "aria-label": spoken([rank, suit]) };
  return el("span.card", options, el("b", FACES[rank - 1]), icon(SUITS[suit]));
}

/** A hand at its best: each set with its bonus, and then the rest. */
export function hand({ split: { melds, loose }, bonuses }) {
  const meld = ({ cards }, n) => el("span.meld", cards.map(card), el("small", `+${bonuses[n]}`));
  return melds.length + loose.length > 0 && el(".hand", melds.map(meld), loose.map(card));
}
