// Everybody at a glance, a row each: in the order of their turns during a fight, and otherwise as seated.

import { diceLink } from "./bluetooth.js";
import { button, h, named } from "./dom.js";
import { itemButton } from "./items.js";
import { counterChip, numbers } from "./numbers.js";
import { routes } from "./pages.js";
import { badges, notice, section } from "./parts.js";
import { view } from "./wire.js";

function row(card) {
  const tag = (!card.badges.length && card.out) || (card.has_turn && "Now") || (card.is_next && "Next") || (card.name === view.who && "You");
  return h(
    `li.row.${card.out ? "out" : ""}.${card.has_turn ? "lit" : ""}.${card.foe ? "foe" : ""}`,
    { "aria-current": card.has_turn && "step" },
    h("div.who", null, h("h3", null, card.foe && view.who ? named(card.name) : button(named(card.name), () => routes.menu({ who: card.name }), "plain"), tag && h("span.tag", null, tag)), badges(card)),
    numbers(card),
  );
}

const rows = (cards) => h("ol.rows", null, cards.map(row));
const group = (heading, cards) => cards.length > 0 && section(heading, rows(cards));
const buttons = (items) => h("div.buttons", null, items.map((item) => itemButton(item)));

export function roster() {
  const { fight, party, kept } = view;
  const counters = kept.counters.length > 0 && h("ul.numbers.tables", { "aria-label": "Counters and clocks" }, kept.counters.map((counter) => counterChip("", counter)));
  const notes = kept.notes.length > 0 && section("Notes", h("ul.notes", null, kept.notes.map(({ text, secret }) => h("li", null, text, secret && h("span.tag", null, "Secret")))));
  const everybody = fight
    ? [
        view.who && buttons(view.buttons.shortcuts),
        h("section", { "aria-label": `The fight, round ${fight.round}` }, rows(fight.cards)),
        counters,
        !view.who && buttons(view.buttons.shortcuts),
        group("Not in the fight", party.filter(({ name }) => !fight.cards.some((card) => card.name === name))),
      ]
    : [
        buttons(view.buttons.shortcuts),
        counters,
        group("The party", party.filter((card) => !card.foe)) || notice("Nobody is at the table yet", h("p", null, "Make the first character.")),
        group("Foes and others", party.filter((card) => card.foe)),
      ];
  return [everybody, buttons(view.buttons.add), notes, diceLink()];
}
