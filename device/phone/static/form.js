// What every form shares: its fields, and a foot that says what the step would do before it is taken.

import { command, noticed } from "./commands.js";
import { fill, h, same } from "./dom.js";
import { control } from "./fields.js";
import { oneAtATime } from "./pages.js";
import { lines, odds, warning } from "./parts.js";
import { ask, line } from "./wire.js";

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

/** Begins the step, amends an entry with it, or adjusts the throw that waits, as the form's purpose is. */
export function sendStep(purpose, step, seen) {
  if (purpose.seq) return command({ do: "Amend", seq: purpose.seq, step }, seen);
  return purpose.seen ? command({ do: "Adjust", step }, purpose.seen) : command({ do: "Begin", step }, seen);
}

/** `step()` gives the step as it stands. `onPreview` gets the box's word on it; `onSubmit` gets what had been seen. */
export function stepForm({ purpose, step, body, buttons, onPreview = () => {}, onSubmit }) {
  const outlook = h("div.outlook", { "aria-live": "polite" });
  const note = purpose.note && h("p.mark.warn", null, purpose.note);
  const node = h("form.step", { onsubmit: submit }, h("div.body", null, note, body), h("div.foot", null, outlook, h("div.buttons", null, buttons)));
  let typing;
  let shown;
  let submitting = false;

  async function preview(asked) {
    const found = await ask({ ask: "preview", step: asked, seq: purpose.seq });
    return { ...found, forecast: found.forecast ?? { refusal: found.error } };
  }

  // A step that needs no dice is done at once, so its warning ("This kills Mara") must have been on show.
  async function submit(event) {
    event.preventDefault();
    if (submitting) return;
    const [seen, asked, warned] = [noticed(), step(), shown?.warning];
    submitting = true;
    document.body.classList.toggle("asking", line.state === "live");
    const { forecast } = asked && line.state === "live" ? await preview(asked) : {};
    document.body.classList.remove("asking");
    if (forecast?.confirm && forecast.confirm !== warned) say(forecast);
    else await onSubmit(seen);
    submitting = false;
  }

  function say(forecast) {
    if (same(shown, forecast)) return;
    shown = forecast;
    fill(
      outlook,
      forecast.missing && h("p.quiet", null, forecast.missing),
      forecast.refusal && h("p.mark.warn", null, forecast.refusal),
      forecast.secret && h("p.quiet", null, "A secret roll"),
      warning(forecast.warning),
      odds(forecast),
      lines(forecast.changes),
    );
  }

  const look = oneAtATime(async () => {
    const [missing, asked] = [unfinished(node), step()];
    if (missing || !asked) return say({ missing });
    const found = await preview(asked);
    if (!same(asked, step())) return look();
    say(found.forecast);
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
