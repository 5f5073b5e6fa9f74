// Trying an action of the game that is being edited: its options, its odds, and a throw with made-up dice.

import { button, fill, h, same } from "./dom.js";
import { control } from "./fields.js";
import { fieldList } from "./form.js";
import { post } from "./game_store.js";
import { oneAtATime } from "./pages.js";
import { lines, odds, told, warning } from "./parts.js";
import { difference } from "./patch.js";

/** `source()` gives the {text, file} that was last found sound. `show` takes the game's actions, or null. */
export function trialPane(source) {
  const [chooser, people, sheetFields, options, outlook, sample] = Array.from({ length: 6 }, () => h("div"));
  const sheetFold = h("details.group", null, h("summary", null, "Their sheet"), sheetFields);
  const again = button("Throw made-up dice", () => ((throwing = true), look()), "primary");
  const form = h("form", { onsubmit: (event) => event.preventDefault() }, chooser, people, sheetFold, options, outlook, h("div.buttons", null, again), sample);
  const idle = h("p.quiet");
  outlook.setAttribute("aria-live", "polite");
  let [actions, action, who, given, sheet, throwing] = [null, "", [], {}, {}, false];
  const drawn = new Map();
  let values = {};
  let fields;

  /** A part is made anew only if its declaration has changed, so that it keeps what is being typed. */
  function draw(part, declared, make) {
    if (!same(drawn.get(part), declared)) fill(part, make());
    drawn.set(part, declared);
  }

  function pick(choices, value, label, onPick) {
    const picker = control({ kind: "choice", choices, prominent: true }, value, label);
    picker.node.addEventListener("input", () => onPick(picker.get()));
    return picker.node;
  }

  function drawSheet({ fields: specs, base }) {
    let mine = base;
    sheet = {};
    const edit = (name, value) => (sheet = difference(base, (mine = { ...mine, [name]: value })));
    return fieldList(specs.filter((spec) => !spec.quiet), (spec) => mine[spec.name], edit, { chips: false }).node;
  }

  function drawForm(found) {
    who = found.form.step.who ?? [];
    values = found.values;
    draw(people, [found.form.people, who], () => who.length > 0 && pick(found.form.people, who[0], "Who", (name) => ([who, sheet] = [[name], {}])));
    draw(options, [action, found.form.fields], () => {
      fields = fieldList(found.form.fields, (spec) => values[spec.name] ?? null, (name, value) => (given[name] = values[name] = value));
      return fields.node;
    });
    if (!options.querySelector(":invalid:focus")) fields.show();
  }

  const asked = () => structuredClone({ ask: "try", ...source(), step: { action, who, options: given }, sheet });

  const look = oneAtATime(async () => {
    if (!actions?.length || !form.offsetParent) return;
    const [ask, thrown] = [asked(), throwing];
    const found = await post({ ...ask, throw: thrown });
    if (!same(ask, asked())) return look();
    if (thrown) throwing = false;
    sheetFold.hidden = found.sheet === null;
    if (found.sheet) draw(sheetFields, [found.sheet.fields, found.sheet.base], () => drawSheet(found.sheet));
    if (!same(ask.sheet, sheet)) return look();
    if (found.form) drawForm(found);
    const forecast = found.forecast ?? {};
    const refusal = found.error || forecast.refusal;
    fill(outlook, refusal && h("p.mark.warn", null, refusal), warning(forecast.warning), forecast.headline && h("h3", null, forecast.headline), odds({ ...forecast, headline: "" }), lines(forecast.changes));
    again.textContent = forecast.throws === false ? "Try it" : "Throw made-up dice";
    fill(sample, found.sample && h("section.stage", { "aria-label": "One way that it might go" }, told(found.sample)));
    if (found.sample) sample.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("input", look);

  function show(now) {
    actions = now;
    form.hidden = !actions?.length;
    fill(idle, !actions ? "An action can be tried once the file has no mistakes." : actions.length ? "Nothing that is tried here is saved." : "The game has no actions yet.");
    if (form.hidden) return;
    if (!actions.some(([name]) => name === action)) [action, given] = [actions[0][0], {}];
    const choices = actions.map(([value, label]) => ({ value, label }));
    draw(chooser, actions, () => pick(choices, action, "Action", (name) => ([action, given] = [name, {}])));
    look();
  }

  show(null);
  return { node: h("section.trial", { "aria-label": "Try an action" }, idle, form), show, look };
}
