// Everything that a family reads passes through here, as in tagbox.i18n: a whole sentence with
// named blanks, asked for as it is wanted and never at import.

/** Text, or a list of children if an element fills a blank. */
export function _(sentence, blanks = {}) {
  const parts = sentence.split(/\{(\w+)\}/).map((part, n) => (n % 2 ? shown(blanks[part]) : part));
  return parts.some((part) => part instanceof Node) ? parts : parts.join("");
}

/** `count` also fills the blank of that name. */
export function ngettext(one, many, count, blanks) {
  return _(count === 1 ? one : many, { count, ...blanks });
}

const shown = (value) =>
  typeof value === "number" ? value.toLocaleString(document.documentElement.lang) : value;
