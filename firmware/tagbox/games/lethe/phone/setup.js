// The form for a game of The Lethe.

import { el } from "/dom.js";
import { segments } from "/widgets.js";
import { playerList } from "/players.js";

export function form(chosen, offer) {
  const relays = Object.entries(offer.relays).map(([relay, [label]]) => [relay, label]);
  const [, meaning] = offer.relays[chosen.relay];
  return [
    el("h2", "Players", el("small", "Clockwise from the first It")),
    playerList(chosen.players, offer, { adding: "Add a player" }),
    el("h2", "Passing It on"),
    segments(relays, chosen.relay, (relay) => (chosen.relay = relay)),
    el("p.hint", meaning),
  ];
}
