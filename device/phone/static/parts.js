// The pieces that several pages show. Each tone has a shape of its own, so colour never stands alone.

import { h, named } from "./dom.js";

const MOST_PIPS = 8;
let allOdds = false;

export const lines = (told) =>
  told?.length > 0 &&
  h("ul.lines", null, told.map(({ lead, text, tone }) => h(`li.${tone}`, null, lead && [h("b", null, named(lead)), /^\p{Ll}/u.test(text) ? " " : ": "], text)));

export const diceLabel = ({ owner, purpose }) => [owner, purpose].filter(Boolean).join(", ");

const die = ({ name, text }) => h("li.die", null, h("small", null, name), " ", h("b", null, text));

/** Where there are several groups, each says whose it is and what for. */
export const dice = (groups) =>
  groups.length > 0 &&
  h(
    "div.thrown",
    null,
    groups.map((group) => h("div", null, groups.length > 1 && h("small", null, named(diceLabel(group))), h("ul.dice", { "aria-label": diceLabel(group) || "Dice" }, group.dice.map(die)))),
  );

export const warning = (text) => text && h("p.warning.mark.bad", null, text);

export const secretMark = (secret) => secret && h("span.tag", null, "Secret");

function sized(node, share) {
  node.style.setProperty("--share", Math.max(0, Math.min(1, share)));
  return node;
}

/** The one figure that matters is large, and the rest is there on request. */
export function odds({ headline, odds: chances, members }) {
  if (members?.length) return h("ul.odds.members", { "aria-label": "Odds" }, members.map(([name, text]) => h("li", null, named(name), " ", h("b", null, text))));
  if (!chances?.length) return null;
  const spread = h("div.spread", { "aria-hidden": "true" }, chances.map(({ share, tone }) => sized(h(`i.${tone}`), share)));
  const all = h("ul", { "aria-label": "Odds" }, chances.map(({ label, text, tone }) => h(`li.mark.${tone}`, null, label, " ", h("b", null, text))));
  if (!headline) return h("div.odds", null, spread, all);
  return h("details.odds", { open: allOdds, ontoggle: ({ target }) => (allOdds = target.open) }, h("summary", null, h("b", null, headline), spread), all);
}

export function gauge({ value, maximum }) {
  const pips = Array.from({ length: maximum <= MOST_PIPS ? maximum : 0 }, (_, place) => h(place < value ? "i.full" : "i"));
  return h(`span.gauge.${pips.length ? "pips" : ""}`, { "aria-hidden": "true" }, pips.length ? pips : sized(h("i.full"), value / maximum || 0));
}

export function wheel(value, most) {
  const node = sized(h("span.wheel", { "aria-hidden": "true" }), value / most);
  node.style.setProperty("--segments", most);
  return node;
}

export const badges = (card, explained = false) =>
  card.badges.length > 0 &&
  h(
    `ul.badges.${explained ? "explained" : ""}`,
    { "aria-label": "Conditions" },
    card.badges.map(({ text, tone, effect }) => h(`li.mark.${tone}`, null, h("b", null, text), explained && effect && [" ", h("span", null, effect)])),
  );

export const details = (report) => [dice(report.dice), lines(report.reasons), report.changes.length > 0 && h("div.changes", null, lines(report.changes))];

export const told = (result, tag) => [
  h("p.about", null, result.title, secretMark(result.secret && !result.veiled), tag),
  result.headline && h(`h2.${result.tone}.${result.tone === "neutral" ? "" : "mark"}`, null, result.headline),
  details(result),
];

export const section = (heading, ...children) => h("section", null, h("h2", null, heading), children);

export const notice = (heading, ...children) => h("section.notice", null, h("h2", null, heading), children);
