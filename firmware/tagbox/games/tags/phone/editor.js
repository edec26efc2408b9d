// A pack's topics as a form. A sheet is the lines of its file, so messages can name them.

import { el, icon } from "/dom.js";
import { button, categories, field, iconButton, labelled, segments } from "/widgets.js";

const [TOPIC, CATEGORY, STARS, ANSWERS] = [0, 1, 2, 3];
const RATINGS = ["2", "3", "4", "5"];

export function blankSheet() {
  return { head: [["topic", "category", "stars", "answers"]], topics: [blankLine()] };
}

const blankLine = (category = "") => ["", category, "3", ""];

export function asFile({ head, topics }) {
  // The box takes one apostrophe off whatever would look like a formula without it.
  const cell = (text) => `"${text.replace(/(^|;)(?='*[-=+@])/g, "$1'").replaceAll('"', '""')}"`;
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
        placeholder: "Things in our kitchen",
        "aria-label": `Topic on line ${number}`,
      }),
      iconButton(
        open ? "check" : "settings",
        `Details of line ${number}`,
        () => (sheet.open = open ? null : line),
        { "aria-expanded": open },
      ),
    );
    return el(".panel.stack", row, open && details(line, () => topics.splice(n, 1)));
  }

  const known = new Set([...topics.map((line) => line[CATEGORY]).filter(Boolean), ...categories]);
  const add = () => topics.push(blankLine(topics.at(-1)?.[CATEGORY]));
  return [
    el(
      "datalist",
      { id: "categories" },
      [...known].map((value) => el("option", { value })),
    ),
    topics.map(card),
    button("", "Add a topic", add, { symbol: "add" }),
  ];
}

function details(line, remove) {
  const ratings = RATINGS.map((stars) => [stars, [stars, icon("star")]]);
  return [
    labelled(
      "Category",
      field("input", line, CATEGORY, { list: "categories", placeholder: "My Topics" }),
    ),
    segments(ratings, line[STARS], (stars) => (line[STARS] = stars)),
    labelled(
      "Answers, if you like",
      field("textarea", line, ANSWERS, { rows: 2, placeholder: "Apron; Bowl; Kettle" }),
    ),
    button(".quiet", "Remove this topic", remove, { symbol: "remove" }),
  ];
}
