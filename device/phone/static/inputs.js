// Controls for a number, a yes or no, and text. A control is {node, get()}.

import { button, freshId, h, toast } from "./dom.js";
import { fileText } from "./file_text.js";

const MOST_HINTS = 10;

export const changed = (node) => node.dispatchEvent(new Event("input", { bubbles: true }));

export function labelled(label, input, style = "", around = input) {
  input.id = freshId();
  return h(`div.field.${style}`, null, h("label", { for: input.id }, label), around);
}

export function number({ low, high, step }, value, label, optional) {
  const input = h("input", {
    type: "number", min: low, max: high, step, value, required: !optional, placeholder: optional && "none",
    inputmode: low >= 0 && (step < 1 ? "decimal" : "numeric"), // those keyboards have no minus
    onfocus: () => input.select(),
  });
  const stepper = (sign, word, by) =>
    button(sign, () => {
      input.value = Math.max(low, Math.min(high, Number(input.value) + by));
      changed(input);
    }, "", { "aria-label": `${word} ${label}`, tabindex: -1 });
  const around = h("div.stepper", null, stepper("−", "Lower", -step), input, stepper("+", "Raise", step));
  return { node: labelled(label, input, "short", around), get: () => (input.value === "" ? null : Number(input.value)) };
}

export function tick(value, label) {
  const input = h("input", { type: "checkbox", checked: value });
  return { node: h("label.tick", null, input, h("span", null, label)), get: () => input.checked };
}

export const spoken = (spec, value) => (spec.slug ? value.replaceAll("_", " ") : String(value));

function fileButton(input, longest) {
  async function read() {
    const [file] = picker.files;
    if (file?.size > 4 * longest) toast("That file is too large. Save just the rows, as CSV", "bad");
    else if (file) input.value = (await fileText(file)) ?? input.value;
    picker.value = "";
    changed(input);
  }
  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,text/*", hidden: true, "aria-label": "File", onchange: read });
  return h("div.picks", null, button("Or open a CSV file", () => picker.click()), picker);
}

export function text(spec, value, label, optional) {
  const hints = spec.hints.length > 0 && !spec.lines && h("datalist", { id: freshId() }, spec.hints.map((hint) => h("option", { value: hint })));
  const input = h(spec.lines ? "textarea" : "input", {
    type: !spec.lines && "text", required: !optional, placeholder: optional && "none", list: hints && hints.id,
    autocomplete: "off", spellcheck: String(spec.lines && !spec.pasted), dir: "auto",
  });
  const typed = (input.value = spoken(spec, value ?? ""));
  const pick = (hint) => {
    input.value = hint;
    changed(input.parentElement);
  };
  const picks = spec.prominent && hints && h("div.picks", null, spec.hints.slice(0, MOST_HINTS).map((hint) => button(hint, () => pick(hint))));
  // A pasted table may begin or end with an empty cell.
  const written = () => (input.value.trim() ? (spec.lines ? input.value : input.value.trim()) : null);
  return {
    node: labelled(label, input, spec.prominent || spec.lines ? "" : "short", [input, hints, picks, spec.pasted && fileButton(input, spec.pasted)]),
    get: () => (input.value === typed ? (value ?? null) : written()),
  };
}
