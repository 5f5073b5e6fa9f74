// Edits as differences, so that saving a form touches only what its user changed.

import { same } from "./dom.js";

const isMapping = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const at = (mapping, key) => (Object.hasOwn(mapping, key) ? mapping[key] : undefined);
const keysOf = (...mappings) => [...new Set(mappings.flatMap(Object.keys))];

/** The patch that turns `old` into `now`. Null removes a key. */
export function difference(old, now) {
  const changes = keysOf(old, now).map((key) => {
    const [was, is] = [at(old, key), at(now, key)];
    if (!isMapping(was) || !isMapping(is)) return same(was, is) ? null : [key, is ?? null];
    const within = difference(was, is);
    return Object.keys(within).length ? [key, within] : null;
  });
  return Object.fromEntries(changes.filter(Boolean));
}

/** Keeps both sides' changes to `base`. Where both changed one value, the table's stands and `clash` is told. */
export function merge(base, mine, theirs, clash, path = []) {
  if (same(base, theirs) || same(mine, theirs)) return mine;
  if (same(base, mine)) return theirs;
  if (![base, mine, theirs].every(isMapping)) {
    clash(path);
    return theirs;
  }
  const merged = keysOf(theirs, mine).map((key) => [key, merge(at(base, key), at(mine, key), at(theirs, key), clash, [...path, key])]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
