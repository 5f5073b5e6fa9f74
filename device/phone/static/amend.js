// Mending one entry of the history: its faces, who and how, or striking it out.

import { command } from "./commands.js";
import { button, h, toast } from "./dom.js";
import { control } from "./fields.js";
import { openForm } from "./open_form.js";
import { finish, open } from "./pages.js";
import { diceLabel, section, told } from "./parts.js";
import { view } from "./wire.js";

/** With `atOnce`, corrected faces need no confirming unless a later action would turn out otherwise. */
export function openAmendment({ seq, result, items }, atOnce = false, edits = {}) {
  const send = async (what) => (await command(what, view.seen)) && finish(page, true);
  const boxes = [];
  function box({ place, name, value, low, high }) {
    const made = control({ kind: "number", low, high, step: 1 }, edits[place] ?? value, `Die ${place + 1} (${name})`);
    boxes.push({ place, value, get: made.get });
    return made.node;
  }
  const corrected = () => Object.fromEntries(boxes.filter(({ get, value }) => get() !== value).map(({ place, get }) => [place, get()]));
  function submit(event) {
    event.preventDefault();
    if (Object.keys(corrected()).length) send({ do: "Amend", seq, faces: corrected(), at_once: atOnce });
    else toast("Change a face first", "bad");
  }
  const groups = result.dice.map((group) => h("fieldset.group", null, h("legend", null, diceLabel(group) || "Dice"), h("div.fields", null, group.dice.map(box))));
  const others = items.filter((item) => item.key !== "fix").map((item) => button(item.label, () => (item.command ? send(item.command) : openForm({ seq }))));
  const node = h(
    "div",
    null,
    h("div.card", null, told(result)),
    !atOnce && h("p.quiet", null, "Later actions are played again with the same dice. You see the difference before anything changes."),
    groups.length > 0 && section("A face was wrong", h("form", { onsubmit: submit }, groups, h("div.buttons", null, h("button.primary", null, "Correct the faces")))),
    others.length > 0 && section("Something else was wrong", h("div.buttons", null, others)),
  );
  const unsaved = () => (Object.keys(corrected()).length ? { past: { seq, result, items }, atOnce, edits: corrected() } : null);
  const page = { title: () => (atOnce ? "Fix a face" : "Amend"), node, unsaved };
  open(page);
}

export const fixLastFace = ({ seq }) => openAmendment({ seq, result: view.latest.result, items: [] }, true);
