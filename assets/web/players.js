// The list of who plays, for any game's form.

import { el } from "/dom.js";
import { button, capital, field, iconButton } from "/widgets.js";

export function nameField(owner, key, label, offer) {
  const onclick = (event) =>
    offer.tints.includes(owner[key].toLowerCase()) && event.target.select();
  const options = { maxlength: offer.longest, list: "known", autocapitalize: "words", onclick };
  return field("input", owner, key, { ...options, "aria-label": label, placeholder: "Name" });
}

/** `details` adds a game's own rows to a player's card; `blank` makes its own fields. */
export function playerList(players, offer, { adding, details, blank }) {
  /** The next free colour round the wheel. */
  function freeTint(after) {
    const from = offer.tints.indexOf(after) + 1;
    const wheel = [...offer.tints.slice(from), ...offer.tints.slice(0, from)];
    return wheel.find((tint) => players.every((player) => player.tint !== tint));
  }

  function recolour(player) {
    const tint = freeTint(player.tint) ?? player.tint;
    if (player.name === capital(player.tint)) player.name = capital(tint);
    player.tint = tint;
  }

  function add() {
    const tint = freeTint();
    players.push({ name: capital(tint), tint, ...blank?.() });
  }

  function card(player, seat) {
    const who = `player ${seat + 1}`;
    const moveUp = () => players.splice(seat - 1, 0, ...players.splice(seat, 1));
    const swatch = { symbol: "colour", class: player.tint, "aria-label": `Colour of ${who}` };
    const row = el(
      ".row",
      button(".swatch", "", () => recolour(player), swatch),
      nameField(player, "name", `Name of ${who}`, offer),
      iconButton("up", `Move ${who} up`, moveUp, { disabled: !seat }),
      iconButton("cross", `Remove ${who}`, () => players.splice(seat, 1), {
        disabled: players.length <= offer.fewest,
      }),
    );
    return el(".panel.stack", row, details?.(player));
  }

  return el(
    ".stack",
    el(
      "datalist",
      { id: "known" },
      offer.known.map((value) => el("option", { value })),
    ),
    players.map(card),
    players.length < offer.most && button("", adding, add, { symbol: "add" }),
  );
}
