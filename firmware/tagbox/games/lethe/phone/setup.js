// The form for a game of The Lethe.

import { el } from "/dom.js";
import { _ } from "./i18n.js";
import { playerList } from "/players.js";
import { segments } from "/widgets.js";

export function form(chosen, offer) {
  const relays = Object.entries(offer.relays).map(([relay, [label]]) => [relay, label]);
  const [, meaning] = offer.relays[chosen.relay];
  return [
    el("h2", _("Players"), el("small", _("Clockwise from the first It"))),
    playerList(chosen.players, offer, { adding: _("Add a player") }),
    el("h2", _("Passing It on")),
    segments(relays, chosen.relay, (relay) => (chosen.relay = relay)),
    el("p.hint", meaning),
  ];
}
