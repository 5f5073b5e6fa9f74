// Bluetooth dice: find them, blink one to tell which it is, and say whose it is.

import { command } from "./commands.js";
import { button, fill, h, named } from "./dom.js";
import { open } from "./pages.js";
import { section } from "./parts.js";
import { view } from "./wire.js";

function ownerPicker(die, { label, items }) {
  const chosen = items.findIndex((item) => item.ticked);
  async function give({ target }) {
    if (!(await command(items[target.value].command))) target.value = chosen;
  }
  return h(
    "select",
    { "aria-label": `Owner of ${die.name}`, "data-key": `owner ${die.id}`, onchange: give },
    chosen < 0 && h("option", { value: -1, selected: true, disabled: true }, label),
    items.map((item, place) => h("option", { value: place, selected: place === chosen }, item.label)),
  );
}

function card(die) {
  const control = (item) =>
    item.items.length
      ? ownerPicker(die, item)
      : button(item.label, () => command(item.command), "", { "aria-label": `${item.label}: ${die.name}`, "data-key": `${item.key} ${die.id}` });
  return h(
    "li.card",
    null,
    h("h3", null, `${die.kind} `, named(die.name), die.given && h("span.tag", null, named(die.whose))),
    h(die.low || die.away ? "p.mark.warn" : "p.quiet", null, die.away ? "Away. Shake it awake" : `Battery: ${die.state}`),
    h("div.buttons", null, die.items.map(control)),
  );
}

function dicePage() {
  const node = h("div");
  function draw() {
    const { dice, searching, trouble } = view.bluetooth;
    const list = (heading, some) => some.length > 0 && section(heading, h("ul.cards", null, some.map(card)));
    fill(
      node,
      h("div.buttons", null, button("Find dice", () => command({ do: "FindDice" }), dice.length ? "" : "primary")),
      trouble
        ? h("p.mark.bad", { role: "status" }, `${trouble}. On the box, run: trayside doctor`)
        : h("p.quiet", { role: "status" }, searching ? "Looking. Shake each die awake, and close any app that is using it." : "Pixels dice can be thrown anywhere on the table."),
      list("At the table", dice.filter((die) => die.given)),
      list("Nearby", dice.filter((die) => !die.given)),
    );
  }
  // Drawing again would shut a list of owners that is open, so the news waits for it.
  const choosing = () => node.contains(document.activeElement) && document.activeElement.tagName === "SELECT";
  node.addEventListener("change", ({ target }) => target.blur());
  node.addEventListener("focusout", ({ target }) => target.tagName === "SELECT" && setTimeout(() => choosing() || draw(), 200));
  return { title: () => "Bluetooth dice", node, refresh: (changed) => changed.has("bluetooth") && view.bluetooth && !choosing() && draw() };
}

export const diceLink = () => [
  view.bluetooth.alert && h("p.mark.warn", null, view.bluetooth.alert),
  h("div.buttons", null, button("Bluetooth dice", () => open(dicePage()), "plain")),
];
