// Past games and records.

import { call } from "/box.js";
import { el, icon } from "/dom.js";
import { _, ngettext } from "/i18n.js";
import { poster, segments, waiting } from "/widgets.js";

let past;
let shown = ""; // a game's name for its records, or nothing for every result

export async function enter() {
  past = await call("GET", "host/history");
}

export function view() {
  if (!past) return waiting();
  const titles = Object.entries(past.games).map(([name, { title }]) => [name, title]);
  const body = shown ? records(past.games[shown].records) : past.results.map(result);
  return [
    el("h1", _("History")),
    segments([["", _("Past games")], ...titles], shown, (name) => (shown = name)),
    body.length ? body : poster("trophy", _("Nothing here yet"), _("Finish a game first.")),
  ];
}

function line(name, aside, figure, won) {
  const words = el("span.name", name, aside && el("small", aside));
  return el(".line", { class: won && "won" }, won && icon("trophy"), words, el("b.points", figure));
}

function result({ game, date, standings }) {
  // Winners first: in some games the highest score is not the best.
  const ranked = [...standings].sort((a, b) => b.won - a.won || b.score - a.score);
  return [
    el("h2", past.games[game]?.title ?? game, el("small", date)),
    el(
      ".panel.list",
      !ranked[0]?.won && el("p.hint", _("Nobody won")),
      ranked.map(({ name, score, won }) => line(name, "", score, won)),
    ),
  ];
}

function records({ games, best, tallies }) {
  if (!games) return [];
  return [
    el("h2", _("Best scores"), el("small", ngettext("of {count} game", "of {count} games", games))),
    el(
      ".panel.list",
      best.map(({ name, date, score }) => line(name, date, score)),
    ),
    el("h2", _("Most wins")),
    el(
      ".panel.list",
      tallies.map(({ name, games, wins }) =>
        line(name, ngettext("{count} game", "{count} games", games), wins),
      ),
    ),
  ];
}
