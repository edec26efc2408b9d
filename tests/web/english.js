// In the made-up language, a word in plain letters has bypassed the catalogue, unless it is among
// `given`: the names and topics that the test put there.
(given) => {
  if (document.documentElement.lang !== "xx") return [];
  const words = (text) => text.replaceAll("\u00ad", "").match(/\p{L}{2,}/gu) ?? [];
  const known = new Set(words(`TAGS ${given}`));
  const texts = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "placeholder", "title"])
    for (const node of document.querySelectorAll(`[${name}]`)) texts.push(node.getAttribute(name));
  const english = (word) => /^[a-z]+$/i.test(word) && !known.has(word);
  const mark = (text) => /^[A-Z][a-z]$/.test(text); // a side's initials
  const strays = texts.filter((text) => words(text).some(english) && !mark(text));
  return [...new Set(strays)].map((text) => `“${text}” is not from the catalogue`);
};
