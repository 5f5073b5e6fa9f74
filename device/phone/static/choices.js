// Controls for choosing from a list: one, several, or one of very many.

import { button, fill, freshId, h, named } from "./dom.js";
import { labelled } from "./inputs.js";

const MOST_CHIPS = 12;
const MOST_IN_A_MENU = 24;
const MOST_FOUND = 24;

const chip = (input, { label, note }) => {
  input.setAttribute("aria-label", label);
  return h("label.chip", null, input, h("span", null, named(label), note && h("small", null, note)));
};

export function choice(spec, value, label, optional) {
  const choices = optional ? [{ value: null, label: "None" }, ...spec.choices] : spec.choices;
  const chosen = choices.findIndex((each) => each.value === (value ?? null));
  if (choices.length > MOST_IN_A_MENU) return finder(choices, choices[chosen], label);
  if (spec.prominent && choices.length > 0 && choices.length <= MOST_CHIPS) {
    const name = freshId();
    const inputs = choices.map((_, place) => h("input", { type: "radio", name, required: true, checked: place === chosen }));
    return {
      node: h("fieldset", null, h("legend", null, label), h("div.chips", null, inputs.map((input, place) => chip(input, choices[place])))),
      get: () => choices[inputs.findIndex((input) => input.checked)]?.value ?? null,
    };
  }
  const select = h(
    "select",
    { required: true },
    chosen < 0 && h("option", null, choices.length ? "Choose…" : "There are none yet"),
    choices.map((each, place) => h("option", { value: place, selected: place === chosen }, each.label, each.note && ` (${each.note})`)),
  );
  if (chosen < 0) select.firstChild.value = "";
  return { node: labelled(label, select, "short"), get: () => (select.value === "" ? null : choices[select.value].value) };
}

/** A box to tick for each. Those that were ticked keep their order, and new ones follow. */
export function ticks(choices, values, label) {
  let ticked = [...values];
  const box = (each) => {
    const flip = ({ target }) => (ticked = [...ticked.filter((value) => value !== each.value), ...(target.checked ? [each.value] : [])]);
    return chip(h("input", { type: "checkbox", checked: ticked.includes(each.value), oninput: flip }), each);
  };
  return { node: h("fieldset", null, h("legend", null, label), h("div.chips", null, choices.map(box))), get: () => [...ticked] };
}

const plain = (text) => text.normalize("NFD").replace(/[\p{M}'’]/gu, "").toLowerCase();

/** Those used lately first; then those whose name begins with what is typed; then the rest that hold its words. */
export function search(choices, label, drawFound) {
  const groups = [...new Set(choices.toSorted((one, other) => one.rank - other.rank).map((each) => each.group))].filter(Boolean);
  const typed = h("input", { type: "search", placeholder: "Type to find", autocomplete: "off", "aria-label": `Find in ${label.toLowerCase()}` });
  const group = groups.length > 1 && h("select", { "aria-label": `Narrow ${label.toLowerCase()}` }, h("option", null, "All"), groups.map((name) => h("option", null, name)));
  const [found, more] = [h("div.chips"), h("p.quiet")];
  function draw() {
    const wanted = plain(typed.value).trim();
    const fits = (each) => (!group?.selectedIndex || each.group === group.value) && wanted.split(/\s+/).every((word) => plain(each.label).includes(word));
    const rank = (each) => 2 * Boolean(each.recent) + plain(each.label).startsWith(wanted);
    const fitting = choices.filter(fits).sort((one, other) => rank(other) - rank(one));
    fill(found, drawFound(fitting.slice(0, MOST_FOUND)));
    fill(more, fitting.length > MOST_FOUND ? `and ${fitting.length - MOST_FOUND} more` : !fitting.length && "None like that");
  }
  const filters = h("div.filters", { oninput: (event) => (event.stopPropagation(), draw()), onchange: (event) => event.stopPropagation() }, typed, group);
  typed.addEventListener("keydown", (press) => press.key === "Enter" && (press.preventDefault(), found.querySelector("input, button")?.click()));
  draw();
  return [filters, h("div.found", null, found, more)];
}

function finder(choices, chosen, label) {
  const name = freshId();
  const radio = (each) => chip(h("input", { type: "radio", name, required: true, checked: each === chosen, oninput: () => (chosen = each) }), { ...each, note: each.note || each.group });
  const parts = search(choices, label, (found) => (!chosen || found.includes(chosen) ? found : [...found, chosen]).map(radio));
  return { node: h("fieldset", null, h("legend", null, label), parts), get: () => chosen?.value ?? null };
}

/** A button for each choice, so that a list is put in order by tapping through it. */
export function picker(choices, label, onPick) {
  const buttons = (found) => found.map((each) => button(["+ ", named(each.label)], () => onPick(each.value), "", { "aria-label": `Add ${each.label}` }));
  const parts = choices.length > MOST_IN_A_MENU ? search(choices, label, buttons) : buttons(choices);
  return h("div.picks", { role: "group", "aria-label": `Choices for ${label.toLowerCase()}` }, parts);
}
