// A pack's topics as a form. A sheet is the cells of its file: a `head`, and a line for each topic.

import { act, box } from "/box.js";
import { el, icon } from "/dom.js";
import { _ } from "./i18n.js";
import { merge, same } from "/merge.js";
import { button, iconButton, labelled, segments } from "/widgets.js";
import constants from "./constants.js";
import * as marks from "./marks.js";
import { labelOf } from "./pieces.js";

const [TOPIC, CATEGORY, STARS, ANSWERS] = constants.fields.keys();

const opened = new WeakSet(); // the lines whose details show

export const blankSheet = () => ({ head: [constants.fields], topics: [newLine()] });

const newLine = (topic = "", category = "") => [topic, category, String(constants.usualStars), ""];

const isBlank = (line) => !line[TOPIC].trim();

export const countOf = ({ topics }) => topics.filter((line) => !isBlank(line)).length;

export function focusLine(n) {
  box.draw();
  marks.focus(document.querySelectorAll(".typed .row input")[n]);
}

export function editor({ topics }) {
  /** New lines after line `n`, in its category. */
  function insert(n, texts) {
    const most = constants.mostToEdit;
    if (topics.length + texts.length > most)
      throw new Error(_("A phone can edit {most} topics at most. Paste or upload more.", { most }));
    topics.splice(n + 1, 0, ...texts.map((text) => newLine(text, topics[n]?.[CATEGORY])));
  }

  function goOnFrom(n) {
    if (topics[n] && isBlank(topics[n])) return focusLine(n);
    if (!topics[n + 1] || !isBlank(topics[n + 1])) insert(n, [""]);
    focusLine(n + 1);
  }

  function card(line, n) {
    const number = n + 1;
    if (marks.on(line, CATEGORY).length + marks.on(line, ANSWERS).length > 0) opened.add(line);
    const open = opened.has(line);
    const flip = () => (open ? opened.delete(line) : opened.add(line));

    // Drawing hundreds of lines again for each key would make typing lag.
    function oninput({ target }) {
      const wasMarked = marks.on(line, TOPIC).length > 0;
      line[TOPIC] = target.value;
      if (wasMarked) box.draw();
    }

    const onkeydown = ({ key, isComposing }) =>
      void (key === "Enter" && !isComposing && act(() => goOnFrom(n))());

    // Left to itself, the browser would run a pasted list into one topic.
    const onpaste = act((event) => {
      const texts = event.clipboardData
        .getData("text")
        .split(/[\r\n]+/)
        .filter((text) => text.trim());
      if (texts.length < 2) return;
      event.preventDefault();
      insert(n, texts);
      if (isBlank(line) && !line[ANSWERS]) topics.splice(n, 1);
    });

    const row = el(
      ".row",
      el("small.number", number),
      marks.markedField("input", line, TOPIC, {
        oninput,
        onkeydown,
        onpaste,
        enterkeyhint: "enter",
        placeholder: n === 0 && _("Things in our kitchen"),
        "aria-label": _("Topic on line {number}", { number }),
      }),
      iconButton(open ? "check" : "settings", _("Details of line {number}", { number }), flip, {
        "aria-expanded": open,
      }),
    );
    const more = open && details(line, () => topics.splice(n, 1));
    return el(".panel.stack.typed", row, marks.messages(line, TOPIC), more);
  }

  const used = topics.map((line) => line[CATEGORY]).filter(Boolean);
  const known = new Set([...used, ...Object.keys(constants.categories).map(labelOf)]);
  return [
    el(
      "datalist",
      { id: "categories" },
      [...known].map((value) => el("option", { value })),
    ),
    el(".stack", topics.map(card)),
    button("", _("Add a topic"), () => goOnFrom(topics.length - 1), { symbol: "add" }),
  ];
}

function details(line, remove) {
  const ratings = constants.stars.map(String).map((stars) => [stars, [stars, icon("star")]]);
  const cell = (label, tag, key, options) =>
    el(
      ".stack",
      labelled(label, marks.markedField(tag, line, key, options)),
      marks.messages(line, key),
    );
  return el(
    ".stack",
    cell(_("Category"), "input", CATEGORY, {
      list: "categories",
      placeholder: labelOf(constants.usualCategory),
    }),
    segments(ratings, line[STARS], (stars) => (line[STARS] = stars)),
    cell(_("Answers, if you like"), "textarea", ANSWERS, {
      rows: 2,
      placeholder: _("Apron; Bowl; Kettle"),
    }),
    button(".quiet", _("Remove this topic"), remove, { symbol: "remove" }),
  );
}

/** Two people's edits of the lines `base`. Of two changes to one cell mine stands, but answers add up. */
export function withTheirChanges(base, mine, theirs) {
  const keyOf = (line) => line[TOPIC].trim().toLowerCase();
  const twin = (lines, line) => lines.find((other) => keyOf(other) === keyOf(line));
  const changed = (line) => !same(line, twin(base, line));

  function combined(line) {
    const [old = newLine(), other] = [twin(base, line), twin(theirs, line)];
    if (!other) return changed(line) ? [line] : [];
    const cells = line.map((cell, n) => merge(old[n], cell, other[n], () => {}));
    const [before, ...after] = [old, line, other].map((each) => answersIn(each[ANSWERS]));
    if (!same(before, after[1])) cells[ANSWERS] = merge(before, ...after).join("; ");
    return [cells];
  }

  return [
    ...mine.flatMap(combined),
    ...theirs.filter((line) => !twin(mine, line) && changed(line)),
  ];
}

const answersIn = (cell) =>
  cell
    .split(";")
    .map((answer) => answer.trim())
    .filter(Boolean);
