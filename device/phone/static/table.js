// The home page: what the table waits for or last did, which stays in sight, and everybody's row.

import { button, fill, h } from "./dom.js";
import { canShow, itemButton } from "./items.js";
import { details, secretMark } from "./parts.js";
import { roster } from "./roster.js";
import { waitingCard } from "./waiting.js";
import { view } from "./wire.js";

/** In a fight a phone shows it folded, at one height, so that no row moves under a finger. */
function latestCard({ result, after, undo }) {
  if (!result) return null;
  const offers = after.filter((item) => canShow(item) && item.key !== "redo" && item.key !== view.buttons.next?.key);
  const why = button("More", () => why.setAttribute("aria-expanded", node.classList.toggle("open")), "plain.unfold", { "aria-expanded": "false" });
  const node = h(
    `section.stage.latest.${result.tone}`,
    { "aria-label": "Last result" },
    why,
    h("p.about", null, result.title, !view.who && secretMark(result.secret)),
    h(`h2.headline.${result.tone === "neutral" ? "" : "mark"}`, null, result.headline),
    h("div.details", null, details(result)),
    h("div.actions", null, h("div.buttons", null, offers.map((item, place) => itemButton(item, item.word && !place ? "primary" : ""))), undo.map((item) => itemButton(item))),
  );
  return node;
}

export function tablePage() {
  const [stage, everybody] = [h("div.staged"), h("div.roster")];
  const node = h("div.home", null, stage, everybody);
  let staged;
  return {
    title: () => view.head.name,
    node,
    refresh(changed) {
      // Faces that are half typed must outlive any other change.
      const subject = JSON.stringify([view.waiting && view.seen.prompt, view.waiting ?? view.latest]);
      if (subject !== staged) fill(stage, view.waiting ? waitingCard(view.waiting, stage.firstChild) : latestCard(view.latest));
      staged = subject;
      node.classList.toggle("fighting", Boolean(view.fight) && !view.who);
      if (["party", "fight", "kept", "buttons", "who"].some((name) => changed.has(name))) fill(everybody, roster());
    },
  };
}
