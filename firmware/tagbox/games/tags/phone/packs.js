// The shelf of topic packs. Whatever is uploaded, pasted or edited is previewed before it is kept.

import { act, call, say } from "/box.js";
import { el, icon } from "/dom.js";
import { _, ngettext } from "/i18n.js";
import { button, field, labelled, mistake, waiting } from "/widgets.js";
import constants from "./constants.js";
import { asFile, blankSheet, editor } from "./editor.js";
import { topicCard } from "./pieces.js";

const { mostBytes: MOST_BYTES, longestName: LONGEST_NAME } = constants;
const MOST_MB = MOST_BYTES >> 20;
const PATIENCE_MS = 300_000;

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
  const news = busy ? waiting(_("The box is at work…")) : mistake(refusal && capital(refusal));
  return el(".pinned.stack", news, el(".pair", buttons));
}

/** The pack reader's messages are written to follow a file's name. */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

const summary = ({ topics, answered }) =>
  ngettext(
    "{count} topic, {answered} with answers",
    "{count} topics, {answered} with answers",
    topics,
    { answered },
  );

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
    el("h1", _("Topic packs")),
    shelf?.problems.map(mistake),
    shelf?.packs.map(packCard),
    el("p.hint", _("For a pack made on a computer, start from the template.")),
    el(".chips", download(_("Excel template"), "xlsx"), download(_("CSV template"), "csv")),
    actions(
      button("", _("Paste or upload"), () => show({ name: "", text: "" })),
      button(".gold", _("Type a pack"), () => show({ name: "", sheet: blankSheet() })),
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
    if (confirm(_("Remove “{name}” from the box?", { name })))
      shelf = (await job("DELETE", "pack", name)) ?? shelf;
  }

  return el(
    ".panel.stack.pack",
    el(
      ".line",
      el("b.name", name, el("small", summary(pack))),
      pack.built_in && el("span.flag", _("Built in")),
    ),
    el(
      ".chips",
      pack.editable && button(".chip", _("Edit"), edit),
      download("Excel", "xlsx", name),
      download("CSV", "csv", name),
      !pack.built_in && button(".chip", _("Remove"), remove),
    ),
  );
}

function contents() {
  return draft.file ?? (draft.sheet ? asFile(draft.sheet) : new Blob([draft.text]));
}

async function check() {
  if (!draft.name.trim()) return void (refusal = _("Give the pack a name first."));
  if (contents().size > MOST_BYTES)
    return void (refusal = _("A pack may be {size} MB at most: split it.", { size: MOST_MB }));
  const checked = await job("POST", "packs/check", draft.name, contents());
  if (checked) show(draft, checked);
}

function draftPage() {
  const name = field("input", draft, "name", {
    maxlength: LONGEST_NAME,
    placeholder: _("Our family"),
  });
  return [
    el("h1", draft.sheet ? _("Your topics") : _("Paste or upload")),
    labelled(_("Name of the pack"), name),
    draft.sheet ? editor(draft.sheet) : sources(),
    actions(
      button("", _("Cancel"), () => show()),
      button(".gold", _("Preview"), check),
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
    el("span", draft.file?.name ?? _("Choose a file")),
    el("input.unseen", { type: "file", onchange }),
  );
  const placeholder = _("Things in our kitchen\nPeople at a family party\nPlaces we have been");
  const text = field("textarea", draft, "text", { rows: 8, placeholder });
  return [
    picker,
    el("p.hint", _("Excel, CSV or a plain list, up to {size} MB.", { size: MOST_MB })),
    draft.file
      ? button(".quiet", _("Paste instead"), () => show({ ...draft, file: null }))
      : labelled(_("Or paste topics, one on each line"), text),
  ];
}

async function keep() {
  const { name, replaces } = preview;
  const kept = await job(replaces ? "PUT" : "POST", "pack", name, contents());
  if (!kept) return;
  shelf = kept;
  show();
  say(_("“{name}” is on the box, from the next game on.", { name }));
}

function previewPage() {
  const { name, topics, warnings, first, replaces } = preview;
  const some = ngettext("The first {count} topic", "The first {count} topics", first.length);
  return [
    el("h1", name),
    el("p.hint", summary(preview)),
    replaces && el("p.hint", _("It takes the place of “{name}”.", { name: replaces })),
    warnings.length > 0 && [
      el("h2", ngettext("{count} warning", "{count} warnings", warnings.length)),
      el(
        "ul.panel.list.warnings",
        warnings.map((warning) => el("li", warning)),
      ),
    ],
    el("h2", topics > first.length ? some : _("Topics")),
    el(
      ".pair",
      first.map((topic) => topicCard(topic)),
    ),
    actions(
      button("", _("Back"), () => show(draft)),
      button(".gold", replaces ? _("Replace it") : _("Add to the box"), keep),
    ),
  ];
}
