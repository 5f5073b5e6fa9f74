// Setting up any action, with its odds shown as the options change.

import { fill, h, named, same, toast } from "./dom.js";
import { control } from "./fields.js";
import { fieldList, sendStep, stepForm } from "./form.js";
import { current, finish, oneAtATime } from "./pages.js";
import { ask, view } from "./wire.js";

function whoPicker(form, who, onPick) {
  const one = { kind: "choice", choices: form.people, prominent: true };
  const picker = form.group ? control({ kind: "several", of: one }, who, "Who") : control(one, who[0], "Who");
  picker.node.addEventListener("input", () => onPick([picker.get()].flat()));
  return form.group && who.length === 1 ? h("details.group", null, h("summary", null, "With others"), picker.node) : picker.node;
}

export function actionPage(purpose, form, edits) {
  // Only what was chosen is sent. The rest is shown as the box implies it, from a weapon or a default.
  let { action, who = [], group = "", options: given = {}, each = {} } = structuredClone(edits ?? form.step);
  each = new Map(Object.entries(each));
  const touched = new Set(edits ? ["who", "options"] : []);
  let [implied, members, throws, wrote] = [{}, [], false, Boolean(edits)];
  let fields;

  const ownOf = (name) => each.get(name) ?? each.set(name, {}).get(name);
  const alone = () => (who.length === 1 ? ownOf(who[0]) : {});
  const valueOf = (spec) => [alone(), given, implied].find((values) => spec.name in values)?.[spec.name] ?? (spec.name in given ? null : (spec.default ?? null));
  const [options, exceptions] = [h("div"), h("div")];
  const verb = purpose.seq ? "Amend" : purpose.seen ? "Change it" : null;
  const go = h("button.primary", null, verb ?? form.label);
  const stay = control({ kind: "flag" }, false, "Stay here afterwards, to do it again");
  stay.node.hidden = true;

  // Each one's own options are kept while they are left out.
  function step() {
    const own = [...each].filter(([name, values]) => who.includes(name) && Object.keys(values).length);
    return structuredClone({ action, who, group, options: given, each: Object.fromEntries(own) });
  }

  function member(name) {
    const own = ownOf(name);
    const edit = (key, value) => (touched.add(`${name} ${key}`), (own[key] = value));
    const list = fieldList(form.fields.filter((spec) => !spec.shared), (spec) => (spec.name in own ? own[spec.name] : valueOf(spec)), edit, { chips: false });
    return { list, node: h("details.group", null, h("summary", null, named(name)), list.node) };
  }

  function drawMembers() {
    members = exceptions.firstChild?.open ? who.map(member) : [];
    fill(exceptions.querySelector(".members") ?? h("div"), members.map(({ node }) => node));
  }

  async function edit(name, value) {
    const before = step();
    touched.add(name);
    given[name] = value;
    delete alone()[name];
    members.forEach(({ list }) => list.show());
    if (!form.fields.find((spec) => spec.name === name).presets) return;
    // A new weapon's own options replace the last one's.
    const { options: now } = await ask({ ask: "preview", step: before, seq: purpose.seq, chose: { [name]: value } });
    for (const key of Object.keys(now ? before.options : {})) if (!(key in now)) delete given[key];
    look();
  }

  function draw() {
    fields = fieldList(form.fields, valueOf, edit);
    fill(options, fields.node);
    const differs = h("details.group", { ontoggle: drawMembers, open: exceptions.firstChild?.open }, h("summary", null, "Different for someone"), h("div.members"));
    fill(exceptions, who.length > 1 && form.fields.length > 0 && differs);
  }

  const reform = oneAtATime(async () => {
    const fresh = await ask({ ask: "form", step: { action, who }, seq: purpose.seq });
    if (!fresh.error && !same(fresh.fields, form.fields)) {
      form = fresh;
      for (const name of Object.keys(given)) if (!form.fields.some((spec) => spec.name === name)) delete given[name];
      draw();
    }
    look();
  });

  async function onSubmit(seen) {
    if (!(await sendStep(purpose, step(), seen)) || current() !== page) return;
    if (!stay.get() || view.waiting) return finish(page, true);
    touched.clear();
    toast(view.latest.result.headline, "good");
  }

  function pick(names) {
    [who, group, implied] = [names, "", {}];
    touched.add("who");
    draw();
    reform();
  }

  const picks = (form.group && !view.who && !purpose.seen) || (purpose.seq && who.length > 0);
  const picker = picks && whoPicker(form, who, pick);
  const below = picker?.tagName === "DETAILS" || (form.or_table && !who.length);
  const { node, look } = stepForm({
    purpose,
    step,
    body: [!below && picker, options, below && picker, exceptions, stay.node],
    buttons: go,
    onSubmit,
    onPreview(found) {
      if (found.implied) implied = found.implied;
      fields.show();
      if (found.forecast.refusal) return;
      throws = found.forecast.throws;
      go.textContent = verb ?? (throws ? "Throw" : form.label);
      stay.node.hidden = Boolean(verb) || throws || !form.fields.length || who.length !== 1;
    },
  });
  node.addEventListener("input", ({ target }) => (wrote ||= target.matches("textarea, [type=text]")));
  const page = {
    title: () => [who.length === 1 && who[0], form.label].filter(Boolean).join(", "),
    node,
    refresh: (changed) => changed.has("revision") && reform(),
    // A tap or two towards a throw is not worth a question.
    unsaved: () => (touched.size > 0 && (wrote || purpose.seq || (!throws && touched.size > 1)) ? { purpose, edits: step() } : null),
  };
  draw();
  return page;
}
