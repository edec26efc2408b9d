// Packs that are not on the box yet. The browser stores them, so they outlive the page.
//
// A draft is { id, name, text } or { id, name, sheet }. One that edits a pack also has its
// `origin`: that pack's { name, topics, version } when it was opened.

import { box } from "/box.js";
import { same } from "/merge.js";
import constants from "./constants.js";

const PREFIX = `${constants.name}.draft.`;

const drafts = new Map();
const stored = new WeakMap(); // each one's JSON, as this tab last wrote or read it
const unstored = new Set(); // the browser's storage can be full, or switched off

export const find = (id) => drafts.get(id);
export const unfinished = () => [...drafts.values()].filter(hasWork);
export const isStored = (draft) => !unstored.has(draft.id);

export function begin(contents) {
  const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return drafts.set(id, { id, name: "", ...contents }).get(id);
}

function hasWork({ name, text, sheet, origin }) {
  if (origin) return name !== origin.name || !same(sheet.topics, origin.topics);
  if (!sheet) return text.trim() !== "";
  return name.trim() !== "" || sheet.topics.some((line) => line[0].trim() || line.at(-1).trim());
}

export function store(draft) {
  const json = JSON.stringify(draft);
  if (json === stored.get(draft)) return; // a tab that has slept must not undo another's work
  stored.set(draft, json);
  try {
    if (hasWork(draft)) localStorage.setItem(PREFIX + draft.id, json);
    else localStorage.removeItem(PREFIX + draft.id);
    unstored.delete(draft.id);
  } catch {
    if (hasWork(draft)) unstored.add(draft.id);
  }
}

export function discard({ id }) {
  drafts.delete(id);
  store({ id, text: "" });
  unstored.delete(id);
}

function load(key) {
  if (!key?.startsWith(PREFIX)) return;
  const json = localStorage.getItem(key);
  if (!json) return drafts.delete(key.slice(PREFIX.length));
  const draft = JSON.parse(json);
  drafts.set(draft.id, draft);
  stored.set(draft, json);
}

try {
  Object.keys(localStorage).forEach(load);
} catch {
  // `store` will find the same, and the page will say so.
}

addEventListener("storage", ({ key }) => {
  load(key); // another tab has changed it
  box.draw();
});
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());
