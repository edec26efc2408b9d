// What is wrong with the text on a page, as a list of sentences. Text that a reader cannot see on
// purpose, under a bar or scrolled out of a list, is no fault.
() => {
  const SLACK = 1;
  const faults = [];
  const style = (node) => getComputedStyle(node);
  const lineage = (node) => (node === document.body ? [] : [node, ...lineage(node.parentElement)]);
  const floats = (node) => ["sticky", "fixed"].includes(style(node).position) || node.open;
  const scrolls = (node) => ["auto", "scroll"].includes(style(node).overflowY);
  const frames = (node) =>
    style(node).overflowX !== "visible" || style(node).backgroundColor !== "rgba(0, 0, 0, 0)";

  /** A box for each line, as tall as its capitals: a font's own box is taller than its ink. */
  function lines(text, from = 0, to = text.length) {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      });
  }

  const shared = (a, b, near, far) => Math.min(a[far], b[far]) - Math.max(a[near], b[near]);
  const meet = (a, b) => shared(a, b, "left", "right") > SLACK && shared(a, b, "top", "bottom") > SLACK;
  const beside = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const beyond = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;

  const screen = { left: 0, right: document.documentElement.clientWidth };
  if (document.documentElement.scrollWidth > screen.right) faults.push("The page is too wide");

  const seen = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const words = `“${text.data.replaceAll("\u00ad", "")}”`;
    const boxes = lines(text);
    if (!text.data.trim() || !boxes.length) continue;
    const parents = lineage(text.parentElement);
    if (boxes.some((line) => beside(line, screen))) faults.push(`${words} is off the screen`);
    if (parseFloat(style(parents[0]).fontSize) < 9) faults.push(`${words} is too small to read`);

    const list = parents.findIndex(scrolls);
    for (const [depth, parent] of parents.entries()) {
      const box = parent.getBoundingClientRect();
      const out = (line) => beside(line, box) || ((list < 0 || depth < list) && beyond(line, box));
      if (frames(parent) && boxes.some(out)) faults.push(`${words} does not fit its box`);
    }

    // After a soft hyphen, the first letter's boxes include the hyphen on the line above.
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      const from = index + (text.data[index - 1] === "\u00ad");
      const [first, ...rest] = lines(text, from, index + word.length);
      if (rest.some((line) => line.top >= first.bottom))
        faults.push(`${words} breaks without a hyphen`);
    }

    const layer = parents.find((parent) => floats(parent) || scrolls(parent));
    for (const other of seen) {
      if (other.layer === layer && other.boxes.some((a) => boxes.some((b) => meet(a, b))))
        faults.push(`${words} overlaps ${other.words}`);
    }
    seen.push({ words, boxes, layer });
  }

  const { scrollHeight, clientHeight } = document.documentElement;
  if (document.querySelector(".tags") && scrollHeight > clientHeight) faults.push("TAGS scrolls");
  return [...new Set(faults)];
};
