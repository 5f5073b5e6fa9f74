// One character: how they stand, what they can do, and their sheet.

import { openAction } from "./action.js";
import { button, fill, h, same } from "./dom.js";
import { oneAtATime, open } from "./pages.js";
import { badges, notice, section, tracks } from "./parts.js";
import { ask } from "./wire.js";

/** One that the rules would refuse can still be opened, and says why. */
export const menu = (actions, whoFor) =>
  h(
    "div.menu",
    null,
    actions.map((each) =>
      button([each.label, each.refusal && h("small", null, each.refusal)], () => openAction(each.action, whoFor(each)), each.refusal ? "refused" : ""),
    ),
  );

const pairs = ({ heading, pairs }) =>
  section(heading, h("dl.pairs", null, pairs.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value)))));

function sheet(name, { card, sections, actions }) {
  const own = actions.filter((each) => each.own);
  const keeping = actions.filter((each) => !each.own && each.action !== "set");
  return [
    h("div.card", null, tracks(card), badges(card, true)),
    actions.some((each) => each.action === "set") && h("div.buttons", null, button("Edit the sheet", () => openAction("set", [name]))),
    own.length > 0 && section("Actions", menu(own, () => [name])),
    keeping.length > 0 && section("The GM's hand", menu(keeping, () => [name])),
    sections.map(pairs),
  ];
}

export function openCharacter(name) {
  const node = h("div");
  let shown;
  const load = oneAtATime(async () => {
    const { id, ...found } = await ask({ do: "sheet", who: name });
    if (!same(found, shown)) fill(node, found.error ? notice("Not at the table", h("p", null, found.error)) : sheet(name, found));
    shown = found;
  });
  open({ title: () => name, node, refresh: (changed) => changed.has("revision") && load() });
}
