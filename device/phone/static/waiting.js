// What the table waits for: dice, an answer, or the GM's word on an amendment.

import { command } from "./commands.js";
import { button, h, toast } from "./dom.js";
import { details, dice, dieName, odds, secretMark, warning } from "./parts.js";
import { view } from "./wire.js";

const handful = ({ count, sides }) => `${count}d${sides}`;

/** In a few words, for the headline and for a screen reader. */
export function asked(waiting) {
  if (waiting.kind === "question") return waiting.text;
  if (waiting.kind === "proposal") return "Confirm the amendment?";
  if (waiting.secret && view.who) return "A secret roll";
  if (waiting.kind === "gm") return "Waiting for an answer";
  if (!waiting.due.length) return `Waiting for ${waiting.whose}'s dice`;
  const other = waiting.whose && !waiting.title.startsWith(`${waiting.whose},`);
  return `${other ? `${waiting.whose} throws` : "Throw"} ${waiting.due.map(handful).join(" + ")}`;
}

function faceInput(sides, count, label, moveOn) {
  const most = sides * count;
  const input = h("input.face", {
    type: "number", inputmode: "numeric", min: count, max: most, "aria-label": label, "data-key": label,
    placeholder: dieName({ sides, count }),
    // A number that no further digit could follow is finished.
    oninput: () => input.validity.valid && input.value * 10 > most && moveOn(input),
  });
  return { input, face: () => ({ sides, count, value: Number(input.value) }) };
}

function typedFaces(due, cancel) {
  const singles = [];
  const nextDie = (input) => singles[singles.findIndex((each) => each.input === input) + 1]?.input.focus();
  const groups = due.map(({ count, sides, summed, purpose }) => {
    const each = Array.from({ length: count }, (_, place) =>
      faceInput(sides, 1, count > 1 ? `d${sides}, ${place + 1} of ${count}` : `d${sides}`, nextDie),
    );
    singles.push(...each);
    const sum = summed && count > 1 && faceInput(sides, count, `Sum of ${count}d${sides}`, () => {});
    const node = h(
      "div.faces",
      { role: "group", "aria-label": `${count}d${sides} ${purpose}` },
      each.map(({ input }) => input),
      sum && h("label.sum", null, "or their sum", sum.input),
    );
    return { node, typed: () => (sum && sum.input.value ? [sum] : each).filter(({ input }) => input.value) };
  });
  function enter(event) {
    event.preventDefault();
    const faces = groups.flatMap((group) => group.typed()).map(({ face }) => face());
    if (faces.length) command({ do: "give", faces });
    else toast("Type what the dice show first", "bad");
  }
  return h(
    "form.typed",
    { onsubmit: enter },
    h("p.quiet", null, "Throw in the tray, or type the faces here."),
    groups.map(({ node }) => node),
    h("div.buttons", null, h("button.primary", null, "Enter"), button("Roll for me", () => command({ do: "roll" })), cancel),
  );
}

export function waitingCard(waiting) {
  const cancel = (waiting.cancels || waiting.kind === "proposal") && button("Cancel", () => command({ do: "cancel" }));
  const answer = (label, yes) => button(label, () => command({ do: "answer", yes }), yes ? "primary" : "");
  const typing = waiting.kind === "throw" && waiting.replies;
  const purposes = [...new Set(waiting.due?.map((each) => each.purpose))].filter(Boolean).join(" and ");
  const why = [waiting.how, waiting.why].filter(Boolean).join(" · ") || purposes;
  return h(
    "section.stage.waiting",
    { "aria-label": "Waiting" },
    h("p.about", null, waiting.title, !view.who && secretMark(waiting.secret)),
    h("h2.headline", null, asked(waiting)),
    why && h("p.why", null, why),
    warning(waiting.warning),
    odds(waiting.odds),
    waiting.kind === "proposal" ? details(waiting) : dice(waiting.dice),
    typing
      ? typedFaces(waiting.due, cancel)
      : h(
          "div.buttons",
          null,
          waiting.kind === "question" && waiting.replies && [answer("Yes", true), answer("No", false)],
          waiting.kind === "proposal" && button("Confirm", () => command({ do: "confirm" }), "primary"),
          cancel,
        ),
  );
}
