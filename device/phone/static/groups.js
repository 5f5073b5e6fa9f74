// Controls for values that have parts: lists, tables with keys of the GM's own, and records.
// Each is handed the `control` that makes its parts.

import { picker, ticks } from "./choices.js";
import { button, fill, h, named } from "./dom.js";
import { changed, spoken } from "./inputs.js";

const MOST_TICKS = 40;
const MOST_UNFOLDED = 6;

const loosely = (name) => String(name).trim().toLowerCase().replace(/[\s_-]+/g, " ");
const alike = (spec, one, other) => one === other || (spec.slug && loosely(one) === loosely(other));
const labelOf = (spec, value) => spec.choices?.find((each) => each.value === value)?.label ?? spoken(spec, value);

/** What a new entry starts as. */
export function blank(spec) {
  if ("default" in spec) return spec.default;
  if (spec.kind === "number") return Math.max(spec.low, Math.min(spec.high, 0));
  if (spec.kind === "record") return Object.fromEntries(spec.fields.map((field) => [field.name, blank(field)]));
  return { flag: false, choice: spec.choices?.[0]?.value, several: [], keyed: {} }[spec.kind] ?? null;
}

function framed(label, folded, ...children) {
  if (!folded) return h("fieldset.group", null, h("legend", null, label), children);
  return h("details.group", null, h("summary", null, label), h("div", { role: "group", "aria-label": label }, children));
}

/** What is typed is added on leaving the box too, so that saving loses none of it. */
function adder(spec, label, add, control) {
  const node = h("div");
  const added = (value) => (add(value), changed(node));
  const known = spec.choices ?? spec.hints?.map((hint) => ({ value: hint, label: hint })) ?? [];
  if (known.length) node.append(picker(known, label, added));
  if (spec.choices) return node;
  const entry = control({ kind: "maybe", of: spec }, null, `Add to ${label.toLowerCase()}`);
  const box = entry.node.querySelector("input, select, textarea");
  box.removeAttribute("placeholder");
  function take() {
    const value = entry.get();
    box.value = "";
    if (value !== null) added(value);
  }
  box.addEventListener("keydown", (press) => press.key === "Enter" && (press.preventDefault(), take()));
  node.append(h("div.adder", { onchange: take }, entry.node, button("Add", take, "", { "aria-label": `Add it to ${label.toLowerCase()}` })));
  return node;
}

/** A long one is folded, under a line that says what is ticked. */
function tickList(spec, values, label) {
  const made = ticks(spec.choices, values, label);
  if (spec.prominent || spec.choices.length <= MOST_UNFOLDED) return made;
  const ticked = h("small");
  const tell = () => fill(ticked, made.get().map((value) => labelOf(spec, value)).join(", "));
  tell();
  return { node: h("details.group.ticks", { oninput: tell }, h("summary", null, label, " ", ticked), made.node), get: made.get };
}

export function several(spec, value, label, folded, control) {
  const items = [...(value ?? [])];
  if (!spec.ordered && spec.of.choices && (spec.of.prominent || spec.of.choices.length <= MOST_TICKS)) return tickList(spec.of, items, label);
  const list = h("ol.entries");
  const edit = (change) => () => {
    change();
    draw();
    changed(list);
  };
  const row = (item, place) =>
    h(
      "li.entry",
      null,
      named(labelOf(spec.of, item)),
      spec.ordered && button("↑", edit(() => items.splice(place - 1, 0, ...items.splice(place, 1))), "small", { "aria-label": `Move ${labelOf(spec.of, item)} up`, disabled: !place }),
      button("×", edit(() => items.splice(place, 1)), "small", { "aria-label": `Remove ${labelOf(spec.of, item)}` }),
    );
  const draw = () => fill(list, items.map(row));
  function add(item) {
    if (spec.repeats || !items.some((other) => alike(spec.of, other, item))) items.push(item);
    draw();
  }
  draw();
  // The buttons come first, so that they do not move as the list grows.
  return { node: framed(label, folded, adder(spec.of, label, add, control), list), get: () => [...items] };
}

export function keyed(spec, value, label, folded, control) {
  const rows = new Map();
  const list = h("ul.entries");
  function add(key, item) {
    if ([...rows.keys()].some((other) => alike(spec.keys, other, key))) return;
    const name = labelOf(spec.keys, key);
    const usual = Object.hasOwn(spec.usual ?? {}, key) ? spec.usual[key] : undefined;
    const part = control({ ...spec.of, usual }, item, name[0].toUpperCase() + name.slice(1), folded);
    function remove() {
      rows.delete(key);
      fill(list, [...list.children].filter((other) => other !== row));
      changed(list);
    }
    const row = h("li.entry", null, part.node, button("×", remove, "small", { "aria-label": `Remove ${name}` }));
    rows.set(key, part);
    list.append(row);
  }
  for (const [key, item] of Object.entries(value ?? {})) add(key, item);
  return {
    node: framed(label, folded, list, adder(spec.keys, label, (key) => add(key, blank(spec.of)), control)),
    get: () => Object.fromEntries([...rows].map(([key, part]) => [key, part.get()])),
  };
}

export function record(spec, value, label, folded, control) {
  const parts = spec.fields.map((field) => [
    field.name,
    control({ ...field, prominent: false, usual: spec.usual?.[field.name] }, value && field.name in value ? value[field.name] : blank(field), field.label, folded),
  ]);
  const shown = parts.filter((_, place) => !spec.fields[place].quiet); // the rest is book-keeping
  const longRun = shown.length > MOST_UNFOLDED && spec.fields.every((field) => field.kind === "number");
  return {
    node: framed(label, folded || longRun, h("div.fields", null, shown.map(([, part]) => part.node))),
    get: () => Object.fromEntries(parts.map(([name, part]) => [name, part.get()])),
  };
}
