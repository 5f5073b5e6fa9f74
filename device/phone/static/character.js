// One character: how they stand, what they can do, and their sheet.

import { fill, h, same } from "./dom.js";
import { menu } from "./items.js";
import { numbers } from "./numbers.js";
import { oneAtATime, open } from "./pages.js";
import { badges, notice, section } from "./parts.js";
import { ask } from "./wire.js";

const SHORT = 20;

const pairs = ({ heading, pairs }) =>
  section(heading, h("dl.pairs", null, pairs.map(([label, value]) => h(label.length + value.length > SHORT ? "div.wide" : "div", null, h("dt", null, label), h("dd", null, value)))));

const sheet = ({ sheet: { card, sections }, menu: items }) => [
  h("div", null, h("div.card", null, numbers(card), badges(card, true)), items.length > 1 && section("Actions", menu(items))),
  h("div", null, sections.map(pairs)),
];

export function openCharacter({ who }) {
  const node = h("div.columns");
  let shown;
  const load = oneAtATime(async () => {
    const { id, ...found } = await ask({ ask: "sheet", who });
    if (!same(found, shown)) fill(node, found.error ? notice("Not at the table", h("p", null, found.error)) : sheet(found));
    shown = found;
  });
  open({ title: () => who, node, refresh: (changed) => changed.has("revision") && load() });
}
