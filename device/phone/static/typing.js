// While the box is asking for a word, the GM's phone can type it.

import { h, toast } from "./dom.js";
import { ask } from "./wire.js";

export function typingForm({ prompt, title, text, longest }) {
  const input = h("input", { type: "text", id: "for-the-box", value: text, maxlength: longest, required: true, autocomplete: "off", dir: "auto" });
  async function send(event) {
    event.preventDefault();
    const { error } = await ask({ ask: "type", prompt, text: input.value });
    if (error) toast(error, "bad");
  }
  return h("form.adder", { onsubmit: send }, h("div.field", null, h("label", { for: input.id }, `Type for the box: ${title}`), input), h("button.primary", null, "Send"));
}
