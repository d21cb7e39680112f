// The form for a new table.
import { api, button, el, fill } from "./dom.js";
import { capital, title, spaced as words } from "./words.js";

const field = (label, input) => el("label", {}, label, input);
const number = (id, value, max) => el("input", { id, type: "number", value, min: 1, max });

function rule([name, usual]) {
  const placeholder = typeof usual === "object" && usual ? JSON.stringify(usual) : usual ?? "";
  const props = typeof usual === "boolean"
    ? { type: "checkbox", defaultChecked: usual }
    : { placeholder };
  return field(capital(words(name)), el("input", { name, ...props }));
}

function read({ type, checked, value }) {
  if (type === "checkbox") return checked;
  try {
    return JSON.parse(value);
  } catch {
    return value.trim();
  }
}

const isChanged = (input) =>
  (input.type === "checkbox" ? input.checked !== input.defaultChecked : input.value.trim());

export function newTable(games, me) {
  const name = el("input", { id: "new-name", maxLength: 40, placeholder: `${me.name}’s table` });
  const game = el("select", { id: "new-game" },
    games.map((offer) => el("option", { value: offer.name }, title(offer.name))));
  const seats = el("select", { id: "new-seats" });
  const buyIn = number("new-buy-in", 200, 1e9);
  const seconds = number("new-seconds", 30, 600);
  const hidden = el("input", { id: "new-private", type: "checkbox" });
  const rules = el("div");
  game.onchange = () => {
    const chosen = games[game.selectedIndex];
    fill(seats, chosen.seats.map((value) => el("option", { value }, value)));
    seats.value = chosen.seats.findLast((size) => size <= 6) ?? chosen.seats[0];
    buyIn.disabled = !chosen.for_chips;
    fill(rules, Object.entries(chosen.options).map(rule));
  };
  game.onchange();
  const create = async () => {
    const changed = [...rules.querySelectorAll("input")].filter(isChanged);
    const { id } = await api("tables", {
      name: name.value.trim() || name.placeholder,
      game: game.value,
      seats: +seats.value,
      buy_in: buyIn.disabled ? undefined : +buyIn.value,
      turn_seconds: +seconds.value,
      private: hidden.checked,
      options: Object.fromEntries(changed.map((input) => [input.name, read(input)])),
    });
    location.assign(`/t/${id}`);
  };
  return [
    field("Name", name),
    field("Game", game),
    field("Seats", seats),
    field("Buy-in", buyIn),
    field("Seconds a turn", seconds),
    field("Private (by link only)", hidden),
    el("details", {}, el("summary", {}, "House rules"), rules),
    button("Open table", create, { id: "create" }),
  ];
}
