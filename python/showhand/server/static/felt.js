// Draws a state: the seats round the felt, with yours at the bottom.
import { card, el } from "./dom.js";
import { capital, count, faces, title, words } from "./words.js";

const MOST_BACKS = 8;
const backs = (number) => Array(Math.max(0, number || 0)).fill("back");
const fan = (nodes) => el(nodes.length > 5 ? "div.cards.many" : "div.cards", {}, nodes);
const cards = (texts) => fan(texts.map(card));
const chips = (amount) => amount > 0 && el("span.chips", {}, amount);
const tag = (text, kind = "tag") => Boolean(text) && el(`span.tag.${kind}`, {}, text);
const list = (value) => (Array.isArray(value) ? value : []);

// Which kind of table a view needs, by its fields.
export function layout(view) {
  const player = view?.players?.[0] ?? {};
  if (view && "trick" in view) return "tricks";
  if (view && ("to_beat" in view || "pile" in view)) return "shedding";
  return player.setting !== undefined ? "rows" : player.hands && view.dealer ? "hands" : "plain";
}

function score({ total, soft, status, result }) {
  if (status === "bust") return `${total} bust`;
  if (status === "blackjack") return result === "push" ? "blackjack push" : "blackjack";
  return result ? `${total} ${result}` : `${soft ? "soft " : ""}${total}`;
}

function countedHands(view, seat) {
  const hands = view.players[seat].hands;
  const active = hands.length > 1 && view.active?.seat === seat ? view.active.hand : null;
  return hands.map((hand, index) => el(index === active ? "div.playing" : "div", {},
    cards(hand.cards),
    el("div.notes", {},
      hand.cards.length > 0 && tag(score(hand)),
      !view.payoffs && chips(hand.bet))));
}

function setting({ natural, cards: all, front, middle, back, mis_set: misSet }) {
  const rows = natural ? [all.slice(0, 3), all.slice(3, 8), all.slice(8)] : [front, middle, back];
  const remark = natural ? words(natural) : misSet && "mis-set";
  return el("div.setting", {}, rows.map(cards), tag(remark));
}

function holding(view, seat, mine) {
  const player = view.players?.[seat] ?? {};
  if (layout(view) === "hands") return countedHands(view, seat);
  if (player.setting) return setting(player.setting);
  const own = mine ? list(view.hand) : [];
  const up = list(player.showing);
  const known = [...own, ...up.filter((text) => !own.includes(text))];
  const held = player.cards ?? ("setting" in player ? 13 : 0);
  const faceDown = backs(Math.min(MOST_BACKS, held - known.length)).map(card);
  const faceUp = known.map(card);
  // Where some of a hand is dealt face up, its owner needs to know which part is not.
  const secret = up.length ? faceUp.filter((node) => !up.includes(node.alt)) : [];
  for (const node of secret) {
    node.classList.add("secret");
    node.title = "Hidden from the others";
  }
  return el("div", {}, fan([...faceDown, ...faceUp]),
    secret.length > 0 && tag(`${faces(secret.map((node) => node.alt))} hidden`),
    layout(view) === "shedding" && tag(count(held, "card")),
    player.tricks > 0 && tag(count(player.tricks, "trick")),
    player.looked === false && tag("blind"),
    mine && view.total > 0 && tag(`total ${view.total}`),
    "points" in player && tag(count(player.points, "point")),
    !view.payoffs && chips(player.bet ?? player.paid ?? player.ante));
}

function notes({ view, notes: said }, player, seat) {
  const gain = view?.payoffs?.[seat];
  const result = gain ? `${gain > 0 ? "+" : "−"}${Math.abs(gain)}` : null;
  const move = player.seconds_left == null && said[seat];
  return el("div.notes", {},
    view?.landlord === seat && tag("landlord", "landlord"),
    tag(result, "said"),
    tag(move, "said"),
    tag(view?.payoffs && view.players?.[seat]?.lost && "beaten"),
    tag(player.leaving && "leaving"),
    tag(!player.connected && "offline", "offline"));
}

