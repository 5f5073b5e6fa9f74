// The home page: what the table waits for or last did, the turn order, and everybody's card.

import { openAction } from "./action.js";
import { openCharacter } from "./character.js";
import { begin, command } from "./commands.js";
import { button, fill, h, named } from "./dom.js";
import { badges, details, notice, secretMark, section, tracks } from "./parts.js";
import { addButtons } from "./roster.js";
import { waitingCard } from "./waiting.js";
import { view } from "./wire.js";

export const undoButtons = () => [
  button("Undo", () => command({ do: "undo" }), "", { disabled: !view.latest.report }),
  view.latest.undone && button("Redo", () => command({ do: "redo" })),
];

function latestCard({ report, offers, undone }) {
  if (!report && !undone) return null;
  return h(
    `section.stage.${report?.tone ?? "neutral"}`,
    { "aria-label": "Last result" },
    undone && h("p.undone", null, "Undone: ", h("s", null, undone)),
    report && [
      h("p.about", null, report.title, !view.who && secretMark(report.secret)),
      h(`h2.headline.${report.tone === "neutral" ? "" : "mark"}`, null, report.headline),
      details(report),
    ],
    h("div.buttons", null, offers.map(({ label, ...offer }) => button(label, () => command(offer), "primary")), !view.who && undoButtons()),
  );
}

function scene({ scene, turn }) {
  if (!scene) return null;
  return section(
    `Round ${scene.round}`,
    h("ol.order", null, scene.order.map((name) => h("li", { "aria-current": name === scene.turn && "step" }, named(name)))),
    h(
      "div.buttons",
      null,
      turn && button([named(turn.who[0]), `: ${turn.label}`], () => openAction(turn.action, turn.who)),
      !view.who && button("Next turn", () => begin("next_turn")),
    ),
  );
}

function shortcuts({ first, rest, secret }) {
  const who = view.who ? [view.who] : view.party.filter((card) => !card.foe && !card.out).map((card) => card.name);
  if (!who.length) return null;
  return h(
    "div.buttons.shortcuts",
    null,
    (view.who || first.group) && button(view.who ? first.label : `Group ${first.label.toLowerCase()}`, () => openAction(first.action, who)),
    button("Rest", () => openAction(rest.action, who, rest.options)),
    view.who
      ? button("All my actions", () => openCharacter(view.who))
      : button("Secret rolls", () => begin("secret", [], { on: !secret }), "", { "aria-pressed": String(secret) }),
  );
}

function card(shown) {
  const tag = [shown.name === view.who && "You", shown.name === view.head.scene?.turn && "Their turn"].filter(Boolean);
  return h(
    `li.card.${shown.out ? "out" : ""}.${tag.length ? "lit" : ""}`,
    null,
    h("h3", null, button(named(shown.name), () => openCharacter(shown.name), "plain"), tag.map((text) => h("span.tag", null, text))),
    tracks(shown),
    badges(shown),
  );
}

function cards() {
  const group = (heading, members) => members.length > 0 && section(heading, h("ul.cards", null, members.map(card)));
  const friends = view.party.filter((each) => !each.foe);
  return [
    group("The party", friends) || notice("Nobody is at the table yet", h("p", null, "Make the first character.")),
    group("Foes and others", view.party.filter((each) => each.foe)),
    !view.who && addButtons(),
  ];
}

export function tablePage() {
  const [stage, controls, party] = [h("div"), h("div"), h("div")];
  let staged;
  return {
    title: () => view.head.name,
    node: h("div", null, stage, controls, party),
    refresh(changed) {
      // Faces that are half typed must outlive any other change.
      const subject = JSON.stringify([view.waiting && view.seen.prompt, view.waiting ?? view.latest]);
      if (subject !== staged) fill(stage, view.waiting ? waitingCard(view.waiting) : latestCard(view.latest));
      staged = subject;
      if (!["head", "party", "who"].some((name) => changed.has(name))) return;
      fill(controls, scene(view.head), shortcuts(view.head));
      fill(party, cards());
    },
  };
}
