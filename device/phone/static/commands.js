// Sends what changes the table, one thing at a time and once for each tap, and always says what came of it.

import { confirmed } from "./dialog.js";
import { toast } from "./dom.js";
import { keep, recall } from "./kept.js";
import { ask, boxTime, freshKey, line, view } from "./wire.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;
const NOTICING_MS = 400; // a tap this soon after a change was aimed at what was there before
const SLOW_MS = 1000;

let sentAt = null;
let lastTap = null;
let spentTap = null;

// The box answers between the two halves of a double tap, so the second would hit whatever came next.
addEventListener(
  "click",
  (tap) => {
    const near = spentTap && Math.hypot(tap.clientX - spentTap.clientX, tap.clientY - spentTap.clientY) < FINGER_PX;
    if (near && tap.timeStamp - spentTap.timeStamp < DOUBLE_TAP_MS) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else [lastTap, spentTap] = [tap, null];
  },
  true,
);
addEventListener(
  "keydown",
  (press) => {
    if (press.key === "Enter" && press.repeat) press.preventDefault();
    if (press.key !== "Enter" && press.key !== " ") spentTap = null; // the keyboard has moved on
  },
  true,
);

let shown = []; // each `seen` of late, with when it came

export const noteSeen = () => (shown = [...shown.slice(-20), [performance.now(), view.seen]]);

/** The table as its reader has had time to see it. */
export const noticed = () => (shown.findLast(([at]) => performance.now() - at >= NOTICING_MS) ?? shown[0])?.[1] ?? view.seen;

async function send(message) {
  const { drops } = line;
  sentAt = performance.now();
  keep("unanswered", message);
  document.body.classList.add("busy");
  const reply = await ask(message);
  const slow = performance.now() - sentAt > SLOW_MS || line.drops !== drops;
  sentAt = null;
  keep("unanswered", null);
  document.body.classList.remove("busy");
  shown = [[-Infinity, view.seen]]; // its own doing needs no noticing
  return { ...reply, slow };
}

/** Resolves to the reply, or to null once the reason has been shown. `seen` is what the choice was based on. */
export async function command(what, seen = noticed()) {
  if (line.state !== "live") toast("Not connected, so that was not done", "bad");
  else if (sentAt !== null && performance.now() - sentAt > DOUBLE_TAP_MS) toast("Your last tap is still on its way, so this one was not done", "bad");
  if (line.state !== "live" || sentAt !== null) return null;
  spentTap = lastTap;
  const reply = await send({ ask: "do", id: freshKey(), at: boxTime(), command: { ...what, seen } });
  if (reply.kind === "busy" && !view.who) {
    const { prompt, given } = view.seen;
    const insists = await confirmed("Cancel that throw?", `${reply.error}. Whoever began it will be told.`, "Cancel it and go on", "Wait for it");
    return insists ? command({ ...what, displace: true }, { ...seen, prompt, given }) : null;
  }
  if (reply.error) toast(reply.kind === "busy" ? `${reply.error}. Try again after it` : reply.error, "bad");
  else toast(reply.slow ? "That was done" : "", "good");
  return reply.error ? null : reply;
}

/** The page may have been reloaded between a tap and its answer. */
export async function askAfterLastTap() {
  const message = recall("unanswered");
  if (!message) return;
  const { error } = await send(message);
  toast(error ?? "Your last tap was done", error ? "bad" : "good");
}
