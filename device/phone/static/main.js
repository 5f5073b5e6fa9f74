// The frame: its tabs, its title, the connection's state, and what a screen reader is told.

import { fixLastFace, openAmendment } from "./amend.js";
import { campaignsPage } from "./campaigns.js";
import { openCharacter } from "./character.js";
import { askAfterLastTap, noteSeen } from "./commands.js";
import { closeDialogs } from "./dialog.js";
import { button, fill, h, speak } from "./dom.js";
import { resumeDraft } from "./game_editor.js";
import { openGames } from "./game_list.js";
import { gmPage } from "./gm.js";
import { historyPage } from "./history.js";
import { itemButton } from "./items.js";
import { keep, recall } from "./kept.js";
import { openForm } from "./open_form.js";
import { current, finishAny, goHome, openTab, root, routes, startOver, whenMoved } from "./pages.js";
import { notice } from "./parts.js";
import { openRecap } from "./recap.js";
import { tablePage } from "./table.js";
import { typingForm } from "./typing.js";
import { openUpdates } from "./updates.js";
import { line, start, view } from "./wire.js";

const part = (id) => document.getElementById(id);
const SCAN = "On the box, open Box, then Phones, and scan the code that it shows.";
const SHUT = { unpaired: "This phone has no link yet", revoked: "This link no longer works" };
const TROUBLE = {
  lost: "Not connected. What you see may be out of date. Trying again…",
  crowded: "Too many phones are using this link. Trying again…",
};

Object.assign(routes, { menu: openCharacter, fix: fixLastFace, update_game: () => openUpdates(), games: openGames, recap: openRecap });

let tabs = [];

const only = (heading, text, items = []) => [["", { title: () => "Trayside", node: notice(heading, [h("p", null, text), items.map((item) => itemButton(item, "primary"))]) }]];

function tabsNow() {
  if (line.state in SHUT) return only(SHUT[line.state], SCAN);
  if (!("who" in view)) return only("Looking for the box…", "This phone must be on the same Wi-Fi.");
  if (view.joining) return only("Welcome to the table", "Enter your character. This phone then plays for them.", view.joining);
  if (!view.head) return view.who ? only(`${view.who} is not at the table`, "Another campaign may be open. This page comes back by itself.") : [["Campaigns", campaignsPage()]];
  const everyones = [["Table", tablePage()], ["History", historyPage()]];
  return view.who ? everyones : [everyones[0], ["GM", gmPage()], everyones[1], ["Campaigns", campaignsPage()]];
}

function drawFrame() {
  const head = !(line.state in SHUT) && view.head;
  const { waiting } = view;
  part("title").textContent = current().title();
  document.title = head ? `${current().title()} · Trayside` : "Trayside";
  part("subtitle").textContent = head ? [view.who || "GM", head.game, head.day && `Day ${head.day}`, head.round && `Round ${head.round}`, head.secret && "Rolls are secret"].filter(Boolean).join(" · ") : "";
  const mine = waiting?.may_reply && view.who;
  const call = waiting?.kind === "throw" ? (mine ? "Your dice ›" : "Dice due ›") : mine ? "Your choice ›" : "Waiting ›";
  const atHome = current() === tabs[0][1];
  const turning = head && atHome && !waiting && view.buttons.next && itemButton(view.buttons.next);
  fill(part("elsewhere"), head && waiting && !atHome ? button(call, goHome, mine ? "primary" : "") : turning);
}

function drawTabs() {
  const tab = ([label, page]) => button(label, () => openTab(page), "plain", { "aria-current": page === root() && "page" });
  fill(part("tabs"), tabs.length > 1 && tabs.map(tab));
}

/** A word about one's throw stays until it has been read. */
function drawNotices() {
  const unread = (view.notices ?? []).filter(([number]) => !recall("read")?.includes(number));
  const read = () => (keep("read", view.notices.map(([number]) => number)), drawNotices());
  fill(part("notices"), unread.length > 0 && [h("div", null, unread.slice(-3).map(([, text]) => h("p", null, text))), button("OK", read)]);
}

function tell(changed) {
  const { waiting, latest } = view;
  if (waiting && changed.has("waiting")) speak([waiting.title, waiting.ask, waiting.warning].filter(Boolean).join(". "));
  else if (changed.has("latest") && latest?.result) speak(`${latest.result.title}: ${latest.result.headline}`);
  else if (changed.has("waiting")) speak("Cancelled");
  if (changed.has("prompt") && view.who && waiting?.may_reply && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
}

let footing;
let wasJoining;

function onChange(changed) {
  if (changed.has("seen")) noteSeen();
  if (changed.has("notices")) drawNotices();
  if (changed.has("typing")) fill(part("typing"), view.typing && typingForm(view.typing));
  if (changed.has("line")) {
    part("connection").textContent = TROUBLE[line.state] ?? "";
    document.body.classList.toggle("adrift", line.state in TROUBLE);
  }
  // Pages survive a restart of the box, but not a change of campaign or of link.
  const campaign = (!(line.state in SHUT) && (view.head || view.joining) && view.seen.campaign) || "";
  const now = JSON.stringify([line.state in SHUT && line.state, campaign || view.who, !view.joining]);
  if (now !== footing) {
    if (wasJoining && view.head) finishAny();
    [footing, wasJoining] = [now, view.joining];
    tabs = tabsNow();
    closeDialogs();
    const left = startOver(tabs[0][1], campaign);
    if (left?.past) openAmendment(left.past, left.atOnce, left.edits);
    else if (left?.purpose) openForm(left.purpose, left.edits);
    else if ("who" in view && !view.who && !(line.state in SHUT)) resumeDraft();
    return;
  }
  current().refresh?.(changed);
  drawFrame();
  tell(changed);
}

whenMoved(() => {
  drawFrame();
  drawTabs();
});
start(onChange);
askAfterLastTap();
