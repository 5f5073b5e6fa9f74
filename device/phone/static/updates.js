// Taking up another version of the campaign's game, after seeing what that does to each sheet.

import { command } from "./commands.js";
import { button, fill, h, named } from "./dom.js";
import { finish, oneAtATime, open } from "./pages.js";
import { lines, notice } from "./parts.js";
import { ask } from "./wire.js";

/** With `only`, the name of a game, the others are left out. */
export function openUpdates(only) {
  function version([{ name, title, trouble }, { refusal, changes }]) {
    const update = async () => (await command({ do: "UpdateGame", game: name })) && finish(page, true);
    return h(
      "li.card",
      null,
      h("h3", null, named(title)),
      h("p.quiet", null, name),
      trouble || refusal ? h("p.mark.bad", null, trouble || refusal) : [lines(changes), h("div.buttons", null, button(`Play ${title} from now on`, update))],
    );
  }
  const node = h("div");
  const load = oneAtATime(async () => {
    const { updates: all, error } = await ask({ ask: "updates" });
    const updates = all?.filter(([{ name }]) => !only || name === only);
    const none = notice("No other version", h("p", null, error ?? "No other version of this game is on the box, and no game that extends it."));
    fill(node, updates?.length ? [h("p.quiet", null, "One undo takes an update back."), h("ul.cards.story", null, updates.map(version))] : none);
  });
  const page = { title: () => "Update the game", node, refresh: (changed) => changed.has("revision") && load() };
  open(page);
}
