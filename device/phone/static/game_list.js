// The table's own games: the files on the box, the drafts on this phone, and the ways to begin another.

import { openNew } from "./campaigns.js";
import { confirmed } from "./dialog.js";
import { button, fill, h, named, saveToPhone, toast } from "./dom.js";
import { fileText } from "./file_text.js";
import { openEditor } from "./game_editor.js";
import { drafts, dropDraft, post, titleIn } from "./game_store.js";
import { oneAtATime, open } from "./pages.js";
import { notice, section } from "./parts.js";
import { openUpdates } from "./updates.js";
import { ask, freshKey, view } from "./wire.js";

const LARGEST_FILE = 2_000_000; // bytes; the box counts the characters
const FIRST_LINES = `title: My game
sheet:
  stats: {body: 0, mind: 0}
  harm: 0..6
actions:
  test:
    options: {stat: stats}
    throw: 2d6 + stat
    outcomes:
      success: total >= 7
      failure: {do: harm += 1}
  rest:
    do: harm -= 2
`;

const fresh = (text, file = "", version = "") => ({ id: `${Date.now()}-${freshKey()}`, text, file, version });

async function withText(name, use) {
  const found = await post({ ask: "read", name });
  if (found.error) toast(found.error, "bad");
  else use(found);
}

function edit(name) {
  const begun = drafts().find(({ file }) => file === name);
  return begun ? openEditor(begun) : withText(name, ({ text, version }) => openEditor(fresh(text, name, version), text));
}

/** It keeps its name, by which another file may extend it. */
async function upload(file) {
  if (file.size > LARGEST_FILE) return toast(`${file.name} is too large to be a game file`, "bad");
  const text = await fileText(file);
  if (text !== null) openEditor(fresh(text, file.name.replace(/(\.ya?ml)?\.txt$/i, ".yaml")));
}

const action = (verb, name, act) => button(verb, act, "", { "aria-label": `${verb} ${name}` });

function draftCard(draft, reload) {
  const title = titleIn(draft.text) || draft.file || "A game with no title";
  async function discard() {
    if (await confirmed(`Discard the draft of ${title}?`, "It has not been saved on the box.", "Discard", "Keep it")) dropDraft(draft);
    reload();
  }
  const buttons = [action("Continue", title, () => openEditor(draft)), action("Discard", title, discard)];
  return h("li.card.out", null, h("h3", null, named(title)), h("p.quiet", null, draft.version ? `Changes to ${draft.file}` : "Never saved"), h("div.buttons", null, buttons));
}

function fileCard({ name, title, trouble }, games, reload) {
  async function remove() {
    if (!(await confirmed(`Remove ${name}?`, "Campaigns that play it keep their own copy.", "Remove", "Keep it"))) return;
    const { error } = await post({ ask: "remove", name });
    if (error) toast(error, "bad");
    reload();
  }
  const download = () => withText(name, ({ text }) => saveToPhone(new Blob([text], { type: "application/yaml" }), name));
  const buttons = [!trouble && action("Play", name, () => openNew(games, name)), action("Edit", name, () => edit(name)), action("Download", name, download), action("Remove", name, remove)];
  return h("li.card", null, h("h3", null, named(title)), h("p.quiet", null, name), trouble && h("p.mark.bad", null, trouble), h("div.buttons", null, buttons));
}

export function openGames() {
  const picker = h("input", { type: "file", hidden: true, onchange: () => picker.files.length && upload(picker.files[0]).finally(() => (picker.value = "")) });
  const begin = h("div.buttons", null, button("Write a new game", () => openEditor(fresh(FIRST_LINES), FIRST_LINES), "primary"), button("Upload a file", () => picker.click()), picker);
  const lists = h("div");
  const load = oneAtATime(async () => {
    const { games, error } = await ask({ ask: "campaigns" });
    if (error) return fill(lists, notice("The games cannot be read", h("p", null, error)));
    const [own, begun] = [games.filter((game) => game.own), drafts()];
    const copy = ({ name, title }) => button(title, () => withText(name, ({ text }) => openEditor(fresh(text), text)), "", { "aria-label": `Start from ${title}` });
    fill(
      lists,
      begun.length > 0 && section("Drafts on this phone", h("ul.cards", null, begun.map((draft) => draftCard(draft, load)))),
      own.length > 0 && section("On the box", h("ul.cards", null, own.map((game) => fileCard(game, games, load))), view.head && h("div.buttons", null, button("Update the campaign's game…", () => openUpdates()))),
      section("Start from a copy of", h("div.menu", null, games.filter((game) => !game.trouble).map(copy))),
    );
  });
  open({ title: () => "Your own games", node: h("div", null, begin, lists), refresh: (changed) => changed.has("page") && load() });
}
