// The story so far, newest first. The GM can undo, and amend an earlier action.

import { openAmendment } from "./amend.js";
import { button, fill, h } from "./dom.js";
import { itemButton } from "./items.js";
import { oneAtATime, routes } from "./pages.js";
import { notice, told } from "./parts.js";
import { ask, view } from "./wire.js";

const row = (past) =>
  h(
    `li.card.report.${past.undone ? "out" : ""}.${past.evening ? "evening" : ""}`,
    null,
    past.items.length > 0 && button("Amend", () => openAmendment(past), "plain", { "aria-label": `Amend ${past.result.title}`, "data-key": past.seq }),
    told(past.result, past.undone && h("span.tag", null, past.amendment ? "Amendment undone" : "Undone")),
  );

export function historyPage() {
  const node = h("div");
  let cursors = []; // where each older page starts; a page is shown alone, so a long story costs no more
  let turns = false;
  const turnTo = (to) => () => {
    cursors = to;
    node.parentElement.scrollTop = 0;
    load();
  };
  const load = oneAtATime(async () => {
    const { history, error } = await ask({ ask: "history", before: cursors.at(-1), turns });
    if (!view.latest) return;
    if (error) return fill(node, notice("The history cannot be read", h("p", null, error)));
    fill(
      node,
      h("div.buttons", null, cursors.length ? button("Newer", turnTo(cursors.slice(0, -1))) : view.latest.undo.map((item) => itemButton(item)), button("Recap", routes.recap), (history.folded || turns) && button("Turns", () => ((turns = !turns), load()), "", { "aria-pressed": String(turns) })),
      history.entries.length ? h("ol.cards.story", null, history.entries.map(row)) : !history.folded && notice("Nothing has happened yet"),
      history.earlier && h("div.buttons", null, button("Older", turnTo([...cursors, history.earlier]))),
    );
  });
  function enter() {
    if (cursors.length) fill(node);
    cursors = [];
  }
  return { title: () => "History", node, enter, refresh: (changed) => changed.has("revision") && load() };
}
