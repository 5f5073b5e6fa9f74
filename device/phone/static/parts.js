// The pieces that several pages show. Each tone has a shape of its own, so colour never stands alone.

import { h, named } from "./dom.js";

const MOST_PIPS = 8;

export const lines = (told) =>
  told?.length > 0 &&
  h("ul.lines", null, told.map(({ lead, text, tone }) => h(`li.${tone}`, null, lead && [h("b", null, named(lead)), /^\p{Ll}/u.test(text) ? " " : ": "], text)));

export const dieName = ({ sides, count }) => `${count > 1 ? count : ""}d${sides}`;

export const die = (face) => [h("small", null, dieName(face)), " ", h("b", null, String(face.value))];

export const dice = (faces) =>
  faces?.length > 0 && h("ul.dice", { "aria-label": "Dice" }, faces.map((face) => h("li.die", null, die(face))));

export const warning = (text) => text && h("p.warning.mark.bad", null, text);

export const secretMark = (secret) => secret && h("span.tag", null, "Secret");

function sized(node, share) {
  node.style.setProperty("--share", Math.max(0, Math.min(1, share)));
  return node;
}

export const odds = (chances) =>
  chances?.length > 0 &&
  h(
    "div.odds",
    null,
    h("div.spread", { "aria-hidden": "true" }, chances.map(({ share, tone }) => sized(h(`i.${tone}`), share))),
    h("ul", { "aria-label": "Odds" }, chances.map(({ label, text, tone }) => h(`li.mark.${tone}`, null, label, " ", h("b", null, text)))),
  );

function track({ label, value, maximum, text, tone }) {
  const pips = Array.from({ length: maximum <= MOST_PIPS ? maximum : 0 }, (_, place) => h(place < value ? "i.full" : "i"));
  return h(
    `li.track.${tone}`,
    null,
    h("span", null, label),
    " ",
    h("b", null, text || `${value}/${maximum}`),
    h(`span.gauge.${pips.length ? "pips" : ""}`, { "aria-hidden": "true" }, pips.length ? pips : sized(h("i.full"), value / maximum || 0)),
  );
}

export const tracks = (card) => card.tracks.length > 0 && h("ul.tracks", null, card.tracks.map(track));

export const badges = (card, explained = false) =>
  card.badges.length > 0 &&
  h(
    `ul.badges.${explained ? "explained" : ""}`,
    { "aria-label": "Conditions" },
    card.badges.map(({ text, tone, effect }) => h(`li.mark.${tone}`, null, h("b", null, text), explained && effect && [" ", h("span", null, effect)])),
  );

export const details = (report) => [dice(report.dice), lines(report.reasons), report.changes.length > 0 && h("div.changes", null, lines(report.changes))];

export const section = (heading, ...children) => h("section", null, h("h2", null, heading), children);

export const notice = (heading, ...children) => h("section.notice", null, h("h2", null, heading), children);
