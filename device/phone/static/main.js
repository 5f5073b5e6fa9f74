// The frame: its tabs, its title, the connection's state, and what a screen reader is told.

import { campaignsPage } from "./campaigns.js";
import { button, fill, h, speak } from "./dom.js";
import { historyPage } from "./history.js";
import { current, goHome, openTab, root, setHome, whenMoved } from "./pages.js";
import { notice } from "./parts.js";
import { gmPage } from "./roster.js";
import { tablePage } from "./table.js";
import { asked } from "./waiting.js";
import { line, start, view } from "./wire.js";

const part = (id) => document.getElementById(id);
const SCAN = "On the box, open Box, then Phones, and scan the code that it shows.";
const SHUT = { unpaired: "This phone has no link yet", revoked: "This link no longer works" };
const TROUBLE = {
  lost: "Not connected. What you see may be out of date. Trying again…",
  crowded: "Too many phones are using this link. Trying again…",
};

let tabs = [];

const only = (heading, text) => [["", { title: () => "Trayside", node: notice(heading, h("p", null, text)) }]];

function tabsNow() {
  if (line.state in SHUT) return only(SHUT[line.state], SCAN);
  if (!("who" in view)) return only("Looking for the box…", "This phone must be on the same Wi-Fi.");
  if (!view.head) return view.who ? only(`${view.who} is not at the table`, "Another campaign may be open. This page comes back by itself.") : [["Campaigns", campaignsPage()]];
  const everyones = [["Table", tablePage()], ["History", historyPage()]];
  return view.who ? everyones : [everyones[0], ["GM", gmPage()], everyones[1], ["Campaigns", campaignsPage()]];
}

function drawFrame() {
  const head = !(line.state in SHUT) && view.head;
  part("title").textContent = current().title();
  document.title = head ? `${current().title()} · Trayside` : "Trayside";
  part("subtitle").textContent = head ? [view.who || "GM", head.game, head.day && `Day ${head.day}`, head.secret && "Rolls are secret"].filter(Boolean).join(" · ") : "";
  const elsewhere = head && view.waiting && current() !== tabs[0][1];
  fill(part("elsewhere"), elsewhere && button(view.waiting.kind === "throw" ? "Dice due ›" : "Waiting ›", goHome));
}

function drawTabs() {
  const tab = ([label, page]) => button(label, () => openTab(page), "plain", { "aria-current": page === root() && "page" });
  fill(part("tabs"), tabs.length > 1 && tabs.map(tab));
}

function tell(changed) {
  const { waiting, latest } = view;
  if (waiting && changed.has("waiting")) speak([waiting.title, asked(waiting), waiting.warning].filter(Boolean).join(". "));
  else if (changed.has("latest") && latest?.undone) speak(`Undone: ${latest.undone}`);
  else if (changed.has("latest") && latest?.report) speak(`${latest.report.title}: ${latest.report.headline}`);
  else if (changed.has("waiting")) speak("Cancelled");
}

let footing;

function onChange(changed) {
  if (changed.has("line")) {
    part("connection").textContent = TROUBLE[line.state] ?? "";
    document.body.classList.toggle("adrift", line.state in TROUBLE);
  }
  // Pages survive a restart of the box, but not a change of campaign or of link.
  const now = JSON.stringify([line.state in SHUT && line.state, view.who, view.head?.shelf]);
  if (now !== footing) {
    footing = now;
    tabs = tabsNow();
    setHome(tabs[0][1]);
    return goHome();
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
