// The table's page and its connection.
import { controls } from "./actions.js";
import { $, api, button, el, fill, random, report } from "./dom.js";
import { seedAccepted, seedFor } from "./fairness.js";
import { felt, layout } from "./felt.js";
import { houseRules } from "./rules.js";
import { capital, withSuits } from "./words.js";

const KEPT_ROUNDS = 20;
const HURRY_SECONDS = 5;
const NOTICE_MS = 5000;
const LANG = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const pending = new Map();
let socket, games, latest, shownTools, seeded;
let lines = [];
let wantsRebuy = false;

const myself = ({ players, you }) => players.find(({ name }) => name === you);
const isLive = ({ view }) => Boolean(view) && !view.payoffs;
const inRound = (state) => isLive(state) && state.seat != null;

function send(type, fields) {
  const message = { type, id: random(), ...fields };
  pending.set(message.id, message);
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function answered({ type, id, error, text: reason = error }) {
  const asked = pending.get(id);
  pending.delete(id);
  // A seed that comes too late is no fault of the player's; the round's check tells of it.
  if (asked?.type === "seed") return type === "ack" && seedAccepted(asked.commitment, true);
  if (type !== "error") return;
  const text = report(capital(withSuits(reason)));
  setTimeout(() => $("#error").textContent === text && report(""), NOTICE_MS);
}

// Standing up drops a seed, so whoever sits down again sends it again.
function seed(commitment) {
  if (commitment && commitment !== seeded) send("seed", { commitment, seed: seedFor(commitment) });
  if (!commitment && seeded) seedAccepted(seeded, false);
  seeded = commitment;
}

// The server takes a rebuy only between rounds, so one that is asked for in a round waits here.
function rebuy() {
  if (!inRound(latest)) return send("rebuy");
  wantsRebuy = !wantsRebuy;
  drawTools(latest);
}

function invite() {
  const link = location.origin + location.pathname;
  const node = button("Invite", async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      return prompt("Invite link", link);
    }
    node.textContent = "Link copied";
    setTimeout(() => (node.textContent = "Invite"), NOTICE_MS);
  }, { id: "invite", title: "Copy the table’s link", data: { link } });
  return node;
}

function drawTools(state) {
  const { table, you } = state;
  const me = myself(state);
  const shown = `${me?.leaving} ${wantsRebuy}`;
  if (shown === shownTools) return;
  shownTools = shown;
  const tool = (label, type) => button(label, () => send(type), { id: type.replace("_", "-") });
  fill($("#tools"),
    me && !me.leaving ? tool("Stand up", "stand") : tool(me ? "Stay" : "Sit down", "sit"),
    Boolean(me) && table.buy_in > 0 &&
      button("Rebuy", rebuy, { id: "rebuy", ariaPressed: String(wantsRebuy) }),
    (Boolean(me) || table.host === you) &&
      [tool("Add bot", "add_bot"), tool("Remove bot", "remove_bot")],
    invite());
}

// What someone who is not to act is waiting for.
function advice(state) {
  const { table, players, view } = state;
  const me = myself(state);
  if (!me) return players.length < table.seats ? "Sit down to play." : "The table is full.";
  if (me.leaving) return "You stand up after this round.";
  if (inRound(state)) return wantsRebuy ? "You rebuy after this round." : "";
  if (table.buy_in && !me.chips) return "You are out of chips. Rebuy to play on.";
  if (isLive(state)) {
    const short = me.chips < table.buy_in;
    return short ? "You are sitting out. Rebuy to play on." : "You play from the next round.";
  }
  if (players.length < games[table.game].seats[0]) return "Invite a friend or add a bot.";
  return view ? "" : "Waiting for the deal.";
}

function drawActions(state) {
  const { turn, legal } = state.off_turn ?? state;
  const drawn = state.off_turn ? `off ${turn} ${legal.length}` : turn;
  const node = $("#actions");
  // A second click must not send the action again.
  const sent = () => [...pending.values()].some((message) => message.turn === turn);
  const play = (action) => sent() || send("act", { turn, action });
  if (!turn) fill(node, el("p.advice", {}, advice(state)));
  // Redrawing within a turn would lose the chosen cards and amount.
  else if (drawn !== node.dataset.turn) {
    fill(node, controls({ ...state, legal }, play));
    node.scrollIntoView({ block: "nearest" });
  }
  node.dataset.turn = drawn ?? "";
}

function tick() {
  for (const timer of document.querySelectorAll(".timer")) {
    const seconds = Math.max(0, Math.ceil((timer.dataset.end - Date.now()) / 1000));
    timer.textContent = `${seconds}s`;
    timer.classList.toggle("hurry", seconds <= HURRY_SECONDS && Boolean(timer.closest(".me")));
  }
}

function writeLog(round, lines) {
  const log = $("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  if (log.lastChild?.dataset.round !== String(round)) {
    log.append(el("section", { data: { round } }));
  }
  if (log.children.length > KEPT_ROUNDS) log.firstChild.remove();
  fill(log.lastChild, el("b", {}, `Round ${round}`), lines.map((line) => el("div", {}, line)));
  if (following) log.scrollTop = log.scrollHeight;
}

function draw(state) {
  const me = myself(state);
  if (!latest) {
    fill($("#rules"), houseRules(state.table));
    $("#rules").hidden = false;
  }
  latest = state;
  seed(me && state.next_commitment);
  if (wantsRebuy && !inRound(state)) {
    wantsRebuy = false;
    if (me?.chips < state.table.buy_in) send("rebuy");
  }
  drawTools(state);
  lines = state.since ? [...lines, ...state.lines] : state.lines;
  document.title = `${state.turn ? "Your turn · " : ""}${state.table.name}`;
  fill($("#table"), felt(state));
  Object.assign($("#table").dataset, {
    game: state.table.game,
    layout: layout(state.view),
    players: state.players.length,
    round: state.round,
    over: Boolean(state.view?.payoffs),
  });
  drawActions(state);
  if (state.round) writeLog(state.round, lines);
  tick();
}

function connect(id) {
  const origin = location.origin.replace("http", "ws");
  socket = new WebSocket(`${origin}/ws/${id}?lang=${encodeURIComponent(LANG)}`);
  socket.onopen = () => {
    report("");
    pending.forEach((message) => socket.send(JSON.stringify(message)));
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    (message.type === "state" ? draw : answered)(message);
  };
  socket.onclose = ({ code, reason }) => {
    // If the session has ended, a reload asks for a log-in.
    if (code === 4401) api("me").catch(() => location.reload());
    if (code >= 4000 && code !== 4429) return report(reason || "This table is not open to you.");
    report("Reconnecting…");
    setTimeout(connect, 1000, id);
  };
}

export async function table(id, offered) {
  games = Object.fromEntries(offered.map((game) => [game.name, game]));
  const parts = ["tools", "table", "actions", "log"].map((name) => el("div", { id: name }));
  fill($("main"), el("div.room", {}, parts));
  const log = $("#log");
  new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
  setInterval(tick, 250);
  connect(id);
}
