// Tables, the new-table form, the leaderboard and past rounds.
import { $, api, button, el, fill, report } from "./dom.js";
import { checkRound } from "./fairness.js";
import { newTable } from "./form.js";
import { title } from "./words.js";

const REFRESH_MS = 3000;
const panel = (heading, ...children) => el("section.panel", {}, el("h2", {}, heading), children);

// By round. They outlast the redrawing of the list.
const verdicts = {};

function pastRound({ id, game, payoff }) {
  const verdict = (verdicts[id] ??= el("div.findings"));
  return el("div.round", { data: { id } },
    el("span", {}, `${title(game)}: ${payoff > 0 ? "+" : ""}${payoff}`),
    button("Check", async () => fill(verdict, await checkRound(id))),
    el("a", { href: `/api/rounds/${id}/record`, download: `round-${id}.jsonl` }, "Record"),
    verdict);
}

const openTable = ({ id, name, game, players, seats, private: hidden }) =>
  el("p", {}, el("a", { href: `/t/${id}` }, name),
    ` ${title(game)}, ${players.length} of ${seats} seats taken`, hidden && ", private");
const leader = ({ name, chips }) => el("li", {}, `${name}: ${chips}`);
const each = (draw, empty) => (rows) => (rows.length ? rows.map(draw) : el("p", {}, empty));

// A node that follows a route. It is redrawn only on a change, so that clicks are not lost.
function live(tag, path, draw) {
  const node = el(tag);
  let shown;
  const load = async () => {
    const result = await api(path);
    if (JSON.stringify(result) !== shown) fill(node, draw(result));
    shown = JSON.stringify(result);
  };
  load().catch((error) => report(error.message));
  // A refresh that fails is made up for by the next.
  setInterval(() => document.hidden || load().catch(() => {}), REFRESH_MS);
  return node;
}

export async function lobby(me, games) {
  const post = (path) => () => api(path, {}).then(() => location.reload());
  fill($("main"), el("div.lobby", {},
    panel("Tables", live("div", "tables", each(openTable, "No table is open yet."))),
    panel("New table", newTable(games, me)),
    panel(me.name, live("p", "me", ({ balance }) => `${balance} chips`),
      button("Refill", post("refill")), button("Log out", post("logout"))),
    panel("Leaderboard", live("ol", "leaderboard", (rows) => rows.map(leader))),
    panel("Past rounds", live("div", "rounds", each(pastRound, "You have played none yet.")))));
}
