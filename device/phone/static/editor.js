// Editing a sheet or the house rules while play goes on around the form.

import { fill, h, toast } from "./dom.js";
import { fieldList, sendStep, stepForm } from "./form.js";
import { finish, oneAtATime } from "./pages.js";
import { difference, merge } from "./patch.js";
import { ask } from "./wire.js";

export function editorPage(purpose, form, edits) {
  const { action, who = [] } = form.step;
  let { base, values: mine } = edits ?? form;
  let { seen } = form;
  const clashes = h("div", { role: "alert" });
  const specs = form.usual ? form.fields.map((spec) => ({ ...spec, usual: form.usual[spec.name] })) : form.fields;
  const fields = fieldList(specs, (spec) => mine[spec.name], (name, value) => (mine = { ...mine, [name]: value }), { folded: !who.length, chips: false });

  function step() {
    const options = difference(base, mine);
    return Object.keys(options).length ? { action, who, options } : null;
  }

  const follow = oneAtATime(async () => {
    const fresh = await ask({ ask: "form", step: { action, who }, seq: purpose.seq });
    if (fresh.error) return fill(clashes, h("p.mark.warn", null, fresh.error));
    const lost = [];
    const title = ([name, ...rest]) => [form.fields.find((spec) => spec.name === name).label, ...rest].join(", ");
    mine = merge(base, mine, fresh.base, (path) => lost.push(title(path)));
    ({ base, seen } = fresh);
    fields.show();
    if (lost.length) fill(clashes, h("p.mark.warn", null, `Changed at the table while you were editing, and shown as it is now: ${lost.join("; ")}`));
    look();
  });

  async function onSubmit(noticed) {
    // The values that were on show at the tap count, whatever has arrived since.
    if (step() && !(await sendStep(purpose, step(), { ...noticed, revision: Math.min(noticed.revision, seen.revision) }))) return;
    finish(page, Boolean(purpose.seq));
    if (!purpose.seq) toast("Saved", "good");
  }

  const { node, look } = stepForm({ purpose, step, body: fields.node, buttons: h("button.primary", null, purpose.seq ? "Amend" : "Save"), onSubmit });
  node.querySelector(".foot").prepend(clashes);
  const page = {
    title: () => (who.length ? `${who[0]}'s sheet` : form.label),
    node,
    refresh: (changed) => changed.has("revision") && follow(),
    unsaved: () => step() && { purpose, edits: { base, values: mine } },
  };
  return page;
}
