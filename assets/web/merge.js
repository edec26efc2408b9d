// A form that the phone and the box's buttons can both change.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Both sides' changes to `base`. Where they disagree `mine` stands, and `onClash` is called. */
export function merge(base, mine, theirs, onClash) {
  if (same(theirs, base) || same(theirs, mine)) return mine;
  if (same(mine, base)) return structuredClone(theirs);
  const all = [base, mine, theirs];
  if (all.every((each) => each?.constructor === Object)) {
    const merged = (key) => [key, merge(base[key], mine[key], theirs[key], onClash)];
    return Object.fromEntries(Object.keys(theirs).map(merged));
  }
  if (all.every(Array.isArray) && all.flat().every((item) => typeof item === "string")) {
    const kept = mine.filter((item) => theirs.includes(item) || !base.includes(item));
    return [...new Set([...kept, ...theirs.filter((item) => !base.includes(item))])];
  }
  if (all.every(Array.isArray)) {
    // Players are matched by their place, and taken whole: one may have moved to another's.
    const places = [...Array(Math.max(mine.length, theirs.length)).keys()];
    const agreed = places.map((n) => {
      if (same(theirs[n], base[n]) || same(theirs[n], mine[n])) return [mine[n]];
      return same(mine[n], base[n]) && [structuredClone(theirs[n])];
    });
    if (agreed.every(Boolean)) return agreed.flat().filter(Boolean);
  }
  onClash();
  return mine;
}
