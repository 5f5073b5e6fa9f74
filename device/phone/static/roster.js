// The GM's page of everything that is not about one character: group actions, seats and house rules.

import { openAction } from "./action.js";
import { menu } from "./character.js";
import { begin } from "./commands.js";
import { button, fill, h, named } from "./dom.js";
import { oneAtATime } from "./pages.js";
import { section } from "./parts.js";
import { ask, view } from "./wire.js";

export function addButtons() {
  const add = (label, template, style) => template && button(label, () => openAction("add", [], { template }), style);
  const { friend, foe } = view.head.templates;
  return h("div.buttons", null, add("Add a character", friend, view.party.length ? "" : "primary"), add("Add foes", foe));
}

function seat({ name }, place, everyone) {
  const move = (sign, way, to) =>
    button(sign, () => begin("move", [name], { place: to + 1 }), "small", { "aria-label": `Move ${name} ${way}`, disabled: !everyone[to] });
  return h(
    "li.entry",
    null,
    named(name),
    move("↑", "up", place - 1),
    move("↓", "down", place + 1),
    button("×", () => openAction("remove", [name]), "small", { "aria-label": `Retire ${name}` }),
  );
}

export function gmPage() {
  const node = h("div");
  const party = () => view.party.filter((card) => !card.foe && !card.out).map((card) => card.name);
  const load = oneAtATime(async () => {
    const { actions } = await ask({ do: "actions" });
    if (!actions || !view.head) return;
    const those = (test) => menu(actions.filter(test), (each) => (each.own && each.who === "group" ? party() : []));
    fill(
      node,
      section("The table", those((each) => each.who === "nobody")),
      section("The whole party", those((each) => each.who === "group" && each.own)),
      section("Several at once", those((each) => each.who === "group" && !each.own)),
      section("Seats", h("ol.entries", null, view.party.map(seat)), addButtons()),
    );
  });
  return { title: () => "The GM's hand", node, refresh: (changed) => changed.has("revision") && load() };
}
