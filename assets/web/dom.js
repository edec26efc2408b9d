// Pages are functions from state to elements. Text only ever becomes a text node.

import outlines from "/icons.js";

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = [
  "onclick",
  "oninput",
  "onchange",
  "onkeydown",
  "onpaste",
  "onsubmit",
  "checked",
];

/** el("button.big", {onclick}, "Go"). Children that are false or null are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  const options = children[0]?.constructor === Object ? children.shift() : {};
  for (const [key, value] of Object.entries(options)) {
    if (key === "class") classes.push(...[value].flat().filter(Boolean));
    else if (key === "style") node.style.cssText = value;
    else if (PROPERTIES.includes(key) || key === "value") node[key] = value;
    else if (key.startsWith("aria-")) node.setAttribute(key, value);
    else if (value !== false) node.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) node.className = classes.join(" ");
  node.append(...children.flat(Infinity).filter((child) => child || child === 0).map(unstacked));
  return node;
}

/** Accents pile up without limit, over whatever is above them. No Latin letter has more than two. */
const unstacked = (child) =>
  typeof child === "string" ? child.replace(/(\p{M}{2})\p{M}+/gu, "$1") : child;

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outlines[name] ?? outlines.unknown);
  return svg;
}

/** Make `old` like `fresh` in place, so that news never takes a button from under a finger. */
export function morph(old, fresh) {
  // Text that fit.js has shrunk stays as it is until it changes.
  if (old.original) return old.original.isEqualNode(fresh) || old.replaceWith(fresh);
  if (old.nodeName !== fresh.nodeName || old.type !== fresh.type) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style")
      old.style.cssText = value; // the security policy forbids the attribute
    else old.setAttribute(name, value);
  }
  for (const key of PROPERTIES) if (key in old) old[key] = fresh[key];
  if (old.matches("input, textarea") && old.value !== fresh.value) old.value = fresh.value;
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  after.forEach((child, n) => (before[n] ? morph(before[n], child) : old.append(child)));
  before.slice(after.length).forEach((child) => child.remove());
}
