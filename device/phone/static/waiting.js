// What the table waits for: dice, an answer, or the GM's word on an amendment.

import { command } from "./commands.js";
import { button, h } from "./dom.js";
import { facesForm } from "./faces.js";
import { openForm } from "./open_form.js";
import { details, dice, odds, secretMark, warning } from "./parts.js";
import { questionForm } from "./question.js";
import { view } from "./wire.js";

/** Faces that are half typed outlive a die that comes in from elsewhere, if there is still room for them. */
function carryOver(old, node) {
  const boxes = (card, place) => [...card.querySelectorAll(`[data-place="${place}"] > input`)];
  for (const { dataset } of node.querySelectorAll("[data-place]")) {
    const typed = boxes(old, dataset.place).map((box) => box.value).filter(Boolean);
    boxes(node, dataset.place).forEach((box, at) => (box.value = typed[at] ?? ""));
  }
}

/** `old` is the card that this one replaces. */
export function waitingCard(waiting, old) {
  const { prompt } = view.seen;
  const seen = () => ({ ...view.seen, prompt });
  const others = [
    waiting.may_take_back && button("Take back", () => command({ do: "TakeBack" })),
    waiting.step && button("Change how", () => openForm({ step: waiting.step, seen: seen() })),
    waiting.may_cancel && button(waiting.kind === "proposal" ? "Leave it" : "Cancel", () => command({ do: "Cancel" })),
  ];
  const replies = {
    throw: () => facesForm(waiting, seen, others),
    question: () => questionForm(waiting.question, seen, others),
    proposal: () => h("div.buttons", null, button("Confirm", () => command({ do: "Confirm" }), "primary"), others),
  };
  const why = [waiting.how, waiting.why].filter(Boolean).join(" · ");
  const node = h(
    `section.stage.waiting.${waiting.amending ? "past" : ""}`,
    { "aria-label": "Waiting", "data-prompt": prompt },
    h("p.about", null, waiting.title, waiting.summary && [": ", waiting.summary.title], !view.who && secretMark(waiting.secret)),
    h("h2.headline", null, waiting.ask),
    why && h("p.why", null, why),
    warning(waiting.warning),
    odds(waiting),
    waiting.hint && h("p.why", null, waiting.hint),
    waiting.thrown.length > 0 && h("div.buttons", null, button("Use that throw", () => command({ do: "UseThrown" }, seen()), "primary")),
    waiting.summary ? details(waiting.summary) : dice(waiting.dice),
    waiting.may_reply && waiting.kind in replies ? replies[waiting.kind]() : h("div.buttons", null, others),
  );
  if (old?.dataset.prompt === prompt && !document.body.classList.contains("busy")) carryOver(old, node);
  return node;
}
