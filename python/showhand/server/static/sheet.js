// A panel over the felt, for a question or a past ending. It leaves the hand and controls free.
import { $, button, el, fill } from "./dom.js";
import { say } from "./words.js";

let dismiss = () => {};
export const closeSheet = () => dismiss();

// Resolves to whether `yes` was pressed. A sheet gives way to the next.
export function sheet(content, yes) {
  dismiss();
  return new Promise((resolve) => {
    const node = $("#sheet");
    const close = (answer) => {
      node.hidden = true;
      resolve(answer);
    };
    dismiss = () => close(false);
    fill(node, el("div.scroll", {}, content), el("div.buttons", {},
      button(say(yes ? "table.back" : "table.close"), dismiss, { id: "dismiss" }),
      yes && button(yes, () => close(true), { id: "confirm" })));
    node.hidden = false;
    node.dataset.asking = Boolean(yes);
  });
}

export const confirmed = (question, yes) => sheet(el("p", {}, question), yes);
