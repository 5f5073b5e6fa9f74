// Answering a question that comes up in mid-action: a yes or no, a choice, a number, or dice to throw again.

import { command } from "./commands.js";
import { button, h } from "./dom.js";
import { control } from "./fields.js";

const answer = (value, seen) => command({ do: "Answer", value }, seen);

function someFaces({ thrown, default: usual }) {
  const left = [...(usual ?? [])];
  const picked = thrown.flatMap((face, place) => (left.includes(face) && left.splice(left.indexOf(face), 1) ? [place] : []));
  const choices = thrown.map((face, place) => ({ value: place, label: String(face) }));
  const dice = control({ kind: "several", of: { choices, prominent: true } }, picked, "Tick those to throw again");
  return { node: dice.node, get: () => dice.get().map((place) => thrown[place]) };
}

export function questionForm(question, seen, ...buttons) {
  const choices = question.kind === "flag" ? [{ value: true, label: "Yes" }, { value: false, label: "No" }] : question.choices;
  if (choices) return h("div.buttons", null, choices.map(({ value, label }) => button(label, () => answer(value), value === question.default ? "primary" : "")), buttons);
  const made = question.kind === "faces" ? someFaces(question) : control(question, question.default, "Your answer");
  const submit = (event) => (event.preventDefault(), answer(made.get(), seen()));
  return h("form.typed", { onsubmit: submit }, made.node, h("div.buttons", null, h("button.primary", null, "Answer"), buttons));
}
