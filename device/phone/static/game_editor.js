// Typing a game file. The box checks it at each pause, and this phone keeps whatever has not been saved.

import { openNew } from "./campaigns.js";
import { codeBox } from "./code_box.js";
import { overlay } from "./dialog.js";
import { button, fill, h, toast } from "./dom.js";
import { drafts, dropDraft, keepDraft, post, titleIn } from "./game_store.js";
import { trialPane } from "./game_trial.js";
import { keep, recall } from "./kept.js";
import { current, oneAtATime, open } from "./pages.js";
import { openUpdates } from "./updates.js";
import { ask, view } from "./wire.js";

const PAUSE_MS = 400;
const RETRY_MS = 2000;

// A reload, or a phone that puts the tab to sleep, comes back to the editor.
const noteEditing = (leaving) => keep("editing", leaving && current()?.draft?.id);
addEventListener("pagehide", () => noteEditing(true));
addEventListener("visibilitychange", () => noteEditing(document.hidden));

export function resumeDraft() {
  const draft = drafts().find(({ id }) => id === recall("editing"));
  keep("editing", null);
  if (draft) openEditor(draft);
}

/** Each answer is [label, what it does]. The first is the safe one. */
function offer(heading, text, answers) {
  const buttons = answers.filter(Boolean).map(([label, act], place) => button(label, () => (close(), act?.()), place ? "" : "primary"));
  const close = overlay(heading, h("div", null, h("h2", null, heading), text && h("p", null, text), h("div.buttons", null, buttons)));
}

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** `saved` is the text that needs no draft. */
export function openEditor(draft, saved = null) {
  const code = codeBox(draft.text, "Game file");
  const status = h("div.findings", { role: "status" }, h("p.quiet", null, "Checking…"));
  const named = () => draft.file || titleIn(draft.text) || "game";
  let [sound, pause, safe] = [null, null, true];
  const trial = trialPane(() => sound);
  draft.text = code.input.value;
  if (saved !== null) saved = draft.text;

  function keepUnsaved() {
    if (draft.text === saved) dropDraft(draft);
    safe = draft.text === saved || keepDraft(draft);
  }

  function later(wait) {
    clearTimeout(pause);
    pause = setTimeout(() => page.node.isConnected && check(), wait);
  }

  const check = oneAtATime(async () => {
    const source = { text: draft.text, file: named() };
    const { findings = [], error, lost, title, actions, examples } = await post({ ask: "check", ...source });
    if (source.text !== draft.text) return;
    const finding = ({ line, message }) => button([h("b", null, `Line ${line}: `), message], () => (turnTo(false), code.goTo(line)), "plain.mark.bad");
    const facts = actions && [counted(actions.length, "action"), examples && `${counted(examples, "example")} played`].filter(Boolean).join(", ");
    status.classList.remove("stale");
    fill(
      status,
      !safe && h("p.mark.warn", null, "This browser cannot keep a draft, so save often"),
      error ? h("p.mark.warn", null, error) : findings.length ? findings.map(finding) : h("p.mark.good", null, `No mistakes in ${title}: ${facts}`),
    );
    code.mark(findings.map(({ line }) => line));
    sound = source;
    trial.show(actions ?? null);
    if (lost) later(RETRY_MS);
  });

  code.input.addEventListener("input", () => {
    draft.text = code.input.value;
    keepUnsaved();
    status.classList.add("stale");
    later(PAUSE_MS);
  });

  async function save(file = named(), version = draft.version) {
    const { text } = draft;
    saver.disabled = true;
    const reply = await post({ ask: "save", text, file, version });
    if (reply.error) toast(`${reply.error}. Nothing was saved`, "bad");
    else if (reply.clash) askToReplace(reply.clash);
    else {
      Object.assign(draft, { file: reply.file, version: reply.version });
      saved = text;
      keepUnsaved();
      await offerToPlay();
    }
    saver.disabled = false;
  }

  function askToReplace({ file, version, other }) {
    const why = draft.file ? `${file} has been changed since you opened it` : `${file} is on the box already`;
    offer(why, "Replacing it changes no campaign until you update that campaign.", [[`Save as ${other}`, () => save(other, "")], ["Replace it", () => save(file, version)], ["Go back"]]);
  }

  async function offerToPlay() {
    toast(`Saved as ${draft.file}`, "good");
    const { games } = await ask({ ask: "campaigns" });
    const game = games?.find(({ name }) => name === draft.file);
    const { updates } = view.head && game && !game.trouble ? await ask({ ask: "updates" }) : {};
    if (!game || current() !== page || draft.text !== saved) return;
    if (game.trouble) return toast(`Saved as ${draft.file}. It can be played once its mistakes are mended`, "warn");
    const fits = view.head && updates?.some(([{ name }]) => name === game.name);
    toast("");
    offer(`Saved as ${draft.file}`, fits && `${view.head.name} keeps its rules until you update it.`, [
      ["Keep editing"],
      fits && ["Update the campaign…", () => openUpdates(game.name)],
      ["Start a campaign…", () => openNew(games, game.name)],
    ]);
  }

  function turnTo(trying) {
    page.node.classList.toggle("trying", trying);
    turner.textContent = trying ? "Edit" : "Try it";
    trial.look();
  }

  const indenter = (sign, label, inwards) => button(sign, () => code.indent(inwards), "small.indent", { "aria-label": label, onpointerdown: (press) => press.preventDefault() });
  const turner = button("Try it", () => turnTo(!page.node.classList.contains("trying")), "turn");
  const saver = button("Save", () => save(), "primary");
  const foot = h("div.foot", null, status, h("div.buttons", null, indenter("«", "Indent less", false), indenter("»", "Indent more", true), turner, saver));
  const page = {
    title: () => draft.file || "A new game",
    node: h("div.game-editor", null, h("div.source", null, code.node), trial.node, foot),
    draft,
    refresh: (changed) => changed.has("page") && check(),
    unsaved: () => (safe ? null : {}),
  };
  keepUnsaved();
  open(page);
}
