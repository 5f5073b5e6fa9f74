// Asks the box for a form, and opens the page that suits it.

import { actionPage } from "./action.js";
import { toast } from "./dom.js";
import { editorPage } from "./editor.js";
import { current, open } from "./pages.js";
import { ask } from "./wire.js";

/** `purpose` has a `step` to begin, the `seq` of an entry to amend, or the `seen` of a throw to adjust. */
export async function openForm(purpose, edits = null) {
  const from = current();
  const form = await ask({ ask: "form", step: purpose.step, seq: purpose.seq });
  if (from !== current()) return;
  if (form.error) toast(form.error, "bad");
  else open((form.base ? editorPage : actionPage)(purpose, form, edits));
}
