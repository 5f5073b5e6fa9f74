// The story so far, newest first. The GM can undo, and amend an earlier action.

import { command } from "./commands.js";
import { button, fill, h } from "./dom.js";
import { control } from "./fields.js";
import { goHome, oneAtATime, open } from "./pages.js";
import { details, dieName, notice, secretMark, section } from "./parts.js";
import { undoButtons } from "./table.js";
import { ask, view } from "./wire.js";

const told = (entry) => [
  h("p.about", null, entry.title, !view.who && secretMark(entry.secret), entry.undone && h("span.tag", null, "Undone")),
  !entry.title.endsWith(entry.headline) && h(`h2.${entry.tone}.${entry.tone === "neutral" ? "" : "mark"}`, null, entry.headline),
  details(entry),
];

function openAmendment(entry) {
  const amend = async (change) => (await command({ do: "amend", seq: entry.seq, ...change })) && goHome();
  function correction(face, place) {
    const value = control({ kind: "number", low: face.count, high: face.count * face.sides, step: 1 }, face.value, `Die ${place + 1} (${dieName(face)})`);
    function submit(event) {
      event.preventDefault();
      amend({ place, value: value.get() });
    }
    return h("form.adder", { onsubmit: submit }, value.node, h("button", { "aria-label": `Correct die ${place + 1}` }, "Correct"));
  }
  const node = h(
    "div",
    null,
    h("div.card", null, told(entry)),
    h("p.quiet", null, "Later actions are played again with the same dice. You see the difference before anything changes."),
    entry.dice.length > 0 && section("A face was wrong", entry.dice.map(correction)),
    section("It never happened", h("div.buttons", null, button("Strike it out", () => amend({})))),
  );
  open({ title: () => "Amend", node });
}

function row(entry) {
  const amendable = !view.who && !entry.undone && !entry.amends;
  return h(
    `li.card.report.${entry.undone ? "out" : ""}`,
    null,
    amendable && button("Amend", () => openAmendment(entry), "plain", { "aria-label": `Amend ${entry.title}`, "data-key": entry.seq }),
    told(entry),
  );
}

export function historyPage() {
  const node = h("div");
  let cursors = []; // where each older page starts; a page is shown alone, so a long story costs no more
  const turnTo = (to) => () => {
    cursors = to;
    node.parentElement.scrollTop = 0;
    load();
  };
  const load = oneAtATime(async () => {
    const { entries, more, error } = await ask({ do: "history", before: cursors.at(-1) });
    if (!view.latest) return;
    if (error) return fill(node, notice("The history cannot be read", h("p", null, error)));
    fill(
      node,
      h("div.buttons", null, cursors.length ? button("Newer", turnTo(cursors.slice(0, -1))) : !view.who && undoButtons()),
      entries.length ? h("ol.cards.story", null, entries.map(row)) : notice("Nothing has happened yet"),
      more && h("div.buttons", null, button("Older", turnTo([...cursors, entries.at(-1).seq]))),
    );
  });
  return { title: () => "History", node, refresh: (changed) => changed.has("revision") && load() };
}
