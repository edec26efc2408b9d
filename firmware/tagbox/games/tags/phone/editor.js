// A pack's topics as a form. A sheet is the lines of its file, so messages can name them.

import { el, icon } from "/dom.js";
import { _ } from "/i18n.js";
import { button, field, iconButton, labelled, segments } from "/widgets.js";
import constants from "./constants.js";

const [TOPIC, CATEGORY, STARS, ANSWERS] = [0, 1, 2, 3];

export function blankSheet() {
  return { head: [["topic", "category", "stars", "answers"]], topics: [blankLine()] };
}

const blankLine = (category = "") => ["", category, String(constants.usualStars), ""];

export function asFile({ head, topics }) {
  // The box takes one apostrophe off whatever would look like a formula without it.
  const guarded = (text) => text.replace(/(^|;)(?='*[-=+@])/g, "$1'");
  const cell = (text) => '"' + guarded(text).replaceAll('"', '""') + '"';
  const line = (cells) => (cells[TOPIC].trim() ? cells.map(cell).join(",") : "");
  return new Blob([[...head, ...topics].map(line).join("\n")]);
}

export function editor(sheet) {
  const { head, topics } = sheet;

  function card(line, n) {
    const number = head.length + n + 1;
    const open = sheet.open === line;
    const row = el(
      ".row",
      el("small.number", number),
      field("input", line, TOPIC, {
        placeholder: _("Things in our kitchen"),
        "aria-label": _("Topic on line {number}", { number }),
      }),
      iconButton(
        open ? "check" : "settings",
        _("Details of line {number}", { number }),
        () => (sheet.open = open ? null : line),
        { "aria-expanded": open },
      ),
    );
    return el(".panel.stack", row, open && details(line, () => topics.splice(n, 1)));
  }

  const used = topics.map((line) => line[CATEGORY]).filter(Boolean);
  const known = new Set([...used, ...Object.keys(constants.categories)]);
  const add = () => topics.push(blankLine(topics.at(-1)?.[CATEGORY]));
  return [
    el(
      "datalist",
      { id: "categories" },
      [...known].map((value) => el("option", { value })),
    ),
    topics.map(card),
    button("", _("Add a topic"), add, { symbol: "add" }),
  ];
}

function details(line, remove) {
  const ratings = constants.stars.map(String).map((stars) => [stars, [stars, icon("star")]]);
  return [
    labelled(
      _("Category"),
      field("input", line, CATEGORY, { list: "categories", placeholder: constants.usualCategory }),
    ),
    segments(ratings, line[STARS], (stars) => (line[STARS] = stars)),
    labelled(
      _("Answers, if you like"),
      field("textarea", line, ANSWERS, { rows: 2, placeholder: _("Apron; Bowl; Kettle") }),
    ),
    button(".quiet", _("Remove this topic"), remove, { symbol: "remove" }),
  ];
}
