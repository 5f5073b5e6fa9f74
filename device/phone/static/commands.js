// Sends what changes the table, one thing at a time and once for each tap.

import { toast } from "./dom.js";
import { ask, line, view } from "./wire.js";

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

let busy = false;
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

/** Resolves to the reply, or to null once the reason has been shown. `seen` is what the choice was based on. */
export async function command(message, seen = view.seen) {
  if (line.state !== "live") {
    toast("Not connected, so that was not done", "bad");
    return null;
  }
  if (busy) return null;
  busy = true;
  spentTap = lastTap;
  document.body.classList.add("busy");
  const reply = await ask({ ...message, seen });
  busy = false;
  document.body.classList.remove("busy");
  toast(reply.error ?? "", "bad");
  return reply.error ? null : reply;
}

export const begin = (action, who = [], options = {}) => command({ do: "begin", step: { action, who, options } });
