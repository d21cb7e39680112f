// The buttons above the table, and what someone who is not to act is waiting for.
import { $, button, el, refill, report } from "./dom.js";
import { sound, toggleSound } from "./effects.js";
import { account } from "./log.js";
import { signed } from "./pieces.js";
import { confirmed, sheet } from "./sheet.js";
import { say } from "./words.js";

const NOTICE_MS = 5000;
let shown;
let wantsRebuy = false;
let liked;
try {
  liked = localStorage.level;
} catch {
  // Without storage the choice lasts as long as the page.
}

export const myself = ({ players, you }) => players.find(({ name }) => name === you);
const isShort = (state) => state.least_stack > 0 && myself(state)?.chips < state.least_stack;

function invite() {
  const link = location.origin + location.pathname;
  const node = button(say("tool.invite"), async () => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      return sheet(el("code", {}, link));
    }
    node.textContent = say("tool.copied");
    setTimeout(() => (node.textContent = say("tool.invite")), NOTICE_MS);
  }, { id: "invite", data: { link } });
  return node;
}

// For the bots that this person adds, and for their auto-play.
const levelAt = ({ levels }) => (levels.includes(liked) ? liked : levels.at(-1));

function levelChoice(latest, ask) {
  const { table } = latest();
  const onchange = ({ target }) => {
    liked = target.value;
    try {
      localStorage.level = liked;
    } catch {
      // As above.
    }
    if (myself(latest())?.auto) {
      ask("auto", { on: true, level: liked }).catch((error) => report(error.message));
    }
  };
  const title = say("tool.level");
  return el("select", { id: "level", title, ariaLabel: title, onchange }, table.levels.map((value) =>
    el("option", { value, selected: value === levelAt(table) }, say(`level.${value}`))));
}

async function leave({ leave: { how, staked } }, ask) {
  const key = how === "bot" ? "bot" : staked ? "staked" : "free";
  const question = say(`leave.${key}`, { staked });
  if (await confirmed(question, say("tool.leave"), { className: "of-stake" })) await ask("leave");
}

// `latest()` is the state when a button is pressed, and `ending` that of the last round.
export function drawTools(latest, ask, ending) {
  const state = latest();
  const { table, you } = state;
  const me = myself(state);
  const playing = Boolean(state.leave) && !me?.left;
  // The server takes a rebuy only between rounds, so one that is asked for in a round waits here.
  if (wantsRebuy && !state.leave) {
    wantsRebuy = false;
    if (me?.chips < table.buy_in) ask("rebuy").catch((error) => report(error.message));
  }
  const redraw = () => drawTools(latest, ask, ending);
  const rebuy = () => (latest().leave ? redraw(wantsRebuy = !wantsRebuy) : ask("rebuy"));
  const close = async () => await confirmed(say("tool.close_table.ask"), say("tool.close_table")) &&
    ask("close");
  const addBot = () => ask("add_bot", { level: levelAt(table) });
  const auto = () => ask("auto", { on: !me.auto, level: levelAt(table) });
  const hosting = table.host === you;
  const idle = !state.round || Boolean(state.waiting);
  const vacant = state.players.length < table.seats && state.waiting !== "closing";
  const hasBot = state.players.some(({ bot, leaving }) => bot && !leaving);
  const result = ending?.payoff == null ? "" : ` ${signed(ending.payoff)}`;
  // Each has its id, its phrase, its deed, whether a phone shows it at once, and if it is pressed.
  const tools = [
    state.can_start && ["start", "start", () => ask("start"), true],
    me && !me.leaving ? ["stand", playing ? "stand_after" : "stand", () => ask("stand"), true]
      : (me || vacant) && ["sit", me ? "stay" : "sit", () => ask("sit"), true],
    playing && ["leave", "leave", () => leave(latest(), ask), me.leaving],
    playing && !table.buy_in && ["auto", "auto", auto, true, me.auto],
    me && table.buy_in > 0 && (playing || me.chips < table.buy_in) &&
      ["rebuy", "rebuy", rebuy, isShort(state), wantsRebuy],
    (me || hosting) && vacant && ["add-bot", "add_bot", addBot, idle],
    (me || hosting) && hasBot && ["remove-bot", "remove_bot", () => ask("remove_bot"), false],
    ending && ["last", "last", () => sheet(account(ending)), !idle],
    ["sound", sound.muted ? "unmute" : "mute", () => redraw(toggleSound()), false],
    hosting && ["close-table", "close_table", close, false],
  ].filter(Boolean);
  const drawn = JSON.stringify([tools, idle, vacant, ending?.round]);
  if (drawn === shown) return;
  shown = drawn;
  const node = $("#tools");
  const panes = { log: [$(".live"), "reading"], more: [node, "open"] };
  const isOpen = (id) => panes[id][0].classList.contains(panes[id][1]);
  const show = (id, open) => {
    panes[id][0].classList.toggle(panes[id][1], open);
    $(`#show-${id}`).ariaExpanded = String(open);
  };
  const toggle = (id) => button(say(`tool.${id}`), () => {
    const open = !isOpen(id);
    show("more", false);
    show(id, open);
  }, { id: `show-${id}`, className: "phone", ariaExpanded: String(isOpen(id)) });
  const buttons = tools.map(([id, key, deed, often, pressed]) =>
    button(say(`tool.${key}`) + (id === "last" ? result : ""), () => {
      show("more", false);
      return deed();
    }, { id, className: often ? "" : "seldom", ariaPressed: pressed?.toString() ?? null }));
  const at = tools.findLastIndex(([id]) => id === "add-bot" || id === "auto");
  if (at >= 0 && table.levels.length > 1) {
    const choice = levelChoice(latest, ask);
    choice.classList.toggle("seldom", !(idle && vacant));
    buttons.splice(at + 1, 0, choice);
  }
  const link = invite();
  link.classList.toggle("seldom", !(idle && vacant));
  refill(node, buttons, link, state.round > 0 && toggle("log"), toggle("more"));
}

export function advice(state) {
  const { table, players, view, waiting } = state;
  const me = myself(state);
  if (waiting === "closing") return say("advice.closing");
  if (!me) return say(players.length < table.seats ? "advice.sit" : "advice.full");
  if (me.left) return say("advice.left");
  if (me.auto) return say("advice.auto");
  if (me.leaving) return say("advice.leaving");
  const isDummy = state.piles.some(({ kind, seat }) => kind === "dummy" && seat === state.seat);
  if (state.leave && isDummy) return say("advice.dummy");
  if (state.leave) return wantsRebuy ? say("advice.rebuy") : "";
  if (isShort(state)) return say("advice.short", { least: state.least_stack });
  if (view && !view.payoffs) return say("advice.next");
  if (waiting === "start") return say(state.can_start ? "advice.start" : "advice.host");
  if (waiting) return say(`advice.${waiting}`, { least: state.least_stack });
  return view ? "" : say("advice.deal");
}
