// One file that holds everything: downloading it, and restoring it after a preview.

import { act, call, fetchFile, say } from "/box.js";
import { SLOW_MS, slowWork } from "/busy.js";
import { el } from "/dom.js";
import { _, ngettext, shortDate } from "/i18n.js";
import { back, forward, steps } from "/steps.js";
import { button } from "/widgets.js";

const { status, working, actions } = slowWork();

let overview, preview; // a preview is { file, held }

const look = async () => (overview = await call("GET", "host/backups"));

export function enter() {
  if (!steps().length) return working(look)();
  if (!preview) back(); // a reload forgets the file
}

export function view() {
  const page = steps().length && preview ? previewPage() : firstPage();
  return el("fieldset.stack", { disabled: status.busy }, page);
}

/** Not a plain link, which would hide a refusal in a failed download. */
const fetchBackup = (query = "") => fetchFile(`host/backup${query}`, SLOW_MS);

async function download() {
  await look();
  const href = URL.createObjectURL(await fetchBackup());
  el("a", { href, download: overview.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SLOW_MS);
}

async function check(file) {
  await look();
  if (file.size > overview.most_bytes) throw new Error(overview.too_big);
  preview = { file, held: await call("POST", "host/backup/check", file, SLOW_MS) };
  if (location.hash === "#backup") forward("preview");
}

async function restore() {
  await call("PUT", "host/backup", preview.file, SLOW_MS);
  preview = undefined;
  if (location.hash === "#backup/preview") back();
  say(_("The backup is restored."));
}

function contents({ games, people, packs, calibration, marbles, under_way: underWay }, more) {
  const facts = [
    ngettext("{count} game", "{count} games", games),
    underWay && _("A game under way"),
    ngettext("{count} person", "{count} people", people.length),
    ngettext("{count} pack", "{count} packs", packs),
    calibration && _("Calibration"),
    marbles && _("Marbles"),
  ];
  return el(
    ".panel.stack",
    el("p", facts.filter(Boolean).join(" · ")),
    people.length > 0 && el("small", people.join(", ")),
    more,
  );
}

const present = () => overview?.now && [el("h2", _("On the box now")), contents(overview.now)];

function firstPage() {
  const onchange = act(({ target }) => {
    const [file] = target.files;
    target.value = ""; // or the same file could not be chosen again
    return file && working(check)(file);
  });
  const picker = el("input.unseen", { type: "file", onchange });
  const replaced = ({ number, held }) => {
    const goBack = working(async () => check(await fetchBackup(`?replaced=${number}`)));
    return contents(held, el(".chips", button(".chip", _("Go back to this"), goBack)));
  };
  return [
    el("h1", _("Backup")),
    el("p", _("One file holds your games, people, packs and settings. Keep it somewhere safe.")),
    present(),
    overview?.replaced.length > 0 && [
      el("h2", _("Kept from before a restore")),
      overview.replaced.map(replaced),
    ],
    actions(
      el("label.button", el("span.fit", _("Restore")), picker),
      button(".gold", _("Download"), working(download)),
    ),
  ];
}

function previewPage() {
  return [
    el("h1", _("Restore this backup?")),
    el("h2", _("In the backup"), el("small", shortDate(preview.held.made))),
    contents(preview.held),
    present(),
    el("p.hint", _("The box keeps what it has now, so you can go back. Phones stay joined.")),
    actions(
      button("", _("Cancel"), () => back()),
      button(".gold", _("Yes, restore"), working(restore)),
    ),
  ];
}
