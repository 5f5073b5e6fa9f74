// A stack of pages over the chosen tab. A page is {title, node, refresh(changed)}.

import { toast } from "./dom.js";

const part = (id) => document.getElementById(id);
const EVERYTHING = { has: () => true };

let stack = [];
let onMove = () => {};

export const current = () => stack.at(-1);
export const root = () => stack[0];
export const whenMoved = (listener) => (onMove = listener);

function show() {
  const page = current();
  part("page").replaceChildren(page.node);
  part("back").hidden = stack.length < 2;
  // One spare entry lets the phone's own Back gesture leave a page.
  if (stack.length > 1 && !history.state) history.pushState("deep", "");
  page.refresh?.(EVERYTHING);
  onMove();
  part("page").scrollTop = page.scrolled ?? 0;
  (page.opener?.isConnected ? page.opener : part("title")).focus({ preventScroll: true });
}

export function openTab(page) {
  page.scrolled = page.opener = null;
  stack = [page];
  show();
}

export function open(page) {
  Object.assign(current(), { scrolled: part("page").scrollTop, opener: document.activeElement });
  stack.push(page);
  toast("");
  show();
}

/** Leaves this page, unless the reader has moved on already. */
export function leave(page = current()) {
  if (stack.length < 2 || page !== current()) return;
  stack.pop();
  show();
}

let homePage;
export const setHome = (page) => (homePage = page);
export const goHome = () => openTab(homePage);

part("back").addEventListener("click", () => leave());
addEventListener("popstate", () => leave());
addEventListener("keydown", ({ key }) => key === "Escape" && leave());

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
