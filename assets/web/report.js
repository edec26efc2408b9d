// A report for a bug or a finished build, as a file to download.

import { call } from "/box.js";
import { SLOW_MS } from "/busy.js";
import { el } from "/dom.js";
import { _ } from "/i18n.js";
import { button } from "/widgets.js";

async function download() {
  const { name, text } = await call("POST", "host/report", {}, SLOW_MS);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SLOW_MS);
}

/** `working` is the `slowWork` of the page that shows it. */
export const reportPanel = (working) => [
  el("h2", _("Report")),
  el(
    ".panel.stack",
    el("p", _("One file tells how your build went, or shows a bug. It has no names or codes.")),
    el(".chips", button(".chip", _("Make a report"), working(download))),
  ),
];
