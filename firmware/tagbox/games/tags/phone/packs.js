// The shelf of topic packs. Whatever is uploaded, pasted or edited is previewed before it is kept.

import { act, call, say } from "/box.js";
import { el, icon } from "/dom.js";
import { asFile, blankSheet, editor } from "./editor.js";
import { button, capital, count, field, labelled, mistake, topicCard, waiting } from "/widgets.js";

const MOST_BYTES = 5 << 20;
const LONGEST_NAME = 40;
const PATIENCE_MS = 300_000;
const EXAMPLE = "Things in our kitchen\nPeople at a family party\nPlaces we have been";

let shelf, draft, preview, refusal, busy;

/** A job on the box. Its refusal stays in sight, since it may name a line to mend. */
async function job(method, path, name, body) {
  [busy, refusal] = [true, ""];
  try {
    return await call(method, address(path, name), body, PATIENCE_MS);
  } catch (error) {
    refusal = error.message;
  } finally {
    busy = false;
  }
}

const address = (path, name) => `host/${path}?${new URLSearchParams({ name: name ?? "" })}`;

export async function enter() {
  shelf = (await job("GET", "packs")) ?? shelf;
}

function show(newDraft, newPreview) {
  [draft, preview, refusal] = [newDraft, newPreview, ""];
  scrollTo(0, 0);
}

export function view() {
  const page = preview ? previewPage() : draft ? draftPage() : shelfPage();
  return el("fieldset.stack", { disabled: Boolean(busy) }, page);
}

function actions(...buttons) {
  const news = busy ? waiting("The box is at work…") : mistake(refusal && capital(refusal));
  return el(".pinned.stack", news, el(".pair", buttons));
}

const summary = (pack) =>
  `${count(pack.topics, "topic")}, ${pack.answered.toLocaleString("en")} with answers`;

function download(label, kind, name) {
  return el(
    "a.button.chip",
    { href: `/api/${address(`pack.${kind}`, name)}`, download: true },
    icon("down"),
    label,
  );
}

function shelfPage() {
  return [
    el("h1", "Topic packs"),
    shelf?.problems.map(mistake),
    shelf?.packs.map(packCard),
    el("p.hint", "For a pack made on a computer, start from the template."),
    el(".chips", download("Excel template", "xlsx"), download("CSV template", "csv")),
    actions(
      button("", "Paste or upload", () => show({ name: "", text: "" })),
      button(".gold", "Type a pack", () => show({ name: "", sheet: blankSheet() })),
    ),
  ];
}

function packCard(pack) {
  const { name } = pack;

  async function edit() {
    const sheet = await job("GET", "pack", name);
    if (sheet) show({ name, sheet });
  }

  async function remove() {
    if (confirm(`Remove “${name}” from the box?`))
      shelf = (await job("DELETE", "pack", name)) ?? shelf;
  }

  return el(
    ".panel.stack.pack",
    el(
      ".line",
      el("b.name", name, el("small", summary(pack))),
      pack.built_in && el("span.flag", "Built in"),
    ),
    el(
      ".chips",
      pack.editable && button(".chip", "Edit", edit),
      download("Excel", "xlsx", name),
      download("CSV", "csv", name),
      !pack.built_in && button(".chip", "Remove", remove),
    ),
  );
}

function contents() {
  return draft.file ?? (draft.sheet ? asFile(draft.sheet) : new Blob([draft.text]));
}

async function check() {
  if (!draft.name.trim()) return void (refusal = "Give the pack a name first.");
  if (contents().size > MOST_BYTES) return void (refusal = "A pack may be 5 MB at most: split it.");
  const checked = await job("POST", "packs/check", draft.name, contents());
  if (checked) show(draft, checked);
}

function draftPage() {
  const name = field("input", draft, "name", {
    maxlength: LONGEST_NAME,
    placeholder: "Our family",
  });
  return [
    el("h1", draft.sheet ? "Your topics" : "Paste or upload"),
    labelled("Name of the pack", name),
    draft.sheet ? editor(draft.sheet) : sources(),
    actions(
      button("", "Cancel", () => show()),
      button(".gold", "Preview", check),
    ),
  ];
}

function sources() {
  const onchange = act(
    ({
      target: {
        files: [file],
      },
    }) => {
      if (!file) return;
      draft.file = file;
      draft.name ||= file.name.replace(/\.[^.]*$/, "").slice(0, LONGEST_NAME);
      return check();
    },
  );
  const picker = el(
    "label.button",
    icon("up"),
    el("span", draft.file?.name ?? "Choose a file"),
    el("input.unseen", { type: "file", onchange }),
  );
  const text = field("textarea", draft, "text", { rows: 8, placeholder: EXAMPLE });
  return [
    picker,
    el("p.hint", "Excel, CSV or a plain list, up to 5 MB."),
    draft.file
      ? button(".quiet", "Paste instead", () => show({ ...draft, file: null }))
      : labelled("Or paste topics, one on each line", text),
  ];
}

async function keep() {
  const { name, replaces } = preview;
  const kept = await job(replaces ? "PUT" : "POST", "pack", name, contents());
  if (!kept) return;
  shelf = kept;
  show();
  say(`“${name}” is on the box, from the next game on.`);
}

function previewPage() {
  const { name, topics, warnings, first, replaces } = preview;
  return [
    el("h1", name),
    el("p.hint", summary(preview), replaces && `. It takes the place of “${replaces}”.`),
    warnings.length > 0 && [
      el("h2", count(warnings.length, "warning")),
      el(
        "ul.panel.list.warnings",
        warnings.map((warning) => el("li", warning)),
      ),
    ],
    el("h2", topics > first.length ? `The first ${first.length} topics` : "Topics"),
    el(
      ".pair",
      first.map((topic) => topicCard(topic)),
    ),
    actions(
      button("", "Back", () => show(draft)),
      button(".gold", replaces ? "Replace it" : "Add to the box", keep),
    ),
  ];
}
