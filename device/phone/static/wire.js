// The socket to the box, and the view that it keeps up to date.

import { key } from "./link.js";

const SILENCE_MS = 2500; // the box speaks every second
const RETRY_MS = 700;
const CLOSED = { 4401: "revoked", 4429: "crowded" };
const TOO_LARGE = 1009;

/** The sections of device/phone/sections.py, as the box last sent them. */
export const view = {};
/** `state` is connecting, live, lost, crowded, revoked or unpaired. */
export const line = { state: key ? "connecting" : "unpaired", drops: 0 };

const unanswered = new Map();
let socket, watchdog, listener, clockAhead;

/** The box's clock, in seconds. */
export const boxTime = () => Date.now() / 1000 + clockAhead;

/** `onChange` is given the names of the sections that changed, with "line" for the connection. */
export function start(onChange) {
  listener = onChange;
  if (key) connect();
  listener(new Set(["line"]));
  addEventListener("offline", () => socket && drop("lost"));
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`, ["trayside", key]);
  // Whatever got no reply is sent again with its id, and the box does it only once.
  socket.onopen = () => unanswered.forEach(({ text }) => socket.send(text));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => {
    if (code === TOO_LARGE) giveUp("That is more than the box takes at once");
    drop(CLOSED[code] ?? "lost");
  };
  expectWord(2 * SILENCE_MS);
}

function expectWord(within) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => drop("lost"), within);
}

function drop(state) {
  clearTimeout(watchdog);
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  line.drops += 1;
  if (state === "revoked") giveUp("This link has been revoked");
  else setTimeout(connect, state === "crowded" ? 4 * RETRY_MS : RETRY_MS);
  if (line.state === state) return;
  line.state = state;
  listener(new Set(["line"]));
}

function giveUp(error) {
  unanswered.forEach(({ resolve }) => resolve({ error }));
  unanswered.clear();
}

function receive(message) {
  expectWord(SILENCE_MS);
  if (!message.view) {
    unanswered.get(message.id)?.resolve(message);
    unanswered.delete(message.id);
    return;
  }
  clockAhead = message.clock - Date.now() / 1000;
  const news = Object.keys(message.view).filter((name) => JSON.stringify(view[name]) !== JSON.stringify(message.view[name]));
  const changed = new Set(news);
  if (changed.has("seen")) {
    const [was, now] = [view.seen, message.view.seen];
    if (was?.campaign !== now?.campaign || was?.revision !== now?.revision) changed.add("revision");
    if (was?.prompt !== now?.prompt) changed.add("prompt");
  }
  if (line.state !== "live") changed.add("line");
  line.state = "live";
  Object.assign(view, message.view);
  if (changed.size) listener(changed);
}

export const freshKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Resolves to the reply, which has an `error` if the box said no. */
export function ask(message) {
  const id = message.id ?? freshKey();
  // Half of an emoji, as left by cutting text short, is not valid JSON to the box.
  const text = JSON.stringify({ ...message, id }, (_, value) => value?.toWellFormed?.() ?? value);
  return new Promise((resolve) => {
    unanswered.set(id, { text, resolve });
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  });
}
