// The GM's shelf: switch, start or rename a campaign, and take or restore a backup.

import { command } from "./commands.js";
import { confirmed } from "./dialog.js";
import { button, fill, h, named, saveToPhone, toast } from "./dom.js";
import { control } from "./fields.js";
import { key } from "./link.js";
import { finish, goHome, oneAtATime, open, routes } from "./pages.js";
import { notice, section } from "./parts.js";
import { ask, freshKey, view } from "./wire.js";

const NAME = { kind: "text", hints: [], lines: false, prominent: true };
const NAMES_SHOWN = 6;

function formPage(title, controls, label, act) {
  async function submit(event) {
    event.preventDefault();
    if (await act(...controls.map((each) => each.get()))) finish(page);
  }
  const body = h("div.body", null, h("div.fields", null, controls.map((each) => each.node)));
  const page = { title: () => title, node: h("form.step", { onsubmit: submit }, body, h("div.foot.buttons", null, h("button.primary", null, label))) };
  open(page);
}

export function openNew(games, chosen = null) {
  const controls = [
    control({ kind: "choice", choices: games.map(({ name, title, trouble }) => ({ value: name, label: title, note: trouble })), prominent: true }, chosen, "Game"),
    control({ kind: "maybe", of: NAME, prominent: true }, null, "Name, if you like"),
    control({ kind: "flag" }, false, "Starter party"),
  ];
  formPage("New campaign", controls, "Start", (game, name, starter) =>
    command({ do: "NewCampaign", game, name: name ?? "", starter: starter && games.find((each) => each.name === game).has_party }),
  );
}

const openRename = () => formPage("Rename the campaign", [control(NAME, view.head.name, "Name")], "Rename", (name) => command({ do: "RenameCampaign", name: name ?? "" }));

async function transfer(saying, request, headers = {}) {
  toast(saying);
  try {
    const response = await fetch("/backup", { ...request, headers: { Authorization: `Bearer ${key}`, ...headers } });
    if (response.ok) return await response.blob();
    toast(await response.text(), "bad");
  } catch {
    toast("The backup did not get through. Check the connection and the file's size, and try again", "bad");
  }
  return null;
}

async function download(file) {
  const backup = await transfer("Checking and copying the campaign…", {});
  if (!backup) return;
  saveToPhone(backup, file.replace(/\.db$/, `-${new Date().toLocaleDateString("sv")}.db`));
  toast("The backup is on this phone", "good");
}

// A file that is sent again after a lost reply must not be shelved twice.
let unconfirmed = null;

async function restore(file) {
  const which = `${file.name} ${file.size} ${file.lastModified}`;
  if (unconfirmed?.which !== which) unconfirmed = { which, id: freshKey() };
  if (!(await transfer("Sending the backup…", { method: "POST", body: file }, { "Idempotency-Key": unconfirmed.id }))) return;
  unconfirmed = null;
  toast("Restored as a campaign of its own. Nothing was overwritten", "good");
}

const dated = (seconds) => new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });

function shelved({ file, name, game, people, actions, played, restored, trouble, open: isOpen }, reload) {
  const more = people.length > NAMES_SHOWN ? ` and ${people.length - NAMES_SHOWN} more` : "";
  const switchTo = async () => (await command({ do: "OpenCampaign", file })) && goHome();
  async function remove() {
    if (await confirmed(`Delete ${name}?`, "Its sheets, its history and its backups leave the box's list.", "Delete", "Keep it")) await command({ do: "DeleteCampaign", file });
    reload();
  }
  const facts = trouble ? [file] : [game, `${actions} ${actions === 1 ? "action" : "actions"}`, played && `last played ${dated(played)}`];
  return h(
    `li.card.${isOpen ? "lit" : ""}`,
    null,
    h("h3", null, named(name), isOpen && h("span.tag", null, "In play")),
    h("p.quiet", null, facts.filter(Boolean).join(" · ")),
    restored > 0 && h("p.mark.warn", null, `Restored from a backup on ${dated(restored)}`),
    trouble ? h("p.mark.bad", null, trouble) : people.length > 0 && h("p", null, people.slice(0, NAMES_SHOWN).join(", "), more),
    h(
      "div.buttons",
      null,
      isOpen
        ? [button("Download a backup", () => download(file)), button("Rename", openRename)]
        : [!trouble && button("Switch to it", switchTo, "", { "aria-label": `Switch to ${name}` }), button("Delete", remove, "", { "aria-label": `Delete ${name}` })],
    ),
  );
}

export function campaignsPage() {
  const node = h("div");
  const picker = h("input", { type: "file", hidden: true, onchange: picked });
  async function picked() {
    if (picker.files.length) await restore(picker.files[0]);
    picker.value = "";
    load();
  }
  const load = oneAtATime(async () => {
    const { campaigns, games, error } = await ask({ ask: "campaigns" });
    if (error) return fill(node, notice("The shelf cannot be read", h("p", null, error)));
    fill(
      node,
      !campaigns.length && notice("Welcome", h("p", null, "Start a campaign, or restore one from a backup.")),
      h("div.buttons", null, button("New campaign", () => openNew(games), view.head ? "" : "primary"), button("Restore a backup", () => picker.click()), button("Your own games", routes.games), picker),
      campaigns.length > 0 && section("On the box", h("ul.cards", null, campaigns.sort((one, other) => other.open - one.open).map((each) => shelved(each, load)))),
    );
  });
  return { title: () => "Campaigns", node, refresh: (changed) => changed.has("head") && load() };
}
