// An evening's recap, to read here or to share. It holds no secrets, unless the GM asks for those.

import { button, fill, h, saveToPhone, toast } from "./dom.js";
import { oneAtATime, open } from "./pages.js";
import { notice } from "./parts.js";
import { ask, view } from "./wire.js";

/** From a Node of device/phone/recap_page.py. */
function built(part) {
  if (typeof part === "string") return part;
  const node = h(part.tag, { class: part.classes }, part.children.map(built));
  if ("share" in part) node.style.setProperty("--share", part.share);
  return node;
}

/** The newer way to copy needs HTTPS, which a box on the table's own network does not have. */
function copy(text) {
  const put = (copying) => (copying.clipboardData.setData("text/plain", text), copying.preventDefault());
  const stand = h("textarea.unseen", { readonly: true, oncopy: put }, "Recap");
  document.body.append(stand);
  stand.select();
  const copied = document.execCommand("copy");
  stand.remove();
  toast(copied ? "Copied. Paste it into a message" : "This browser would not copy it. Save it instead", copied ? "good" : "bad");
}

export function openRecap() {
  const node = h("div");
  let [evening, secrets] = [null, false];
  const turnTo = (number) => () => ((evening = number), load());
  const load = oneAtATime(async () => {
    const { error, page, html, markdown, name, earlier, later } = await ask({ ask: "recap", evening, secrets });
    if (error) return fill(node, notice("The recap cannot be made", h("p", null, error)), evening && h("div.buttons", null, button("The last evening", turnTo(null))));
    const saver = (label, text, type, ending) => button(label, () => saveToPhone(new Blob([text], { type }), `${name}.${ending}`));
    fill(
      node,
      h("div.buttons", null, saver("Save as a page", html, "text/html", "html"), saver("Save as Markdown", markdown, "text/markdown", "md"), button("Copy as Markdown", () => copy(markdown)), !view.who && button("With secrets", () => ((secrets = !secrets), load()), "", { "aria-pressed": String(secrets) })),
      h("div.buttons", null, earlier && button(`‹ Evening ${earlier}`, turnTo(earlier)), later && button(`Evening ${later} ›`, turnTo(later))),
      built(page),
    );
  });
  fill(node, h("p.quiet", null, "Reading the story…"));
  open({ title: () => "Recap", node, refresh: (changed) => changed.has("revision") && load() });
}
