// Tells a round's events in sentences.
import { capital, count, faces, words } from "./words.js";

const outcome = (gain) => (gain > 0 ? `wins ${gain}` : gain < 0 ? `loses ${-gain}` : "pushes");
const hand = (name) =>
  (/^(pair|full_house|.*straight|.*flush)$/.test(name) ? "a " : "") + words(name);
const total = (event) => `${event.soft ? "soft " : ""}${event.total}`;
const setting = (event) => event.natural
  ? words(event.natural)
  : [event.front, event.middle, event.back].map(faces).join(" / ") +
    (event.mis_set ? ", a mis-set hand" : "");

// Each of these takes the event and the round so far. An empty text leaves the event untold.
// What a player chose to do, which also stays beside them on the felt:
const MOVES = {
  check: () => "checks",
  fold: () => "folds",
  call: (e) => `calls ${e.amount}`,
  bet: (e) => `bets ${e.amount}`,
  raise: (e, round) => `${e.to && !round.opened ? "bets" : "raises to"} ${e.to ?? e.amount}`,
  bring_in: (e) => `brings in for ${e.amount}`,
  all_in: (e) => `is all in for ${e.amount}`,
  look: () => "looks",
  compare: (e, round) => `compares with ${round.names[e.opponent]}`,
  ask_show: (e, round) => `asks ${round.names[e.opponent]} to show`,
  ask_sideshow: (e, round) => `asks ${round.names[e.opponent]} for a sideshow`,
  accept: () => "accepts",
  refuse: () => "refuses",
  lose: () => "is beaten",
  muck: () => "mucks",
  discard: (e) => `discards ${count(e.count, "card")}`,
  hit: () => "hits",
  stand: () => "stands",
  double: () => "doubles",
  split: () => "splits",
  surrender: () => "surrenders",
  insurance: (e) => `insures for ${e.amount}`,
  decline: () => "declines insurance",
  bust: () => "busts",
  pair_plus: (e) => `bets ${e.amount} on pair plus`,
  bid: (e) => `bids ${e.value}`,
  pass: () => "passes",
  play: (e) => (e.cards ? `plays ${faces(e.cards)}` : `plays for ${e.amount}`),
  ready: () => "is ready",
  seal: () => "has picked",
  pick: (e) => `picks ${e.value}`,
};

// What else happens to a player:
const NEWS = {
  ante: (e) => `antes ${e.amount}`,
  blind: (e) => `posts a blind of ${e.amount}`,
  uncalled: (e) => `takes back ${e.amount}`,
  deal: (e) => ((e.cards ?? e.up).length ? `is dealt ${faces(e.cards ?? e.up)}` : ""),
  cards: (e) => `gets ${faces(e.cards)} face down`,
  discards: (e) => `throws away ${faces(e.cards)}`,
  card: (e) => `draws ${faces([e.card])} for ${total(e)}`,
  reveal: (e) => `reveals ${faces(e.cards)}`,
  show: (e) => `shows ${e.natural || e.front ? setting(e) : faces(e.cards)}`,
  arrange: (e) => `sets ${setting(e)}`,
  declare: (e) => `declares ${setting(e)}`,
  win: (e) => `wins ${e.amount}${e.category ? ` with ${hand(e.category)}` : ""}`,
  result: (e) => outcome(e.gain) + (e.wager ? ` on the ${words(e.wager)}` : ""),
  insurance_result: (e) => `${outcome(e.gain)} on insurance`,
  bonus: (e, round) => `gets a bonus of ${e.amount} from ${round.names[e.payer]}`,
  landlord: (e) => `is the landlord, for ${e.bid}`,
  kitty: (e) => `takes the kitty: ${faces(e.cards)}`,
  open: (e) => `must open with ${faces([e.card])}`,
  lead: () => "leads",
  score: (e) => `scores ${e.points}`,
};

// Events without a seat:
const TABLE = {
  street: (e, round) => (round.next?.type === "board" ? "" : words(e.name)),
  board: (e, round) => `${words(round.street ?? "board")}: ${faces(e.cards)}`,
  round: (e) => `turn ${e.number} round the table`,
  reshuffle: () => "the cards are shuffled",
  up_card: (e) => `the dealer shows ${faces([e.card])}`,
  peek: () => "the dealer has no blackjack",
  hole_card: (e) => `the dealer turns up ${faces([e.card])} for ${total(e)}`,
  dealer: (e) => `the dealer draws ${faces([e.card])} for ${total(e)}`,
  dealer_hand: (e) =>
    `the dealer has ${faces(e.cards)}${e.qualifies ? "" : " and does not qualify"}`,
  multiplier: (e) => `${words(e.reason)}! The stake is now ×${e.multiplier}`,
  void: () => "nobody bids, so the round is void",
  undealt: (e) => `${count(e.count, "lower card")} stayed in the deck`,
};

// Gives the log's `lines`, and by seat the `last` move, the name of a `winning` hand and the
// `verdicts` on those who took pots.
export function narrate(events, { seated }) {
  const round = { names: seated, opened: false };
  const story = { lines: [], last: [], winning: [], verdicts: [] };
  const won = [];
  for (const [index, event] of events.entries()) {
    const { type, seat } = event;
    round.next = events[index + 1];
    const tell = seat == null ? TABLE[type] : MOVES[type] ?? NEWS[type];
    const text = tell?.(event, round) ?? words(type);
    if (text) story.lines.push(seat == null ? capital(text) : `${seated[seat]} ${text}`);
    if (seat != null && type in MOVES) story.last[seat] = event.kind ? words(event.kind) : text;
    if (type === "win" && event.category) story.winning[seat] ??= words(event.category);
    if (type === "win") {
      const { category = won[seat]?.category } = event;
      won[seat] = { amount: (won[seat]?.amount ?? 0) + event.amount, category };
      story.verdicts[seat] = `${seated[seat]} ${NEWS.win(won[seat])}`;
    }
    if (["blind", "bring_in", "raise"].includes(type)) round.opened = true;
    if (type === "street") Object.assign(round, { street: event.name, opened: false });
    if (["street", "landlord", "lead", "up_card"].includes(type)) {
      story.last = story.last.map((move) => (move === "folds" ? move : null));
    }
  }
  return story;
}
