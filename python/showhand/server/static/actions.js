// Controls built from the description of the legal actions.
import { amount } from "./amounts.js";
import { button, el, fill } from "./dom.js";
import { verb, worded } from "./pieces.js";
import { sheet } from "./sheet.js";
import { capital, phrase, say } from "./words.js";

const MOST_NAMED_VALUES = 5;
const MOST_LISTED_VALUES = 14;

// A bidding box: first the level or rank, then the strain or suit.
function box(values, choice) {
  const groups = Object.entries(Object.groupBy(values, (value) => ` ${value.match(/^\d+|./)}`));
  const second = el("div.values");
  const first = groups.map(([head, group], index) => button(
    head === " X" ? "★" : head.replace("T", "10"),
    () => {
      first.forEach((node, place) => (node.ariaPressed = String(place === index)));
      fill(second, group.map(choice));
    },
    { repeats: true, data: { group: head.trim() } }));
  first[0].click();
  return el("div.box", {}, el("div.values", {}, first), second);
}

function choices(kind, state, go) {
  const { seated, legal, table: { game } } = state;
  const { type, min, max, step = 1, cost } = kind;
  // A game may word an action differently while it would pass over another.
  const beside = legal.map((other) => phrase(`action.${type}.${other.type}`, game)).find(Boolean);
  const name = beside ? capital(beside) : verb(type, game);
  const few = ["bid", "pick"].includes(type) && max - min < MOST_NAMED_VALUES * step;
  const values = few
    ? Array.from({ length: (max - min) / step + 1 }, (_, index) => min + index * step)
    : kind.values;
  const choice = (label) => (value) => go(label(value), () => value, { value });
  const bare = choice((value) => worded(type, value, game));
  if (type === "compare" && values) {
    const rivals = el("div.values.rivals", { hidden: true }, values.map(choice((at) => seated[at])));
    const open = button([name, cost].join(" "), () => {
      rivals.hidden = !rivals.hidden;
      open.ariaExpanded = String(!rivals.hidden);
    }, { id: "compare", ariaExpanded: "false" });
    return { buttons: [open], below: rivals };
  }
  if (values?.every((value) => /^\d+[A-Z]+$/.test(value)) || values?.length > MOST_LISTED_VALUES) {
    return { below: box(values.map(String), bare) };
  }
  if (values?.length > MOST_NAMED_VALUES) {
    return { below: el("div.values", {}, el("small", {}, name), values.map(bare)) };
  }
  if (values) return { buttons: values.map(choice((v) => `${name} ${worded(type, v, game)}`)) };
  if (min != null) {
    const word = type !== "raise" ? name : state.bet === 0 ? verb("bet", game) : say("amount.raise");
    return amount(kind, state, (value) => `${word} ${value}`, go);
  }
  const more = ["double", "split"].includes(type) ? "+" : "";
  return { buttons: [go(cost ? `${name} ${more}${cost}` : name)] };
}

// 提示: each tap chooses the next play that the server suggests.
function hintButton(turn, ask, take) {
  let hints;
  let shown = 0;
  return button(say("table.hint"), async () => {
    hints ??= (await ask("hint", { turn })).hints;
    take(hints[shown++ % hints.length]);
  }, { id: "hint", repeats: true });
}

// The controls of one turn. The hand tells `changed` of the cards chosen, and `choose` moves them.
export function controls(state, ask, choose) {
  const { turn, legal } = state;
  const prompt = el("p.prompt");
  const needing = [];
  let cards = [];
  let hinted;
  let sent = false;
  let caution = Promise.resolve("");

  // Asks where the cards are mis-set, or can be read in several ways.
  async function meant(action) {
    const choice = (question, answers) => sheet(el("p.of-turn", {}, question), answers);
    const warning = action.cards && await caution;
    if (warning) return choice(warning, [[say("table.send_anyway"), action]]);
    if (!(action.cards && state.hints) || action.value != null) return action;
    const { readings } = await ask("readings", { turn, action });
    const answers = readings.map((reading) => [capital(reading.text), reading.action]);
    return answers.length ? choice(say("table.reading"), answers) : action;
  }

  async function play(given) {
    const action = await meant(given);
    if (!action || sent) return;
    sent = true;
    try {
      await ask("act", { turn, action });
    } catch (error) {
      sent = false;
      throw error;
    }
  }

  const parts = legal.map((kind) => choices(kind, state, (label, value, data) => {
    const { type } = kind;
    const node = button(label,
      () => play({ type, value: value?.() ?? (kind.cards && hinted), cards: kind.cards && cards }),
      { data: { action: type, ...data } });
    if (kind.cards) needing.push([node, kind]);
    return node;
  }));
  const fits = ({ cards: offered, min_cards: least, max_cards: most }) =>
    cards.length >= least && cards.length <= most && cards.every((text) => offered.includes(text));
  const rows = legal.find((kind) => kind.rows);
  const usual = rows ? say("table.arrange") : state.prompt;

  function changed(chosen) {
    const wasWhole = rows && fits(rows);
    [cards, hinted] = [chosen, undefined];
    for (const [node, kind] of needing) node.disabled = !fits(kind);
    prompt.textContent = usual;
    prompt.classList.remove("warning");
    if (!rows || !(wasWhole || fits(rows))) return;
    // The server plays a whole hand if time runs out, and says what is wrong with it.
    const action = fits(rows) ? { type: rows.type, cards } : null;
    caution = ask("draft", { turn, action }).then((ack) => ack.caution, () => "");
    caution.then((text) => {
      if (!text || cards !== chosen) return;
      prompt.textContent = text;
      prompt.classList.add("warning");
    });
  }

  changed([]);
  const hint = state.hints && legal.some(({ type }) => type === "play") &&
    hintButton(turn, ask, (action) => {
      choose(action.cards);
      hinted = action.value ?? undefined;
    });
  // Two amounts each keep their button beside them.
  const paired = parts.filter(({ below }) => below?.matches?.(".sizing")).length > 1;
  for (const part of paired ? parts.filter(({ below }) => below) : []) {
    part.below.lastChild.replaceWith(...part.buttons.splice(0));
  }
  if (paired) parts.reverse(); // the side bet comes first
  const nodes = [
    prompt,
    el("div.buttons", {}, hint, parts.map(({ buttons }) => buttons)),
    parts.map(({ below }) => below),
  ];
  return { nodes, changed };
}
