// A question that must be answered before anything else is done.

import { button, h } from "./dom.js";

/** Shows these over the page, until the `close` that is returned is called, or Escape is pressed. */
export function overlay(label, children, onClose = () => {}) {
  const node = h("dialog", { "aria-label": label, onclose: () => (node.remove(), onClose()) }, children);
  node.addEventListener("click", ({ target }) => target === node && node.close());
  document.body.append(node);
  node.showModal();
  return () => node.close();
}

/** Resolves to true for `yes`. The safe answer has the focus. */
export function confirmed(heading, text, yes, no = "Go back") {
  return new Promise((resolve) => {
    const answer = (value) => () => (resolve(value), close());
    const buttons = h("div.buttons", null, button(no, answer(false), "primary"), button(yes, answer(true)));
    const close = overlay(heading, h("div", null, h("h2", null, heading), text && h("p", null, text), buttons), () => resolve(false));
  });
}

/** A closed one lingers in the page until the next frame. */
export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((node) => node.close());
