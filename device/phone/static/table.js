// The home page: what the table waits for or last did, which stays in sight, and everybody's row.

import { button, fill, h } from "./dom.js";
import { canShow, itemButton } from "./items.js";
import { routes } from "./pages.js";
import { details, lines, secretMark } from "./parts.js";
import { roster } from "./roster.js";
import { waitingCard } from "./waiting.js";
import { ask, line, view } from "./wire.js";

const resultParts = (result) => [
  h("p.about", null, result.title, !view.who && secretMark(result.secret)),
  h(`h2.headline.${result.tone === "neutral" ? "" : "mark"}`, null, result.headline),
  h("div.details", null, details(result)),
];

/** It stands in for the last result until something happens, so it never has to be tapped away. */
const lastTimeParts = ({ title, sections, close }) => [
  h("p.about", null, "Last time"),
  h("h2.headline", null, title),
  h("div.details", null, sections.map(([heading, told]) => [h("h3", null, heading), lines(told)]), h("div.buttons", null, button("The whole recap", routes.recap), button("Hide", close))),
];

/** In a fight a phone shows it folded, at one height, so that no row moves under a finger. */
function latestCard({ result, after, undo }, lastTime) {
  if (!result) return null;
  const offers = after.filter((item) => canShow(item) && item.key !== "redo" && item.key !== view.buttons.next?.key);
  const why = button("More", () => why.setAttribute("aria-expanded", node.classList.toggle("open")), "plain.unfold", { "aria-expanded": "false" });
  const node = h(
    `section.stage.latest.${lastTime ? "neutral.last-time" : result.tone}`,
    { "aria-label": lastTime ? "Last time" : "Last result" },
    why,
    lastTime ? lastTimeParts(lastTime) : resultParts(result),
    h("div.actions", null, h("div.buttons", null, offers.map((item, place) => itemButton(item, item.word && !place ? "primary" : ""))), undo.map((item) => itemButton(item))),
  );
  return node;
}

export function tablePage() {
  const [stage, everybody] = [h("div.staged"), h("div.roster")];
  const node = h("div.home", null, stage, everybody);
  let [staged, lastTime, asked] = [null, null, false];

  /** When the page opens, and when it finds the box again after the evening has ended. */
  async function greet() {
    const [first, { revision }] = [!asked, view.seen];
    asked = true;
    const found = await ask({ ask: "last_time" });
    if (!found.sections || view.seen?.revision !== revision || !(first || found.over)) return;
    const show = (told) => ((lastTime = told), node.isConnected && page.refresh(new Set()));
    show({ ...found, revision, close: () => show(null) });
  }

  const page = {
    title: () => view.head.name,
    node,
    refresh(changed) {
      if (!asked || (changed.has("line") && !changed.has("page") && line.state === "live")) greet();
      if (lastTime?.revision !== view.seen.revision) lastTime = null;
      // Faces that are half typed must outlive any other change.
      const subject = JSON.stringify([view.waiting && view.seen.prompt, view.waiting ?? [view.latest, lastTime]]);
      if (subject !== staged) fill(stage, view.waiting ? waitingCard(view.waiting, stage.firstChild) : latestCard(view.latest, lastTime));
      staged = subject;
      node.classList.toggle("fighting", Boolean(view.fight) && !view.who);
      if (["party", "fight", "kept", "buttons", "bluetooth", "who"].some((name) => changed.has(name))) fill(everybody, roster());
    },
  };
  return page;
}
