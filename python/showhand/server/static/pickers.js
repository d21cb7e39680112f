// Choosing cards for an action. A picker calls `changed` with the cards chosen, in order.
import { card, el, fill } from "./dom.js";
import { count, words } from "./words.js";

const ROW_NAMES = ["Front (weakest)", "Middle", "Back (strongest)"];
const pick = (text, onclick) => el("button.pick", { onclick }, card(text));

function somePicker({ type, cards, min_cards: least, max_cards: most }, changed) {
  const chosen = new Set();
  const picks = cards.map((text, index) => pick(text, () => {
    if (!chosen.delete(index)) {
      if (most === 1) chosen.clear();
      chosen.add(index);
    }
    picks.forEach((node, place) => node.setAttribute("aria-pressed", chosen.has(place)));
    changed([...chosen].map((place) => cards[place]));
  }));
  const range = least === most ? "" : `${least} to `;
  const prompt = el("p", {}, `Choose ${range}${count(most, "card")} to ${words(type)}`);
  return el("div.wide.picker", { data: { for: type } }, prompt, picks);
}

function rowPicker({ cards, rows }, changed) {
  const node = el("div.wide.picker");
  const slots = cards.map(() => null);
  const put = (place, text) => {
    slots[place] = text;
    draw();
    changed(slots.filter(Boolean));
  };
  const draw = () => {
    const placed = slots.map((text, place) =>
      (text ? pick(text, () => put(place, null)) : el("span.slot")));
    const loose = cards.filter((text) => !slots.includes(text));
    fill(node,
      el("p", {}, "Tap a card to put it in the first free place, or to take it back"),
      el("div.loose", {}, loose.map((text) => pick(text, () => put(slots.indexOf(null), text)))),
      el("div.rows", {}, rows.map((size, row) =>
        el("div", {}, placed.splice(0, size), el("small", {}, ROW_NAMES[row])))));
  };
  draw();
  return node;
}

export const picker = (kind, changed) => (kind.rows ? rowPicker : somePicker)(kind, changed);
