// What the pages of the Packs tab share: the box's work on packs, and the bar that tells of it.

import { call } from "/box.js";
import { el } from "/dom.js";
import { _, ngettext } from "/i18n.js";
import { button, mistake, waiting } from "/widgets.js";

const PATIENCE_MS = 300_000;

/** A refusal stays in sight, since it may name a line to mend. */
export const status = { busy: false, refusal: "" };

export const address = (path, query) => `host/${path}?${new URLSearchParams(query)}`;

export const job = (method, path, query, body) =>
  call(method, address(path, query), body, PATIENCE_MS);

/** A handler that holds the page still while it works. */
export const working = (work) => async (event) => {
  Object.assign(status, { busy: true, refusal: "" });
  try {
    await work(event);
  } catch (error) {
    status.refusal = error.message;
  } finally {
    status.busy = false;
  }
};

/** Gives the shelf that is left. A pack that has gone already is no failure. */
export async function remove(query) {
  try {
    return await job("DELETE", "pack", query);
  } catch (error) {
    const shelf = await job("GET", "packs");
    if (shelf.packs.some(({ name }) => name === query.name)) throw error;
    return shelf;
  }
}

/** A way back and a way on, each a label and what it does. */
export function actions(plain, gold) {
  const { busy, refusal } = status;
  const lines = refusal.split("\n").map(capital).join("\n");
  return el(
    ".pinned.stack.actions",
    busy ? waiting(_("The box is at work…")) : mistake(lines),
    el(".pair", button("", ...plain), button(".gold", ...gold)),
  );
}

/** The pack reader's messages are written to follow a file's name. */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const summary = ({ topics, answered }) =>
  ngettext(
    "{count} topic, {answered} with answers",
    "{count} topics, {answered} with answers",
    topics,
    { answered },
  );
