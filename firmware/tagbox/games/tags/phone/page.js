// A game of TAGS as it goes on. Upright, each topic has a line; sideways, it lies as the box does.

import { box } from "/box.js";
import { el, icon } from "/dom.js";
import { _, ngettext } from "/i18n.js";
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
  if (scene.phase === "finished") return [podium(scene), advice(news), missed(scene)];
  return el(
    ".tags",
    el(
      ".sides",
      scene.sides.map((side, seat) => sideChip(side, seat === lit(scene))),
      scene.rival && boxChip(scene.rival),
    ),
    headline(scene),
    board(scene),
    el(".stack.advice", advice(news), missed(scene)),
  );
}

const stopping = (scene) => box.now() < scene.stop_until;

const lit = (scene) => (stopping(scene) ? scene.active : (scene.up_next ?? scene.active));

function sideChip({ name, tint, score }, active) {
  const options = { class: [tint, active && "lit"], "aria-current": active };
  return el(".side", options, active && icon("play"), el("span.name", name), el("b", score));
}

function boxChip({ banked, on_board: onBoard, best }) {
  const name = el("span.name", _("The box"));
  const toBeat = best !== null && el("small", _("Best {margin}", { margin: signed(best) }));
  const atStake = onBoard > 0 && el("small", signed(onBoard));
  return el(".side.rival", name, el("b", banked), atStake || toBeat);
}

const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

function turnsLeft({ last_chance: lastChance, rival }) {
  if (lastChance) return el("span.round", _("Last chance"));
  const count = rival?.turns_left;
  return rival && el("span.round", ngettext("{count} turn left", "{count} turns left", count));
}

function headline(scene) {
  const { sand, sides } = scene;
  const round = el("span.round", _("Round {round} of {rounds}", scene));
  if (sand?.held === null || stopping(scene)) {
    clearTimeout(frame);
    frame = setTimeout(box.draw, FRAME_MS);
  }
  if (stopping(scene)) return el(".headline.stop", el("b", _("Stop!")));
  if (scene.phase === "turn") {
    const left = Math.max(0, sand.ends - box.now());
    const seconds = el("b", { role: "timer" }, Math.ceil(left));
    const glass = el("progress", {
      max: sand.run * sand.runs,
      value: left,
      "aria-label": _("Sand"),
    });
    return el(
      ".headline",
      { class: [sand.tint, left <= 3 && "late"] },
      icon("time"),
      seconds,
      glass,
      turnsLeft(scene),
    );
  }
  const titles = {
    filling: _("Fill the board"),
    topics: _("Read the topics"),
    handover: scene.up_next === null ? _("Round over") : _("{name} is next", sides[scene.up_next]),
    tally: _("Any objections?"),
    paused: _("Paused"),
  };
  return el(".headline", el("h1", titles[scene.phase]), round);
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
    ? el("b", { class: place && "difficult" }, place && el("small", place), letters[row].text)
    : backs[row] &&
      el(
        "span.back",
        backs[row].split(" ").map((tag) => el("span", tag)),
      );
  return el(".letter", el("i.mark", { class: mark }), face);
}

function heading(scene, name, column) {
  if (!column) return el("b.column", name);
  return topicCard(column.topic, column.held_by, column.held_by && owner(scene, column.held_by));
}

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

function podium({ sides, rival }) {
  const ranked = [...sides].sort((one, other) => other.score - one.score);
  const chips = ranked.map((side) => sideChip(side, false));
  const badge = el(".badge", icon(sides.some((side) => side.won) ? "trophy" : "score"));
  return [el(".poster.short", badge, el("h1", _("Final scores"))), chips, rival && boxChip(rival)];
}

function missed(scene) {
  const line = ({ topic, answer, hole }) =>
    el(".line", el("span.name", topic.text, el("small", HOLE_NAMES[hole])), el("b", answer));
  const lines = el(".panel.list", scene.missed.map(line));
  return scene.missed.length > 0 && [el("h2", _("You could have said")), lines];
}
