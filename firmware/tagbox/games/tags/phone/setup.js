// The form for a game of TAGS.

import { el } from "/dom.js";
import { button, count, iconButton, lookOf, segments, toggle } from "/widgets.js";
import { nameField, playerList } from "/players.js";

const SWITCHES = [
  ["easy_topics", "Easy topics", "Two and three stars"],
  ["hard_topics", "Hard topics", "Four and five stars"],
  ["difficult_letters", "Difficult letters", "“Includes” and “ends with”"],
  ["fair", "Fair deal", "Every marble has a known answer"],
];

export function form(chosen, offer) {
  return [
    el("h2", "Players", el("small", "Clockwise from whoever starts")),
    playerList(chosen.sides, offer, {
      adding: "Add a player or team",
      blank: () => ({ members: [], more_time: false, less_points: false }),
      details: (side) => sideDetails(side, offer),
    }),
    el("p.hint", "More time runs the sand twice. Less points scores 1 a marble and 2 a topic tag."),
    el("h2", "Difficulty"),
    difficulty(chosen.difficulty, offer.presets),
    el("h2", "Topics"),
    topics(chosen, offer.packs),
  ];
}

function sideDetails(side, offer) {
  const { members } = side;
  const handicap = (key, label, symbol) =>
    button(".chip", label, () => (side[key] = !side[key]), { symbol, "aria-pressed": side[key] });
  const member = (_, n) =>
    el(
      ".row.member",
      nameField(members, n, `Member ${n + 1} of ${side.name}`, offer),
      iconButton("cross", `Remove member ${n + 1}`, () => members.splice(n, 1)),
    );
  return [
    el(
      ".chips.even",
      handicap("more_time", "More time", "time"),
      handicap("less_points", "Less points", "score"),
      button(".chip", members.length ? "Member" : "Team", () => members.push(""), {
        symbol: "add",
        disabled: members.length >= offer.most_members,
      }),
    ),
    members.map(member),
  ];
}

function difficulty(chosen, presets) {
  const gist = (each) =>
    [each.easy_topics, each.hard_topics, each.difficult_letters, [...each.dropped].sort()].join();
  const names = Object.keys(presets);
  const use = (name) =>
    Object.assign(chosen, presets[name], {
      fair: chosen.fair,
      dropped: [...presets[name].dropped],
    });
  const row = ([key, label, hint]) => toggle(label, hint, chosen[key], (on) => (chosen[key] = on));
  return [
    segments(
      names.map((name) => [name, name]),
      names.find((name) => gist(presets[name]) === gist(chosen)),
      use,
    ),
    el(".panel.list", SWITCHES.map(row)),
  ];
}

function topics({ packs_off: off, difficulty: { dropped } }, packs) {
  const isOn = (pack) => !off.includes(pack.name);
  const row = (pack) =>
    toggle(pack.name, count(pack.topics, "topic"), isOn(pack), () => flip(off, pack.name));
  const chip = (category) =>
    button(".chip.category", category, () => flip(dropped, category), {
      symbol: lookOf(category),
      class: lookOf(category),
      "aria-pressed": !dropped.includes(category),
    });
  const categories = new Set(packs.filter(isOn).flatMap((pack) => pack.categories));
  return [el(".panel.list", packs.map(row)), el(".chips", [...categories].map(chip))];
}

function flip(list, item) {
  if (list.includes(item)) list.splice(list.indexOf(item), 1);
  else list.push(item);
}
