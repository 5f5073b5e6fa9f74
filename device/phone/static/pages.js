// A stack of pages over the chosen tab. A page is {title(), node, refresh(changed)}.
// It may also have enter(), for when its tab is chosen, and unsaved(), which gives its edits or null.

import { confirmed, dialogIsOpen } from "./dialog.js";
import { toast } from "./dom.js";
import { keep, recall } from "./kept.js";

const part = (id) => document.getElementById(id);
const EVERYTHING = { has: () => true };

let stack = [];
let onMove = () => {};
let campaign = "";

export const current = () => stack.at(-1);
export const root = () => stack[0];
export const whenMoved = (listener) => (onMove = listener);

/** Opens a page by the key that the box gives it. They are listed in main.js, so that none imports another. */
export const routes = Object.create(null);

function show() {
  const page = current();
  part("page").replaceChildren(page.node);
  part("back").hidden = stack.length < 2;
  spareEntry();
  page.refresh?.(EVERYTHING);
  onMove();
  part("page").scrollTop = page.scrolled ?? 0;
  (page.opener?.isConnected ? page.opener : part("title")).focus({ preventScroll: true });
}

/** It lets the phone's own Back gesture leave a page. */
const spareEntry = () => stack.length > 1 && !history.state && history.pushState("deep", "");

function showTab(page) {
  page.scrolled = page.opener = null;
  stack = [page];
  page.enter?.();
  show();
}

export function open(page) {
  Object.assign(current(), { scrolled: part("page").scrollTop, opener: document.activeElement });
  stack.push(page);
  toast("");
  show();
}

/** Leaves a page whose work is done, unless the reader has moved on already. */
export function finish(page, toHome = false) {
  if (stack.length < 2 || page !== current()) return;
  keep(`edits-${campaign}`, null);
  if (toHome) return showTab(homePage);
  stack.pop();
  show();
}

async function mayLeave() {
  if (current().unsaved?.() && !(await confirmed("Discard your changes?", "They have not been saved.", "Discard", "Keep editing"))) return false;
  keep(`edits-${campaign}`, null);
  return true;
}

async function back() {
  const page = current();
  if (stack.length > 1 && !dialogIsOpen() && (await mayLeave())) finish(page);
  spareEntry();
}

export const openTab = async (page) => (await mayLeave()) && showTab(page);

let homePage;
export const goHome = () => openTab(homePage);

/** Edits are kept with their campaign, and come back with it, even after a reload. */
export const keepEdits = () => campaign && keep(`edits-${campaign}`, current()?.unsaved?.());

/** For a form whose success moves its reader elsewhere before the reply comes. */
export const finishAny = () => finish(current());

/** Returns the edits that were left in this campaign, if any. */
export function startOver(home, inCampaign) {
  const interrupted = current()?.unsaved?.();
  if (interrupted) keepEdits();
  [homePage, campaign] = [home, inCampaign];
  showTab(home);
  if (interrupted) toast("The campaign was changed. Your unsaved edits come back when it does", "bad");
  return campaign && recall(`edits-${campaign}`);
}

part("back").addEventListener("click", back);
addEventListener("popstate", back);
addEventListener("keydown", (press) => {
  if (press.key !== "Escape" || dialogIsOpen()) return;
  press.preventDefault(); // or it would also close the question that it raises
  back();
});
addEventListener("input", keepEdits);

/** Wraps slow work so that calls made while it runs come to one more run afterwards. */
export function oneAtATime(work) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
