// The GM's page of everything that is not about one character: the table's actions, groups and seats.

import { button, fill, h, named } from "./dom.js";
import { choose, itemButton, menu } from "./items.js";
import { oneAtATime } from "./pages.js";
import { section } from "./parts.js";
import { ask, view } from "./wire.js";

const SIGNS = { up: "↑", down: "↓", retire: "×" };

function seat({ label, items }) {
  const sign = ([key, text]) => {
    const item = items.find((each) => each.key === key);
    return button(text, () => choose(item), "small", { "aria-label": item?.label, disabled: !item, "aria-hidden": !item && "true" });
  };
  return h("li.entry", null, named(label), Object.entries(SIGNS).map(sign));
}

export function gmPage() {
  const node = h("div.columns");
  const load = oneAtATime(async () => {
    const { table, party, foes, seats } = await ask({ ask: "menus" });
    if (!table || !view.head) return;
    const fold = (heading, items) => h("details.group", { open: node.querySelector(`[data-fold="${heading}"]`)?.open, "data-fold": heading }, h("summary", null, heading), h("div", null, menu(items)));
    fill(
      node,
      section("The table", menu(table)),
      h(
        "div",
        null,
        section("Several at once", fold("The whole party", party), view.party.some((card) => card.foe) && fold("All the foes", foes)),
        section("Seats", h("ol.entries", null, seats.map(seat)), h("div.buttons", null, view.buttons.add.map((item) => itemButton(item)))),
      ),
    );
  });
  return { title: () => "The GM's hand", node, refresh: (changed) => changed.has("revision") && load() };
}
