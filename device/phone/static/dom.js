// Builds elements. Strings only ever become text nodes, so a name can never become markup.

const shown = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("button.primary", {onclick}, "Throw"). Children that are false, null or empty are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...shown(children));
  return node;
}

export const button = (label, onclick, style = "", attributes = {}) =>
  h(`button.${style}`, { type: "button", onclick, ...attributes }, label);

/** A name in a sentence: right-to-left letters must not reorder what is around them. */
export const named = (name) => h("bdi", null, name);

const identity = (control) => control.dataset.key ?? control.getAttribute("aria-label") ?? control.textContent;

/** Replaces a node's children. The keyboard's focus stays on the same control, or else nearby. */
export function fill(node, ...children) {
  const focused = node !== document.activeElement && node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...shown(children));
  if (!focused) return;
  const twin = focused.isConnected
    ? focused
    : [...node.querySelectorAll(focused.tagName)].find((control) => identity(control) === identity(focused));
  if (!twin || twin.disabled) node.tabIndex = -1;
  (twin && !twin.disabled ? twin : node).focus({ preventScroll: true });
}

/** For a screen reader alone. */
export function speak(text) {
  document.getElementById("spoken").replaceChildren(h("span", null, text));
}

const READING_MS = 1000;
let fading;
let toldAt = 0;

/** A complaint stays until the next tap or key, so that it cannot be missed. */
export function toast(text, tone = "neutral") {
  const strip = document.getElementById("toast");
  clearTimeout(fading);
  toldAt = performance.now();
  fill(strip, text && h(`p.${tone}`, null, text));
  if (tone !== "bad") fading = setTimeout(() => fill(strip), 3500);
}

for (const input of ["pointerdown", "keydown"]) addEventListener(input, ({ timeStamp }) => timeStamp - toldAt > READING_MS && toast(""));

export function saveToPhone(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let ids = 0;
export const freshId = () => `part-${++ids}`;

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
