// An amount for an action: typed, slid, nudged or preset.
import { button, el } from "./dom.js";
import { say } from "./words.js";

// A bet that opens a round, with no pot to size it by, starts from the last one.
const lastWagers = {};

// `go` makes the action's button, and `label` words it for an amount.
export function amount({ type, min, max, step = 1 }, state, label, go) {
  const ariaLabel = say("amount.label", { min, max });
  const limits = { min, max, step, ariaLabel };
  const typed = el("input", { type: "number", inputMode: "numeric", required: true, ...limits });
  const slider = el("input", { type: "range", ...limits, ariaLabel: say("amount.slider") });
  const place = state.places[state.seat];
  const bet = state.bet ?? 0;
  const pot = state.pot + Math.max(0, bet - place.bet);
  const isWager = !pot && place.stack != null;
  const main = go("", () => (isWager ? (lastWagers[type] = +typed.value) : +typed.value));
  // What is typed is never changed into another amount.
  typed.oninput = () => {
    slider.value = typed.value;
    main.disabled = !typed.validity.valid;
    main.textContent = main.disabled ? ariaLabel : label(+typed.value);
  };
  typed.onkeydown = ({ key, repeat }) => key === "Enter" && !repeat && main.click();
  const set = (value) => {
    slider.value = value; // which keeps it within the range and on a step
    typed.value = slider.value;
    typed.oninput();
  };
  slider.oninput = () => set(slider.value);
  set(isWager && lastWagers[type] <= max ? lastWagers[type] : min);
  const setter = (text, value, props) => button(text, () => set(value()), { repeats: true, ...props });
  const sizes = pot
    ? [[say("amount.half"), bet + pot / 2], [say("amount.pot"), bet + pot], [say("amount.max"), max]]
    : [5, 10, 25].map((times) => [min * times, min * times]).filter(([size]) => size <= max);
  const sizing = el("div.sizing", {},
    setter("−", () => +slider.value - step, { ariaLabel: say("amount.less") }),
    typed,
    setter("+", () => +slider.value + step, { ariaLabel: say("amount.more") }),
    slider,
    el("span.presets", {}, sizes.map(([text, value]) => setter(text, () => value))));
  return { buttons: [main], below: min < max && sizing };
}
