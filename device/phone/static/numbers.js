// Numbers that are changed where they stand: a tap on the number, the amount, and a tap on what to do with it.

import { overlay } from "./dialog.js";
import { button, fill, h, named, toast } from "./dom.js";
import { begin } from "./items.js";
import { gauge, wheel } from "./parts.js";
import { ask, view } from "./wire.js";

async function change(who, which, typed) {
  const amount = typed && h("input.amount", { type: "number", inputmode: "numeric", min: 0, max: 1e9, placeholder: "1", "aria-label": "Amount", autofocus: true });
  const [title, buttons] = [h("h2", null, "…"), h("div.buttons")];
  const ways = () => ask({ ask: "number", who, which, amount: amount && amount.value !== "" ? Number(amount.value) : null });
  async function take(key) {
    if (!form.reportValidity()) return;
    const { change: now, seen, error } = await ways();
    const item = now?.items.find((each) => each.key === (key ?? now.items[0].key));
    if (!item || item.refusal) toast(error ?? item?.refusal ?? "It is that already", "bad");
    else if (await begin(item.step, seen)) close();
  }
  const form = h("form", { onsubmit: (event) => (event.preventDefault(), take()) }, title, amount, buttons);
  const close = overlay("Change a number", form); // at once, or the phone would not raise its keyboard
  const { change: first, error } = await ways();
  if (error) return close(), toast(error, "bad");
  fill(title, first.title);
  fill(buttons, first.items.map(({ key, label }, place) => button(label, () => take(key), typed && !place ? "primary" : "")));
}

/** The maximum is small, so that the value has room in a crowded row. */
const figure = (value, most) => h("b", null, String(value), most > 0 && h("small", null, `/${most}`));

function chip(label, onclick, style, ...parts) {
  return h("li", null, onclick ? button(parts, onclick, `number.${style}`, { "aria-label": label, "data-key": label.split(":")[0] }) : h(`div.number.${style}`, null, parts));
}

function trackChip(card, track, place) {
  const [shown, how] = [track.text || `${track.value}/${track.maximum}`, card.editing[place]];
  const onclick = how && (() => change(card.name, place, how === "typed"));
  return chip(`${card.name}, ${track.label}: ${shown}`, onclick, track.tone, h("small", null, track.label), track.text ? h("b", null, shown) : figure(track.value, track.maximum), gauge(track));
}

export function counterChip(who, { name, value, most, clock, secret, usual }) {
  const shown = most ? `${value}/${most}` : String(value);
  const onclick = (usual || !view.who) && (() => change(who, name, true));
  const words = [h("small", null, named(name), secret && " · secret"), figure(value, most)];
  return chip(`${who ? `${who}, ` : ""}${name}: ${shown}`, onclick, clock ? "neutral.clock" : "neutral", clock ? [wheel(value, most), h("span", null, words)] : words);
}

export const numbers = (card) =>
  card.tracks.length + card.counters.length > 0 &&
  h("ul.numbers", null, card.tracks.map((track, place) => trackChip(card, track, place)), card.counters.map((counter) => counterChip(card.name, counter)));
