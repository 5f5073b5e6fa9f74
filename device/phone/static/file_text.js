// The text of a file that someone has picked.

import { toast } from "./dom.js";

/** Null, once the reason has been shown, if some of its letters would be lost. */
export async function fileText(file) {
  const reader = new FileReader();
  await new Promise((done) => ((reader.onloadend = done), reader.readAsText(file)));
  if (reader.result !== null && !reader.result.includes("\ufffd")) return reader.result;
  toast(reader.error ? `${file.name} could not be read` : `${file.name} is not UTF-8 text. Save it as UTF-8, which Excel calls "CSV UTF-8"`, "bad");
  return null;
}
