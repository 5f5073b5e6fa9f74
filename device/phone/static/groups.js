// Controls for values that have parts: lists, tables with keys of the GM's own, and records.

import { button, fill, h, named } from "./dom.js";
import { blank, control, spoken } from "./fields.js";

const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));
const loosely = (name) => String(name).trim().toLowerCase().replace(/[\s_-]+/g, " ");

function framed(label, folded, ...children) {
  if (!folded) return h("fieldset.group", null, h("legend", null, label), children);
  return h("details.group", null, h("summary", null, label), h("div", { role: "group", "aria-label": label }, children));
}

/** A button for each choice, so that a list is put in order by tapping through it. */
function picker(spec, label, add) {
  const node = h("div.picks", { role: "group", "aria-label": `Add to ${label.toLowerCase()}` });
  const take = (name) => () => {
    add(name);
    changed(node);
  };
  fill(node, spec.choices.map(([name, text]) => button(["+ ", named(text)], take(name), "", { "aria-label": `Add ${text}` })));
  return node;
}

/** What is typed is added on leaving the box too, so that saving loses none of it. */
function adder(spec, label, add) {
  if (spec.choices) return picker(spec, label, add);
  const entry = control({ kind: "maybe", of: spec }, null, `Add to ${label.toLowerCase()}`);
  const node = h("div.adder", { onchange: take }, entry.node, button("Add", take, "", { "aria-label": `Add it to ${label.toLowerCase()}` }));
  const box = node.querySelector("input, select, textarea");
  box.removeAttribute("placeholder");
  function take() {
    const value = entry.get();
    if (value === null) return;
    box.value = "";
    add(value);
    changed(node);
  }
  box.addEventListener("keydown", (press) => {
    if (press.key !== "Enter") return;
    press.preventDefault();
    take();
  });
  return node;
}

export function several(spec, value, label, folded) {
  const items = [...(value ?? [])];
  const list = h("ol.entries");
  const shown = (item) => spec.of.choices?.find(([name]) => name === item)?.[1] ?? spoken(spec.of, item);
  const edit = (change) => () => {
    change();
    draw();
    changed(list);
  };
  const row = (item, place) =>
    h(
      "li.entry",
      null,
      named(shown(item)),
      button("↑", edit(() => items.splice(place - 1, 0, ...items.splice(place, 1))), "small", { "aria-label": `Move ${shown(item)} up`, disabled: !place }),
      button("×", edit(() => items.splice(place, 1)), "small", { "aria-label": `Remove ${shown(item)}` }),
    );
  const draw = () => fill(list, items.map(row));
  function add(item) {
    if (spec.repeats || !items.some((other) => other === item || (spec.of.slug && loosely(other) === loosely(item)))) items.push(item);
    draw();
  }
  draw();
  const parts = [list, adder(spec.of, label, add)];
  if (spec.of.choices) parts.reverse(); // the buttons must not move as the list grows
  return { node: framed(label, folded, parts), get: () => [...items] };
}

export function keyed(spec, value, label, folded) {
  const rows = new Map();
  const list = h("ul.entries");
  function add(key, item) {
    if ([...rows.keys()].some((other) => other === key || (spec.keys.slug && loosely(other) === loosely(key)))) return;
    const name = spoken(spec.keys, key);
    const part = control(spec.of, item, name[0].toUpperCase() + name.slice(1), folded);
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
    node: framed(label, folded, list, adder(spec.keys, label, (key) => add(key, blank(spec.of)))),
    get: () => Object.fromEntries([...rows].map(([key, part]) => [key, part.get()])),
  };
}

export function record(spec, value, label, folded) {
  const parts = spec.fields.map((field) => [
    field.name,
    control({ ...field, prominent: false }, value && field.name in value ? value[field.name] : blank(field), field.label, folded),
  ]);
  return {
    node: framed(label, folded, h("div.fields", null, parts.map(([, part]) => part.node))),
    get: () => Object.fromEntries(parts.map(([name, part]) => [name, part.get()])),
  };
}
