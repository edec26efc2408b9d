// Everything that a family reads passes through here, as in tagbox.i18n and from the same
// catalogue: a whole sentence with named blanks, asked for as it is wanted and never at import.

import first from "/catalogue.js";
import constants from "/constants.js";

let catalogue = first;
let changes = 0;
let changing;

/** The three functions for a game's sentences, which its own ./i18n.js exports. */
export function translatorFor(game) {
  function find(key, count) {
    const found = [...(catalogue.games[game] ?? []), ...catalogue.box].find(({ sentences }) =>
      Object.hasOwn(sentences, key),
    );
    if (!found || count === undefined) return found?.sentences[key][0];
    const rules = new Intl.PluralRules(locale());
    const alike = found.forms.find((_form, n) => rules.select(n) === rules.select(count));
    return found.sentences[key][alike] ?? found.sentences[key].at(-1);
  }
  return {
    /** Text, or a list of children if an element fills a blank. */
    _: (sentence, blanks) => fill(find(sentence) ?? sentence, blanks),
    /** For a short word that means two things. */
    pgettext: (context, sentence, blanks) =>
      fill(find([context, sentence].join("\x04")) ?? sentence, blanks),
    /** `count` also fills the blank of that name. */
    ngettext: (one, many, count, blanks) =>
      fill(find(one, count) ?? (count === 1 ? one : many), { count, ...blanks }),
  };
}

export const { _, ngettext, pgettext } = translatorFor("");

/** A, B and C. */
export const allOf = (items) => new Intl.ListFormat(locale()).format(items);

/** A stored date, such as "2026-12-24". One that is damaged is shown as it is. */
export function shortDate(stored) {
  const day = new Date(stored);
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" };
  return Number.isNaN(day.getTime()) ? stored : day.toLocaleDateString(locale(), style);
}

/** Change to the box's language without a reload, which would lose whatever is being typed. */
export function follow(language) {
  if (language !== catalogue.language) changing ??= change().finally(() => (changing = undefined));
  return changing;
}

/** The constants hold words too. Pages have kept parts of them, so they change in place. */
async function change() {
  const fresh = "?" + ++changes; // a browser remembers each address's module, and each failure
  const load = async (address) => (await import(address)).default;
  const games = constants.games.map(({ name }) => `/games/${name}/constants.js`);
  const tables = ["/constants.js", ...games];
  const [next, ...news] = await Promise.all(
    ["/catalogue.js", ...tables].map((address) => load(address + fresh)),
  );
  for (const [n, old] of (await Promise.all(tables.map(load))).entries()) refresh(old, news[n]);
  catalogue = next;
  document.documentElement.lang = next.language;
}

function refresh(old, fresh) {
  for (const [key, value] of Object.entries(fresh ?? {})) {
    if (old[key] instanceof Object) refresh(old[key], value);
    else old[key] = value;
  }
}

/** The box's English is British: "24 Dec", and no comma before "and". */
const locale = () => (catalogue.language === "en" ? "en-GB" : catalogue.language.replace("_", "-"));

function fill(sentence, blanks = {}) {
  const parts = sentence.split(/\{(\w+)\}/).map((part, n) => (n % 2 ? shown(blanks[part]) : part));
  return parts.some((part) => part instanceof Node) ? parts : parts.join("");
}

const shown = (value) => (typeof value === "number" ? value.toLocaleString(locale()) : value);
