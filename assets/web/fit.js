// Text of class "fit" shrinks to the room that it has, and never breaks a word without a hyphen.
// It needs no dictionary in the browser: the box puts soft hyphens into long topics.

const WITHIN_A_WORD = /\p{L}{2}(?=\p{L}{2})/gu;
const SOFT_HYPHEN = "\u00ad";

// The first of these that fits is kept, at the largest of its sizes in pixels.
const WAYS = [
  { hyphens: "none", largest: Infinity, smallest: 13 },
  { hyphens: "manual", largest: 17, smallest: 10 },
  { hyphens: "manual", largest: 14, smallest: 9, anywhere: true },
];

/** Call it after drawing. Only what is new, or has other room than before, is fitted. */
export function fitText() {
  /** @type {NodeListOf<HTMLElement & { room?: string, original?: Node }>} */
  const nodes = document.querySelectorAll(".fit");
  const stale = [...nodes].filter((node) => node.room !== roomOf(node));
  for (const node of stale) {
    if (node.original) restore(node);
    if (overflows(node)) shrink(node);
    node.room = roomOf(node);
  }
}

const roomOf = ({ clientWidth, clientHeight, scrollWidth, scrollHeight }) =>
  [clientWidth, clientHeight, scrollWidth, scrollHeight, innerWidth, ...fontStates()].join();

const fontStates = () => [...document.fonts].map((font) => font.status);

/** Close-set lines stand a little proud of their box, which is no overflow. */
const overflows = (node) =>
  node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + sizeOf(node) / 5;

const sizeOf = (node) => parseFloat(getComputedStyle(node).fontSize);

function restore(node) {
  node.style.cssText = node.original.style.cssText;
  node.replaceChildren(...node.original.cloneNode(true).childNodes);
}

function shrink(node) {
  node.original ??= node.cloneNode(true);
  const usual = sizeOf(node);
  for (const { hyphens, largest, smallest, anywhere } of WAYS) {
    if (anywhere) hyphenateAnywhere(node);
    for (let size = Math.min(usual, largest); size >= smallest; size--) {
      Object.assign(node.style, { hyphens, webkitHyphens: hyphens, fontSize: `${size}px` });
      if (!overflows(node)) return;
    }
  }
  node.style.overflowWrap = "anywhere"; // it is not made of letters
}

function hyphenateAnywhere(node) {
  const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); )
    text.nodeValue = text.nodeValue.replace(WITHIN_A_WORD, (letters) => letters + SOFT_HYPHEN);
}
