// Where a game's text is kept: as a file on the box, and until then as a draft on this phone.

import { key } from "./link.js";

const PREFIX = "trayside-draft-";

/** Resolves to the reply, which has an `error` if the box said no. device/phone/game_protocol.py lists the asks. */
export async function post(ask) {
  try {
    const body = JSON.stringify(ask, (_, value) => value?.toWellFormed?.() ?? value);
    const response = await fetch("/games", { method: "POST", body, headers: { Authorization: `Bearer ${key}` } });
    return response.ok ? await response.json() : { error: await response.text() };
  } catch {
    return { error: "The box cannot be reached", lost: true };
  }
}

/** Each is {id, text, file, version}. `file` is empty until it is saved, and `version` is the one that was read. */
export function drafts() {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(PREFIX)).sort().map((name) => JSON.parse(localStorage.getItem(name)));
  } catch {
    return [];
  }
}

/** False if this browser keeps nothing, or has no room. */
export function keepDraft(draft) {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

export function dropDraft({ id }) {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {}
}

/** Good enough for a name, and found even in a broken file. */
export const titleIn = (text) => /^title *: *["']?(.*?)["']? *(?: #.*)?$/im.exec(text)?.[1].slice(0, 80) || "";
