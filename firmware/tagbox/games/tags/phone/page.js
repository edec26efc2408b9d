// A game of TAGS as it goes on. Upright, each topic has a line; sideways, it lies as the box does.

import { box } from "/box.js";
import { el, icon } from "/dom.js";
import { _, ngettext } from "./i18n.js";
import { advice, counter, initials } from "/widgets.js";
import constants from "./constants.js";
import * as packs from "./packs.js";
import { topicCard } from "./pieces.js";

export { form } from "./setup.js";
export const tabs = { packs: { label: () => _("Packs"), symbol: "packs", ...packs } };

const { columns: COLUMNS, rowMarks: ROW_MARKS, holeNames: HOLE_NAMES, points: POINTS } = constants;
const FRAME_MS = 100;

let frame;

export function view(news) {
  const { scene } = news;
  const finished = scene.phase === "finished";
  const answers = scene.missed.length > 0 && (!scene.columns.length || scene.reviewing || finished);
  const shown = !finished && !(answers && scene.columns.length);
  return el(
    ".tags",
    { class: finished && "finished" },
    el(".sides", chips(scene), scene.rival && boxChip(scene.rival)),
    headline(scene),
    el(".stage", shown && board(scene), answers && missed(scene)),
    el(".advice", el(".fit", advice(news))),
  );
}

function chips(scene) {
  const { phase, sides } = scene;
  if (phase !== "finished") return sides.map((side, seat) => sideChip(side, seat === lit(scene)));
  const ranked = [...sides].sort((one, other) => other.score - one.score);
  return ranked.map((side) => sideChip(side, false));
}

const stopping = (scene) => box.now() < scene.stop_until;

const lit = (scene) => (stopping(scene) ? scene.active : (scene.up_next ?? scene.active));

function sideChip({ name, tint, score }, active) {
  const options = { class: [tint, active && "lit"], "aria-current": active };
  return el(".side", options, active && icon("play"), el("span.name.fit", name), el("b", score));
}

function boxChip({ banked, on_board: onBoard, best }) {
  const name = el("span.name.fit", _("The box"));
  const toBeat = best !== null && el("small.fit", _("Best {margin}", { margin: signed(best) }));
  const atStake = onBoard > 0 && el("small", signed(onBoard));
  return el(".side.rival", name, el("b", banked), atStake || toBeat);
}

const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

function turnsLeft({ last_chance: lastChance, rival }) {
  if (lastChance) return el("span.round.fit", _("Last chance"));
  const count = rival?.turns_left;
  return rival && el("span.round.fit", ngettext("{count} turn left", "{count} turns left", count));
}

const title = (symbol, words) => [symbol && icon(symbol), el("h1.fit", words)];

function headline(scene) {
  const { phase, sand, sides } = scene;
  if (sand?.held === null || stopping(scene)) {
    clearTimeout(frame);
    frame = setTimeout(box.draw, FRAME_MS);
  }
  if (stopping(scene)) return el(".headline.stop", el("b.fit", _("Stop!")));
  if (sand) return timer(scene);
  if (phase === "finished") {
    const symbol = sides.some((side) => side.won) ? "trophy" : "score";
    return el(".headline.won", title(symbol, _("Final scores")));
  }
  const titles = {
    filling: _("Fill the board"),
    topics: _("Read the topics"),
    handover: scene.up_next === null ? _("Round over") : _("{name} is next", sides[scene.up_next]),
    tally: _("Any objections?"),
    paused: _("Paused"),
  };
  const round = el("span.round.fit", _("Round {round} of {rounds}", scene));
  return el(".headline", title(phase === "paused" && "pause", titles[phase]), round);
}

function timer(scene) {
  const { tint, ends, held, run, runs } = scene.sand;
  const left = held ?? Math.min(run * runs, Math.max(0, ends - box.now()));
  return el(
    ".headline.timer",
    { class: [tint, left <= 3 && "late"] },
    held === null ? icon("time") : title("pause", _("Paused")),
    el("b", { role: "timer" }, Math.ceil(left)),
    el("progress", { max: run * runs, value: left, "aria-label": _("Sand") }),
    held === null && turnsLeft(scene),
  );
}

function board(scene) {
  const line = (column, n) => [
    heading(scene, column, scene.columns[n]),
    ROW_MARKS.map((mark, row) => spot(scene, `${column}${row + 1}`)),
  ];
  const bare = !scene.columns.length;
  const letters = ROW_MARKS.map((mark, row) => letter(scene, mark, row));
  return el(".board", { class: bare && "bare" }, el("div"), letters, COLUMNS.map(line));
}

function letter({ letters, backs }, mark, row) {
  const place = { includes: _("includes"), ends: _("ends with") }[letters[row]?.place];
  const face = letters[row]
    ? [
        place && el("small.fit", place),
        el("b.fit", { class: place && "difficult" }, letters[row].text),
      ]
    : backs[row] && el("span.back.fit", backs[row]);
  return el(".letter", el("i.mark", { class: mark }), face);
}

function heading(scene, name, column) {
  if (!column) return el("b.column", name);
  const { topic, held_by: holder } = column;
  const text = hyphenated(scene, topic);
  return topicCard({ ...topic, text }, holder, holder && owner(scene, holder));
}

const hyphenated = (scene, { text }) => new Map(scene.hyphenated).get(text) ?? text;

function owner({ sides }, tint) {
  return counter(tint, initials(sides)[sides.findIndex((side) => side.tint === tint)]);
}

function spot(scene, hole) {
  const { filled, colour, taken_by: taker, left_out: leftOut, alert } = scene.spots[hole];
  // A pattern's last colour fills the rest, so it shows only once the others are in.
  const [placing, ...later] = Object.keys(scene.to_place);
  const wanted = colour && !taker && scene.phase === "filling" && colour !== later.at(-1);
  const piece = filled
    ? el(".marble", { class: `is-${colour}` }, POINTS[colour] ?? "?")
    : el(
        ".socket",
        leftOut && icon("cross"),
        taker && !leftOut && owner(scene, taker),
        wanted && el(".marble.wanted", { class: `is-${colour}` }, POINTS[colour]),
      );
  const home = scene.spots[scene.pointer]?.belongs_in;
  const due = !filled && later.length > 0 && colour === placing;
  const pointed = due || alert || scene.pointer === hole || home === hole;
  const options = { "data-hole": hole, title: HOLE_NAMES[hole], class: pointed && "pointed" };
  return el(".spot", options, piece);
}

function missed(scene) {
  const line = ({ topic, answer, hole }) =>
    el(
      ".line",
      el("span.name.fit", hyphenated(scene, topic), el("small", HOLE_NAMES[hole])),
      el("b.fit", answer),
    );
  const lines = el(".panel.list", { tabindex: 0 }, scene.missed.map(line));
  return el("section.missed", el("h2", _("You could have said")), lines);
}
