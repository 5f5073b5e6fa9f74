// What every form shares: its fields, and a foot that says what the step would do before it is taken.

import { fill, h, same } from "./dom.js";
import { control } from "./fields.js";
import { oneAtATime } from "./pages.js";
import { lines, odds, warning } from "./parts.js";
import { ask, line, view } from "./wire.js";

const TYPING_MS = 120;

/** `onEdit(name, value)` hears of each change. `show` redraws only the fields whose value differs. */
export function fieldList(specs, valueOf, onEdit, { folded = false, chips = true } = {}) {
  const node = h("div.fields");
  const controls = new Map();
  function place(spec, value) {
    const made = control({ ...spec, prominent: chips && spec.prominent }, value, spec.label, folded);
    made.node.addEventListener("input", () => onEdit(spec.name, made.get()));
    const old = controls.get(spec.name);
    if (old) old.node.replaceWith(made.node);
    else node.append(made.node);
    if (old?.node.open) made.node.open = true;
    controls.set(spec.name, made);
  }
  specs.forEach((spec) => place(spec, valueOf(spec)));
  return {
    node,
    show: () => specs.filter((spec) => !same(controls.get(spec.name).get(), valueOf(spec))).forEach((spec) => place(spec, valueOf(spec))),
  };
}

function unfinished(form) {
  const box = form.querySelector("input:invalid, select:invalid, textarea:invalid");
  if (!box) return "";
  const label = (box.type === "radio" ? box.closest("fieldset").firstChild : box.labels[0])?.textContent;
  return box.validity.valueMissing ? `${label}: ${box.tagName === "SELECT" || box.type === "radio" ? "choose one" : "fill this in"}` : `${label}: ${box.validationMessage}`;
}

async function outcome(step) {
  const { id, ...found } = await ask({ do: "preview", step });
  return found;
}

/** `step()` gives the step as it stands. `onPreview` gets the box's word on it; `onSubmit` gets what had been seen. */
export function stepForm({ step, body, buttons, onPreview = () => {}, onSubmit }) {
  const outlook = h("div.outlook", { "aria-live": "polite" });
  const node = h("form.step", { onsubmit: submit }, h("div.body", null, body), h("div.foot", null, outlook, h("div.buttons", null, buttons)));
  let typing;
  let shown;
  let submitting = false;

  // A step that needs no dice is done at once, so its warning ("This kills Mara") must have been on show.
  async function submit(event) {
    event.preventDefault();
    if (submitting) return;
    const [seen, asked, warned] = [view.seen, step(), shown?.[0].warning];
    submitting = true;
    const found = asked && line.state === "live" ? await outcome(asked) : {};
    if (found.warning && !found.throws && found.warning !== warned) say(found);
    else await onSubmit(seen);
    submitting = false;
  }

  function say(found) {
    const interrupts = !view.who && view.waiting?.title;
    if (same(shown, [found, interrupts])) return;
    shown = [found, interrupts];
    fill(
      outlook,
      found.missing && h("p.quiet", null, found.missing),
      (found.error || found.refusal) && h("p.mark.warn", null, found.error || found.refusal),
      interrupts && h("p.mark.warn", null, `This cancels what the table waits for: ${interrupts}`),
      warning(found.warning),
      odds(found.odds),
      lines(found.changes),
    );
  }

  const look = oneAtATime(async () => {
    const [missing, asked] = [unfinished(node), step()];
    if (missing || !asked) return say({ missing });
    const found = await outcome(asked);
    if (!same(asked, step())) return look();
    say(found);
    onPreview(found);
  });

  node.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(look, TYPING_MS);
  });
  // The browser cannot point at a mistake that is folded away.
  node.addEventListener("invalid", ({ target }) => {
    for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }, true);
  return { node, look };
}
