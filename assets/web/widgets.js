// The pieces that every page is built from.

import { act } from "/box.js";
import { el, icon } from "/dom.js";

const CATEGORIES = new Map([
  ["Nature & Science", "nature"],
  ["Everyday Life", "everyday"],
  ["Language", "language"],
  ["Letters", "letters"],
  ["Sports", "sports"],
  ["Characteristics", "characteristics"],
  ["Famous Brands", "brands"],
  ["Places & Locations", "places"],
  ["Crimes & Offenses", "crimes"],
  ["Food & Drinks", "food"],
  ["Arts & Pop Culture", "arts"],
]);

export const categories = [...CATEGORIES.keys()];

/** The name of both a category's icon and its colour's class. */
export const lookOf = (category) => CATEGORIES.get(category) ?? "idea";

export const count = (n, thing) => `${n.toLocaleString("en")} ${thing}${n === 1 ? "" : "s"}`;

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export function button(kind, label, work, { symbol, ...options } = {}) {
  const all = { type: "button", onclick: act(work), ...options };
  return el(`button${kind}`, all, symbol && icon(symbol), label && el("span", label));
}

export function iconButton(symbol, label, work, options) {
  return button(".bare", "", work, { symbol, "aria-label": label, ...options });
}

/** A field that edits `owner[key]`. */
export function field(tag, owner, key, options) {
  const oninput = act((event) => (owner[key] = event.target.value));
  return el(tag, { value: owner[key], oninput, autocomplete: "off", ...options });
}

export function labelled(label, control) {
  return el("label.labelled", el("span", label), control);
}

export function toggle(label, hint, checked, put) {
  const onchange = act((event) => put(event.target.checked));
  const control = el("input", { type: "checkbox", role: "switch", checked, onchange });
  return el("label.toggle", el("span", label, hint && el("small", hint)), control);
}

/** One of a few. `choices` are pairs of a value and its label. */
export function segments(choices, current, put) {
  const segment = ([value, label]) =>
    button("", label, () => put(value), { "aria-pressed": value === current });
  return el(".segments", choices.map(segment));
}

export function poster(symbol, title, text, ...more) {
  return el(".poster", el(".badge", icon(symbol)), el("h1", title), el("p", text), more);
}

export const waiting = (text = "Asking the box…") => el("p.waiting", { role: "status" }, text);

export const mistake = (text) => text && el("p.mistake", { role: "alert" }, icon("warning"), text);

export function topicCard({ text, category, stars }, tint, holder) {
  const look = lookOf(category);
  const rating = el("span.stars", { "aria-label": count(stars, "star") }, `${stars}`, icon("star"));
  const band = el(".band", { class: look, title: category }, holder ?? icon(look), rating);
  const long = text.length > 32 || /\S{13}/.test(text);
  return el(".topic", { class: tint }, band, el("span.words", { class: long && "long" }, text));
}

/** Short marks, no two alike, so that nobody is known by colour alone. */
export function initials(players) {
  const firsts = players.map(({ name }) => [...name][0].toUpperCase());
  const alone = (first) => firsts.indexOf(first) === firsts.lastIndexOf(first);
  return firsts.map((first, seat) => (alone(first) ? first : `${first}${seat + 1}`));
}

export const counter = (tint, label) => el("span.counter", { class: tint }, label);

/** What the box's own screen says to do next. */
export function advice({ prompt, notice }) {
  return [el("p.prompt", prompt), notice && el("p.notice", { role: "status" }, notice)];
}
