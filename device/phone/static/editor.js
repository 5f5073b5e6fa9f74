// Editing a sheet or the house rules while play goes on around the form.

import { command } from "./commands.js";
import { fill, h, toast } from "./dom.js";
import { fieldList, stepForm } from "./form.js";
import { leave, oneAtATime, open } from "./pages.js";
import { difference, merge } from "./patch.js";
import { ask } from "./wire.js";

export function openEditor(action, who, form) {
  let { values: base, seen } = form;
  let mine = { ...base };
  const clashes = h("div", { role: "alert" });
  const fields = fieldList(form.fields, (spec) => mine[spec.name], (name, value) => (mine[name] = value), { folded: !who.length, chips: false });

  function step() {
    const options = difference(base, mine);
    return Object.keys(options).length ? { action, who, options } : null;
  }

  const follow = oneAtATime(async () => {
    const fresh = await ask({ do: "form", action, who });
    if (fresh.error) return fill(clashes, h("p.mark.warn", null, fresh.error));
    const lost = [];
    const title = ([name, ...rest]) => [form.fields.find((spec) => spec.name === name).label, ...rest].join(", ");
    mine = { ...merge(base, mine, fresh.values, (path) => lost.push(title(path))) };
    ({ values: base, seen } = fresh);
    fields.show();
    if (lost.length) fill(clashes, h("p.mark.warn", null, `Changed at the table while you were editing, and shown as it is now: ${lost.join("; ")}`));
    look();
  });

  async function onSubmit({ prompt, revision }) {
    // The values that were on show at the tap count, whatever has arrived since.
    if (step() && !(await command({ do: "begin", step: step() }, { ...seen, revision: Math.min(revision, seen.revision), prompt }))) return;
    leave(page);
    toast("Saved", "good");
  }

  const { node, look } = stepForm({ step, body: fields.node, buttons: h("button.primary", null, "Save"), onSubmit });
  node.querySelector(".foot").prepend(clashes);
  const page = {
    title: () => (who.length ? `${who[0]}'s sheet` : form.label),
    node,
    refresh: (changed) => (changed.has("revision") ? follow() : changed.has("waiting") && look()),
  };
  open(page);
}