// Spreads the seats along the sides of a rounded rectangle, clear of the cards in the middle.
function position(angle) {
  const square = (value) => Math.sign(value) * Math.abs(value) ** 0.75;
  return {
    left: `${50 - 38 * square(Math.sin(angle))}%`,
    top: `${51 + 38 * Math.cos(angle)}%`,
  };
}

function place(state, player, angle) {
  const { view } = state;
  const seat = view ? state.seated.indexOf(player.name) : -1;
  const mine = player.name === state.you;
  const own = view?.players?.[seat];
  const stack = (view?.payoffs ? null : own?.stack) ?? player.chips;
  const acting = player.seconds_left != null;
  const end = Date.now() + player.seconds_left * 1000;
  const node = el("div.player", {},
    el("div.holding", {}, seat >= 0 && holding(view, seat, mine)),
    el("div.plate", {},
      el("div.name", {}, player.name),
      el("b", {}, stack),
      view?.button === seat && !("landlord" in view) && el("span.dealer", {}, "D"),
      acting && el("span.tag.timer", { data: { end } })),
    notes(state, player, seat));
  const winner = view?.payoffs?.[seat] > 0;
  const marks = { me: mine, folded: own?.folded, winner, acting, away: !player.connected };
  for (const [name, on] of Object.entries(marks)) node.classList.toggle(name, Boolean(on));
  Object.assign(node.style, position(angle));
  return node;
}

// The trick so far, or the last one until the next is led.
function trick({ view, seated }) {
  const open = view.trick.length > 0;
  return el(open ? "div.trick" : "div.trick.past", {},
    list(open ? view.trick : view.last_trick).map((laid) =>
      el("div", {}, cards(laid.cards), el("div.name", {}, seated[laid.seat] ?? "Dummy"))));
}

const labelled = (texts, label, kind) =>
  list(texts).length > 0 && el(`div.${kind}`, {}, cards(texts), el("small", {}, label));

function facts({ view, seated, facts: told }) {
  const { to_beat: toBeat } = view;
  if (view.payoffs) return [];
  if (told.length || layout(view) === "tricks") return told;
  return [
    toBeat && `To beat: ${seated[toBeat.seat]}’s ${words(toBeat.kind)}`,
    toBeat === null && view.phase === "playing" && `${seated[view.to_act[0]]} leads`,
    view.opening && `The first play must include ${faces([view.opening])}`,
    view.phase === "bidding" && "Bidding to be the landlord",
    view.phase === "setting" && "Everyone sets three rows",
    view.bid > 0 && `Bid ${view.bid}${view.multiplier > 1 ? ` ×${view.multiplier}` : ""}`,
    view.pot > 0 && view.stake > 0 && `Stake ${view.stake}`,
    view.rounds && `Turn ${view.round} of ${view.rounds}`,
  ].filter(Boolean);
}

function middle(state) {
  const { view, table, seated } = state;
  const heading = el("h3", {}, title(table.game));
  if (!view) return [heading, "Waiting for players"];
  const { dealer } = view;
  const dealt = dealer?.cards ? [...dealer.cards, ...backs(dealer.down)] : list(dealer);
  const finalPlay = view.payoffs && view.moves?.at(-1);
  return [
    heading,
    cards([...list(view.board), ...dealt, ...list((view.to_beat ?? finalPlay)?.cards)]),
    view.trick && trick(state),
    dealer?.total > 0 && tag(`Dealer ${dealer.total}`),
    view.pot > 0 && el("span.chips", {}, `Pot ${view.pot}`),
    state.verdicts.map((verdict) => el("div.verdict", {}, verdict)),
    facts(state).map((fact) => el("small", {}, fact)),
    labelled(view.kitty, "Kitty", "kitty"),
    labelled(view.dummy, "Dummy", "dummy"),
  ];
}

export function felt(state) {
  const first = Math.max(0, state.players.findIndex(({ name }) => name === state.you));
  const step = (2 * Math.PI) / state.players.length;
  return [
    el("div.felt"),
    el("div.middle", {}, middle(state)),
    state.players.map((player, index) => place(state, player, (index - first) * step)),
  ];
}
