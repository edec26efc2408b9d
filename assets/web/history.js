// Past games and records.

import { call } from "/box.js";
import { el, icon } from "/dom.js";
import { count, poster, segments, waiting } from "/widgets.js";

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
    el("h1", "History"),
    segments([["", "Past games"], ...titles], shown, (name) => (shown = name)),
    body.length ? body : poster("trophy", "Nothing here yet", "Finish a game first."),
  ];
}

function line(name, aside, figure, won) {
  const words = el("span.name", name, aside && el("small", aside));
  return el(".line", { class: won && "won" }, won && icon("trophy"), words, el("b.points", figure));
}

function result({ game, date, standings }) {
  const ranked = [...standings].sort((one, other) => other.score - one.score);
  return [
    el("h2", past.games[game]?.title ?? game, el("small", date)),
    el(
      ".panel.list",
      ranked.map(({ name, score, won }) => line(name, "", score, won)),
    ),
  ];
}

function records({ games, best, tallies }) {
  if (!games) return [];
  return [
    el("h2", "Best scores", el("small", `of ${count(games, "game")}`)),
    el(
      ".panel.list",
      best.map(({ name, date, score }) => line(name, date, score)),
    ),
    el("h2", "Most wins"),
    el(
      ".panel.list",
      tallies.map((each) => line(each.name, count(each.games, "game"), each.wins)),
    ),
  ];
}
