// A box to type YAML in, with line numbers and marked lines.
// Behind the text area lies an unseen copy of its text, a block to a line, which wraps just as it does.

import { h } from "./dom.js";

const INDENT = "  ";

/** A line goes on at the depth of the one before, and deeper after one that opens something. */
function indentAfter(line) {
  const depth = /^ *(- (?=\w+:))?/.exec(line)[0].length;
  return " ".repeat(depth) + (line.trimEnd().endsWith(":") ? INDENT : "");
}

export function codeBox(text, label) {
  const input = h("textarea", { "aria-label": label, autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "ltr" });
  const copy = h("div", { "aria-hidden": "true" });
  let lines = [];
  let marked = [];

  /** Only the lines that differ are made anew, so a long file keeps up with typing. */
  function follow() {
    const now = input.value.split("\n");
    const most = Math.min(now.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < most && now[head] === lines[head]) head++;
    while (head + tail < most && now.at(-1 - tail) === lines.at(-1 - tail)) tail++;
    const blocks = [...copy.children];
    const fresh = document.createDocumentFragment();
    for (const line of now.slice(head, now.length - tail)) fresh.append(h("div", null, line));
    copy.insertBefore(fresh, blocks[lines.length - tail] ?? null);
    blocks.slice(head, lines.length - tail).forEach((block) => block.remove());
    lines = now;
  }

  const lineStart = (place) => input.value.slice(0, place).lastIndexOf("\n") + 1;

  /** As if typed, so that the browser's own undo takes it back. */
  function type(typed) {
    input.focus({ preventScroll: true });
    document.execCommand(typed ? "insertText" : "delete", false, typed);
  }

  input.addEventListener("beforeinput", (typing) => {
    if (typing.inputType !== "insertLineBreak" || !typing.cancelable) return;
    const before = input.value.slice(lineStart(input.selectionStart), input.selectionStart);
    typing.preventDefault();
    type(`\n${indentAfter(before)}`);
  });
  input.addEventListener("input", follow);
  input.value = text;
  follow();

  return {
    node: h("div.code", null, copy, input),
    input,
    mark(numbers) {
      marked.forEach((block) => block.classList.remove("wrong"));
      marked = numbers.map((number) => copy.children[Math.min(number, lines.length) - 1]);
      marked.forEach((block) => block.classList.add("wrong"));
    },
    goTo(number) {
      const end = lines.slice(0, number).join("\n").length;
      input.setSelectionRange(end, end);
      input.focus({ preventScroll: true });
      copy.children[Math.min(number, lines.length) - 1].scrollIntoView({ block: "center" });
    },
    /** Moves the chosen lines in or out by one level. A phone's keyboard has no key for that. */
    indent(inwards) {
      const [start, end] = [input.selectionStart, input.selectionEnd];
      const [from, to] = [lineStart(start), `${input.value}\n`.indexOf("\n", Math.max(start, end - 1))];
      const was = input.value.slice(from, to);
      const now = inwards ? was.replace(/^/gm, INDENT) : was.replace(/^( {1,2}|\t)/gm, "");
      if (now === was) return;
      input.setSelectionRange(from, to);
      type(now);
      const last = Math.max(from, end + now.length - was.length);
      input.setSelectionRange(start === end ? last : from, last);
    },
  };
}
