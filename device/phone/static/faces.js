// Typing what the dice show. It is sent as it was typed, and the box reads it as it does the keypad.

import { command } from "./commands.js";
import { button, fill, h } from "./dom.js";

const FATE = -1;
const MOST_BOXES = 12;

const dieName = (sides) => (sides === FATE ? "dF" : `d${sides}`);
const textBox = (label, placeholder, more) =>
  h("input.face", { type: "text", inputmode: "numeric", autocomplete: "off", "aria-label": label, "data-key": label, placeholder, ...more });

/** One tap a die. */
function fateKeys({ count }, onFull) {
  const faces = [];
  const shown = h("output");
  const edit = (change) => () => {
    change();
    fill(shown, faces.join(" "));
    if (faces.length === count) onFull();
  };
  const keys = ["−", "0", "+"].map((face) => button(face, edit(() => faces.length < count && faces.push(face)), "small"));
  return { nodes: [keys, button("⌫", edit(() => faces.pop()), "small", { "aria-label": "Rub out" }), shown], text: () => faces.join(" ") };
}

function faceBoxes({ count, sides }, name, moveOn) {
  if (count > MOST_BOXES || sides === 100) {
    const box = textBox(count > 1 ? `Faces of ${name}` : name, count > 1 ? "Each face" : dieName(sides), { inputmode: "decimal" });
    box.classList.toggle("wide", count > 1);
    return { nodes: box, text: () => box.value };
  }
  const boxes = Array.from({ length: count }, (_, place) =>
    textBox(count > 1 ? `${name}, ${place + 1} of ${count}` : name, dieName(sides), {
      maxlength: String(sides).length,
      // A number that no further digit could follow is finished.
      oninput: ({ target }) => target.value && (target.value * 10 > sides || target.value === "0") && moveOn(target),
    }),
  );
  return { nodes: boxes, text: () => boxes.map((box) => box.value).join(" ") };
}

/** `seen()` is that of the request that these boxes were drawn for. */
export function facesForm({ due, places }, seen, ...buttons) {
  function moveOn(box) {
    const boxes = [...form.querySelectorAll(".faces > input")];
    boxes[boxes.indexOf(box) + 1]?.focus();
  }
  const handfuls = due.map((handful, at) => {
    const { count, sides, summed, counted } = handful;
    const name = dieName(sides) + (handful.name ? ` (${handful.name})` : "");
    const faces = sides === FATE ? fateKeys(handful, () => due.length === 1 && form.requestSubmit()) : faceBoxes(handful, name, moveOn);
    const total = count > 1 && (summed || counted) && textBox(`${counted ? "Successes" : "Sum"} of ${count}${name}`, "", { inputmode: sides !== FATE && "numeric" });
    const node = h(
      "div.faces",
      { role: "group", "aria-label": `${count}${name} ${handful.purpose}`, "data-place": places[at] },
      (handful.name || due.length > 1) && h("span.die-name", null, `${count}${name}`),
      faces.nodes,
      total && h("label.sum", null, counted ? "or successes" : "or their sum", total),
    );
    return { node, written: () => ({ place: places[at], faces: faces.text().trim(), total: total ? total.value : "" }) };
  });
  function enter(event) {
    event.preventDefault();
    command({ do: "TypeFaces", handfuls: handfuls.map((each) => each.written()).filter(({ faces, total }) => faces || total) }, seen());
  }
  const form = h(
    "form.typed",
    { onsubmit: enter },
    handfuls.map(({ node }) => node),
    h("div.buttons", null, h("button.primary", null, "Enter"), button("Roll for me", () => command({ do: "RollForMe" })), buttons),
  );
  return form;
}
