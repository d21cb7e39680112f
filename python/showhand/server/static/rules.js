// What someone should know of a table before sitting down at it.
import { el } from "./dom.js";
import { capital, title, words } from "./words.js";

function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(" / ") || "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (value && typeof value === "object") return JSON.stringify(value);
  return words(value ?? "not set");
}

const rule = ([name, value]) => `${capital(words(name))}: ${shown(value)}`;
const list = (id, lines) => el("ul", { id }, lines.map((line) => el("li", {}, line)));

export function houseRules({ name, host, game, options, rules, seats, ...table }) {
  const house = Object.entries(options).map(rule);
  const usual = Object.entries(rules).filter(([option]) => !(option in options)).map(rule);
  const terms = [
    table.buy_in ? `Buy-in ${table.buy_in}` : "For points",
    `${table.turn_seconds} s a turn`,
  ];
  return [
    el("summary", {}, el("b", {}, "Rules: "), [...terms, ...house].join(" · ")),
    el("div.panel", {},
      el("h2", {}, name),
      [`${title(game)} for up to ${seats}, opened by ${host}`, ...terms].join(" · "),
      el("h3", {}, "House rules"),
      list("house", house.length ? house : ["None"]),
      usual.length > 0 && [
        el("h3", {}, "Other rules"),
        list("usual", usual),
      ]),
  ];
}
