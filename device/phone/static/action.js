// Setting up any action, with its odds shown as the options change.

import { openCharacter } from "./character.js";
import { command } from "./commands.js";
import { fill, h, named, same, toast } from "./dom.js";
import { openEditor } from "./editor.js";
import { chip, control } from "./fields.js";
import { fieldList, stepForm } from "./form.js";
import { current, goHome, oneAtATime, open } from "./pages.js";
import { ask, view } from "./wire.js";

export async function openAction(action, who = [], preset = {}) {
  const from = current();
  const form = await ask({ do: "form", action, who });
  if (from !== current()) return;
  if (form.error) toast(form.error, "bad");
  else if (form.edits) openEditor(action, who, form);
  else open(actionPage(action, who, form, preset));
}

function whoPicker(chosen, onPick) {
  const boxes = view.party.map(({ name }) => [name, h("input", { type: "checkbox", checked: chosen.includes(name) })]);
  const picked = () => onPick(boxes.filter(([, box]) => box.checked).map(([name]) => name));
  return h("fieldset", { oninput: picked }, h("legend", null, "Who"), h("div.chips", null, boxes.map(([name, box]) => chip(box, name))));
}

function actionPage(action, who, form, preset) {
  // Only what was chosen is sent. The rest is shown as the box implies it, from a weapon or a default.
  const given = { ...form.values, ...preset };
  const each = new Map();
  let implied = {};
  let fields;
  let members = [];

  const valueOf = (spec) => (spec.name in given ? given[spec.name] : spec.name in implied ? implied[spec.name] : (spec.default ?? null));
  const [options, exceptions] = [h("div"), h("div")];
  const go = h("button.primary", null, form.label);
  const stay = control({ kind: "flag" }, false, "Stay here afterwards, to do it again");
  stay.node.hidden = true;

  function member(name) {
    if (!each.has(name)) each.set(name, {});
    const own = each.get(name);
    const list = fieldList(form.fields, (spec) => (spec.name in own ? own[spec.name] : valueOf(spec)), (key, value) => (own[key] = value), { chips: false });
    return { list, node: h("details.group", null, h("summary", null, named(name)), list.node) };
  }

  function drawMembers() {
    members = exceptions.firstChild?.open ? who.map(member) : [];
    fill(exceptions.querySelector(".members") ?? h("div"), members.map(({ node }) => node));
  }

  function draw() {
    fields = fieldList(form.fields, valueOf, (name, value) => {
      given[name] = value;
      members.forEach(({ list }) => list.show());
    });
    fill(options, fields.node);
    const differs = h("details.group", { ontoggle: drawMembers, open: exceptions.firstChild?.open }, h("summary", null, "Different for someone"), h("div.members"));
    fill(exceptions, who.length > 1 && form.fields.length > 0 && differs);
  }

  const reform = oneAtATime(async () => {
    const fresh = await ask({ do: "form", action, who });
    if (!fresh.error && !same(fresh.fields, form.fields)) {
      form = fresh;
      for (const name of Object.keys(given)) if (!form.fields.some((spec) => spec.name === name)) delete given[name];
      draw();
    }
    look();
  });

  function step() {
    const own = who.length > 1 ? [...each].filter(([name]) => who.includes(name)) : [];
    return { action, who, options: { ...given }, each: structuredClone(Object.fromEntries(own)) };
  }

  async function onSubmit(seen) {
    const reply = await command({ do: "begin", step: step() }, seen);
    if (!reply || current() !== page) return;
    if (stay.get() && !view.waiting) return toast(view.latest.report.headline, "good");
    const [newcomer, ...others] = view.party.filter((card) => reply.joined.includes(card.name) && action === "add");
    goHome();
    if (!newcomer || others.length || newcomer.foe) return;
    openCharacter(newcomer.name);
    openAction("set", [newcomer.name]);
  }

  function pick(names) {
    who = names;
    implied = {};
    draw();
    reform();
  }

  const picker = form.who === "group" && !view.who && whoPicker(who, pick);
  const folded = picker && who.length === 1 ? h("details.group", null, h("summary", null, "With others"), picker) : null;
  const { node, look } = stepForm({
    step,
    body: [!folded && picker, options, folded, exceptions, stay.node],
    buttons: go,
    onSubmit,
    onPreview(found) {
      if (found.error || found.refusal) return;
      implied = found.implied;
      fields.show();
      go.textContent = found.throws ? "Throw" : form.label;
      stay.node.hidden = found.throws || !form.fields.length || form.who !== "one";
    },
  });
  const page = {
    title: () => [who.length === 1 && who[0], form.label].filter(Boolean).join(", "),
    node,
    refresh: (changed) => (changed.has("revision") ? reform() : changed.has("waiting") && look()),
  };
  draw();
  return page;
}
