// A control for each kind of value that the rules declare. A control is {node, get()}.

import { keyed, record, several } from "./groups.js";
import { button, freshId, h, named } from "./dom.js";

const MOST_CHIPS = 10;

function labelled(label, input, style = "", around = input) {
  input.id = freshId();
  return h(`div.field.${style}`, null, h("label", { for: input.id }, label), around);
}

function number({ low, high, step }, value, label, optional) {
  const input = h("input", {
    type: "number", min: low, max: high, step, value, required: !optional, placeholder: optional && "none",
    inputmode: low >= 0 && (step < 1 ? "decimal" : "numeric"), // those keyboards have no minus
  });
  const stepper = (sign, word, by) =>
    button(sign, () => {
      input.value = Math.max(low, Math.min(high, Number(input.value) + by));
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }, "", { "aria-label": `${word} ${label}`, tabindex: -1 });
  const around = h("div.stepper", null, stepper("−", "Lower", -step), input, stepper("+", "Raise", step));
  return { node: labelled(label, input, "short", around), get: () => (input.value === "" ? null : Number(input.value)) };
}

function flag(_, value, label, optional) {
  if (optional) return choice({ choices: [[true, "Yes"], [false, "No"]] }, value, label, true);
  const input = h("input", { type: "checkbox", checked: value });
  return { node: h("label.tick", null, input, h("span", null, label)), get: () => input.checked };
}

export const chip = (input, text) => h("label.chip", null, input, h("span", null, named(text)));

function choice(spec, value, label, optional) {
  const choices = optional ? [[null, "None"], ...spec.choices] : spec.choices;
  const chosen = choices.findIndex(([name]) => name === (value ?? null));
  if (spec.prominent && !optional && choices.length <= MOST_CHIPS) {
    const name = freshId();
    const inputs = choices.map((_, place) => h("input", { type: "radio", name, required: true, checked: place === chosen }));
    return {
      node: h("fieldset", null, h("legend", null, label), h("div.chips", null, inputs.map((input, place) => chip(input, choices[place][1])))),
      get: () => choices[inputs.findIndex((input) => input.checked)]?.[0] ?? null,
    };
  }
  const select = h(
    "select",
    { required: true },
    chosen < 0 && h("option", null, "Choose…"),
    choices.map(([, text], place) => h("option", { value: place, selected: place === chosen }, text)),
  );
  if (chosen < 0) select.firstChild.value = "";
  return { node: labelled(label, select, "short"), get: () => (select.value === "" ? null : choices[select.value][0]) };
}

export const spoken = (spec, value) => (spec.slug ? value.replaceAll("_", " ") : String(value));

function text(spec, value, label, optional) {
  const hints = spec.hints.length > 0 && !spec.lines && h("datalist", { id: freshId() }, spec.hints.map((hint) => h("option", { value: hint })));
  const input = h(spec.lines ? "textarea" : "input", {
    required: !optional, placeholder: optional && "none", list: hints && hints.id, autocomplete: "off", spellcheck: String(spec.lines), dir: "auto",
  });
  const typed = (input.value = spoken(spec, value ?? ""));
  const pick = (hint) => {
    input.value = hint;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const picks = spec.prominent && hints && h("div.picks", null, spec.hints.slice(0, MOST_CHIPS).map((hint) => button(hint, () => pick(hint))));
  return {
    node: labelled(label, input, spec.prominent || spec.lines ? "" : "short", [input, hints, picks]),
    get: () => (input.value === typed ? (value ?? null) : input.value.trim() || null),
  };
}

function maybe(spec, value, label) {
  const inner = { ...spec.of, prominent: spec.prominent };
  if (inner.kind in SIMPLE) return SIMPLE[inner.kind](inner, value, label, true);
  const [present, held] = [flag(null, value !== null, label), control(inner, value ?? blank(inner), label)];
  return { node: h("div", null, present.node, held.node), get: () => (present.get() ? held.get() : null) };
}

const SIMPLE = { number, flag, choice, text };

/** With `folded`, whatever has parts starts closed. */
export function control(spec, value, label = spec.label, folded = false) {
  if (spec.kind in SIMPLE) return SIMPLE[spec.kind](spec, value, label, false);
  return { maybe, several, keyed, record }[spec.kind](spec, value, label, folded);
}

/** What a new entry starts as. */
export function blank(spec) {
  if ("default" in spec) return spec.default;
  if (spec.kind === "number") return Math.max(spec.low, Math.min(spec.high, 0));
  if (spec.kind === "record") return Object.fromEntries(spec.fields.map((field) => [field.name, blank(field)]));
  return { flag: false, choice: spec.choices?.[0]?.[0], several: [], keyed: {} }[spec.kind] ?? null;
}
