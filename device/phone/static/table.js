// The home page: what the table waits for or last did, which stays in sight, and everybody's card.

import { button, fill, h, named } from "./dom.js";
import { canShow, itemButton } from "./items.js";
import { routes } from "./pages.js";
import { badges, details, notice, secretMark, section, tracks } from "./parts.js";
import { waitingCard } from "./waiting.js";
import { view } from "./wire.js";

function latestCard({ result, after, undo }) {
  if (!result) return null;
  const offers = after.filter((item) => canShow(item) && item.key !== "redo");
  return h(
    `section.stage.${result.tone}`,
    { "aria-label": "Last result" },
    h("p.about", null, result.title, !view.who && secretMark(result.secret)),
    h(`h2.headline.${result.tone === "neutral" ? "" : "mark"}`, null, result.headline),
    details(result),
    h("div.buttons", null, offers.map((item, place) => itemButton(item, place ? "" : "primary")), undo.map((item) => itemButton(item))),
  );
}

function card(shown) {
  const tag = [shown.name === view.who && "You", shown.has_turn && "Their turn", shown.out].filter(Boolean);
  return h(
    `li.card.${shown.out ? "out" : ""}.${shown.has_turn ? "lit" : ""}`,
    null,
    h("h3", null, button(named(shown.name), () => routes.menu({ who: shown.name }), "plain"), tag.map((text) => h("span.tag", null, text))),
    tracks(shown),
    badges(shown),
  );
}

function cards() {
  const group = (heading, members) => members.length > 0 && section(heading, h("ul.cards", null, members.map(card)));
  const buttons = (items) => h("div.buttons", null, items.map((item) => itemButton(item)));
  return [
    view.fight && h("ol.order", null, view.fight.cards.map(({ name, has_turn }) => h("li", { "aria-current": has_turn && "step" }, named(name)))),
    buttons(view.buttons.shortcuts),
    group("The party", view.party.filter((each) => !each.foe)) || notice("Nobody is at the table yet", h("p", null, "Make the first character.")),
    group("Foes and others", view.party.filter((each) => each.foe)),
    buttons(view.buttons.add),
  ];
}

export function tablePage() {
  const [stage, roster] = [h("div.staged"), h("div.roster")];
  let staged;
  return {
    title: () => view.head.name,
    node: h("div.home", null, stage, roster),
    refresh(changed) {
      // Faces that are half typed must outlive any other change.
      const subject = JSON.stringify([view.waiting && view.seen.prompt, view.waiting ?? view.latest]);
      if (subject !== staged) fill(stage, view.waiting ? waitingCard(view.waiting, stage.firstChild) : latestCard(view.latest));
      staged = subject;
      if (["party", "fight", "buttons", "who"].some((name) => changed.has(name))) fill(roster, cards());
    },
  };
}
