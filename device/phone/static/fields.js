// A control for each kind of value that the rules declare. A control is {node, get()}.

import { choice } from "./choices.js";
import { h, same } from "./dom.js";
import { blank, keyed, record, several } from "./groups.js";
import { number, text, tick } from "./inputs.js";

const YES_OR_NO = { choices: [{ value: true, label: "Yes" }, { value: false, label: "No" }] };
const flag = (_, value, label, optional) => (optional ? choice(YES_OR_NO, value, label, true) : tick(value, label));
const SIMPLE = { number, flag, choice, text };

function maybe(spec, value, label) {
  const inner = { ...spec.of, prominent: spec.prominent };
  if (inner.kind in SIMPLE) return SIMPLE[inner.kind](inner, value, label, true);
  const [present, held] = [tick(value !== null, label), control(inner, value ?? blank(inner), label)];
  return { node: h("div", null, present.node, held.node), get: () => (present.get() ? held.get() : null) };
}

const inWords = (spec, value) => [value].flat().map((each) => ({ true: "yes", false: "no", null: "none" })[each] ?? spec.choices?.find((one) => one.value === each)?.label ?? each).join(", ");

/** A house rule that differs from the game as it is shipped is marked, beside that value. */
function marked(made, spec) {
  const parts = ["record", "keyed"].includes(spec.kind) || spec.of?.kind === "record";
  if (!parts) made.node.append(h("small.usual", null, `Default: ${inWords(spec, spec.usual)}`));
  const mark = () => made.node.classList.toggle("changed", !same(made.get(), spec.usual));
  made.node.addEventListener("input", mark);
  mark();
}

/** With `folded`, whatever has parts starts closed. */
export function control(spec, value, label = spec.label, folded = false) {
  const made = spec.kind in SIMPLE ? SIMPLE[spec.kind](spec, value, label, false) : { maybe, several, keyed, record }[spec.kind](spec, value, label, folded, control);
  if (spec.usual !== undefined) marked(made, spec);
  return made;
}
