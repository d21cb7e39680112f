// Controls built from the description of the legal actions.
import { button, el } from "./dom.js";
import { picker } from "./pickers.js";
import { capital, withSuits, words } from "./words.js";

const MOST_NAMED_VALUES = 5;

// A bet that opens a round, with no pot to size it by, starts from the last one.
let lastWager = 0;

function amount({ type, min, max, step = 1 }, view, go) {
  const slider = el("input", { type: "range", min, max, step, ariaLabel: "Amount" });
  const bet = view.bet ?? 0;
  const pot = view.pot + bet - (view.players?.[view.seat]?.bet ?? 0);
  const wager = type === "bet" && !pot;
  const main = go("", () => (wager ? (lastWager = +slider.value) : +slider.value));
  const verb = type !== "raise" ? words(type) : view.bet === 0 ? "bet" : "raise to";
  const set = (value) => {
    slider.value = value; // which keeps it within the range and on a step
    main.textContent = `${capital(verb)} ${slider.value}`;
  };
  slider.oninput = () => set(slider.value);
  set(wager && lastWager <= max ? lastWager : min);
  const nudge = (label, by, ariaLabel) =>
    button(label, () => set(+slider.value + by), { ariaLabel });
  const sizes = pot
    ? [["½ pot", bet + pot / 2], ["Pot", bet + pot], ["Max", max]]
    : [1, 5, 10, 25].map((times) => [min * times, min * times]).filter(([size]) => size <= max);
  const presets = sizes.map(([label, value]) => button(label, () => set(value)));
  const sizing = [nudge("−", -step, "Less"), slider, nudge("+", step, "More"), presets];
  return { buttons: [main], below: min < max && el("div.sizing", {}, sizing) };
}

function choices(kind, { view, seated }, go) {
  const { type, min, max, step = 1 } = kind;
  const few = type === "bid" && min != null && max - min < 5 * step;
  const values = few
    ? Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step)
    : kind.values;
  if (type === "compare" && values) {
    const rivals = values.map((value) => go(seated[value], () => value, { value }));
    const label = `Compare${kind.cost ? ` for ${kind.cost}` : ""} with`;
    return { below: el("div.rivals", {}, el("span", {}, label), rivals) };
  }
  if (values?.length > MOST_NAMED_VALUES) {
    const buttons = values.map((value) => go(withSuits(String(value)), () => value, { value }));
    const below = el("div.values", {}, el("small", {}, capital(words(type))), buttons);
    return { below, more: buttons };
  }
  if (values) {
    const label = (value) => `${words(type)} ${value}`;
    return { buttons: values.map((value) => go(label(value), () => value, { value })) };
  }
  if (min != null) return amount(kind, view, go);
  const more = ["double", "split"].includes(type) ? "+" : "";
  return { buttons: [go(words(type) + (kind.cost ? ` ${more}${kind.cost}` : ""))] };
}

function control(kind, state, play) {
  const { type } = kind;
  let cards;
  const go = (label, value, data) => button(type === "compare" ? label : capital(label),
    () => play({ type, value: value?.(), cards }),
    { data: { action: type, ...data } });
  const parts = choices(kind, state, go);
  if (!kind.cards) return parts;
  const choose = (chosen) => {
    cards = chosen;
    const fits = cards.length >= kind.min_cards && cards.length <= kind.max_cards;
    for (const node of parts.buttons ?? parts.more) node.disabled = !fits;
  };
  choose([]);
  return { ...parts, above: picker(kind, choose) };
}

export function controls(state, play) {
  const all = state.legal.map((kind) => control(kind, state, play));
  const each = (part) => all.map((parts) => parts[part]);
  return [each("above"), each("buttons"), el("div.wide.below", {}, each("below"))];
}
