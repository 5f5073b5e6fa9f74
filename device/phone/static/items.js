// Menu lines and offers, as the box describes them.

import { command, noticed } from "./commands.js";
import { confirmed } from "./dialog.js";
import { button, h } from "./dom.js";
import { openForm } from "./open_form.js";
import { routes } from "./pages.js";
import { ask, line } from "./wire.js";

/** A step that needs no dice is done at once, so its warning ("This kills Mara") is shown first. */
export async function begin(step, seen = noticed()) {
  const warning = line.state === "live" && (await ask({ ask: "preview", step })).forecast?.confirm;
  return (!warning || (await confirmed(warning, "", "Do it"))) && command({ do: "Begin", step }, seen);
}

/** From a menu, a step always shows its form, and so what it would do. */
export function choose(item, fromMenu = false) {
  if (item.command) return command(item.command);
  if (!item.step || item.key === "update_game") return routes[item.key](item);
  const straight = item.ticked !== null || !(fromMenu || item.form || item.asks.length);
  return straight ? begin(item.step) : openForm({ step: item.step, note: item.note });
}

export const canShow = (item) => item.command || item.step || item.items.length || item.key in routes;

export const itemButton = (item, style = "") =>
  button(item.label, () => choose(item), style, { "aria-pressed": item.ticked !== null && String(item.ticked) });

const menuButton = (item) =>
  button([item.label, item.refusal && h("small", null, item.refusal)], () => choose(item, true), item.refusal ? "refused" : "", {
    "aria-pressed": item.ticked !== null && String(item.ticked),
  });

/** A phone has room to lay the groups out. One that the rules would refuse can be opened, and says why. */
export function menu(items) {
  const loose = (lines) => lines.flatMap((item) => (item.items.length ? loose(item.items) : canShow(item) ? [item] : []));
  const grid = (lines) => lines.length > 0 && h("div.menu", null, lines.map(menuButton));
  const groups = items.filter((item) => item.items.length);
  return [grid(loose(items.filter((item) => !item.items.length))), groups.map((group) => [h("h3.menu-group", null, group.label), grid(loose(group.items))])];
}
