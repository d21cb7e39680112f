// The felt: the other seats round its edge, and what lies in the middle. It is a grid, so that
// nothing can overlap.
import { el } from "./dom.js";
import { backs, cards, chips, list, tag, worded } from "./pieces.js";
import { about, dress, holding } from "./seats.js";
import { labels, phrase, say, title } from "./words.js";

const SHOWN_CALLS = 12;
const SMALLEST = 0.5;
// These lie bare in the middle, or by the player's hand.
const UNLABELLED = ["board", "dealer", "to_beat", "trick", "hand", "dummy"];

export const seatOf = ({ view, seated }, { name }) => (view ? seated.indexOf(name) : -1);

// The trick so far, or the last one until the next is led.
function trick({ view, seated }) {
  const open = view.trick.length > 0;
  return el(open ? "div.trick" : "div.trick.past", {},
    list(open ? view.trick : view.last_trick).map((laid) => el("div", {},
      cards(laid.cards),
      el("div.name", {}, seated[laid.seat] ?? phrase("cards.dummy", view.game)))));
}

function middle(state) {
  const { view, table: { game } } = state;
  const heading = el("h3", {}, title(game));
  if (!view) return [heading, say("table.waiting")];
  const { dealer, payoffs } = view;
  const dealt = dealer?.cards ? [...dealer.cards, ...backs(dealer.down)] : list(dealer);
  const played = view.to_beat ?? (payoffs && view.moves?.at(-1));
  const numbers = labels("fact", game).filter(([name]) => name !== "pot" && view[name] > 0);
  const heaps = labels("cards", game)
    .filter(([name]) => !UNLABELLED.includes(name) && typeof list(view[name])[0] === "string");
  const calls = view.phase === "bidding" ? list(view.calls).slice(-SHOWN_CALLS) : [];
  const facts = [...numbers.map(([name, label]) => `${label} ${view[name]}`), ...state.facts];
  return [
    heading,
    cards([...list(view.board), ...dealt, ...list(played?.cards)], 10),
    view.trick && trick(state),
    el("div.calls", {}, calls.map((call) => tag(worded("bid", call, game)))),
    dealer?.total > 0 && tag(`${phrase("cards.dealer", game)} ${dealer.total}`),
    chips(view.pot, `${phrase("fact.pot", game)} ${view.pot}`),
    state.verdicts.map((verdict) => el("div.verdict", {}, verdict)),
    !payoffs && el("div.facts", {}, facts.map((fact) => el("small", {}, fact))),
    heaps.map(([name, label]) => el("div.heap", {}, el("small", {}, label), cards(view[name], 10))),
  ];
}

// `others` go clockwise, from the left of the seat at the bottom.
export function felt(state, others) {
  const nodes = others.map((player) => {
    const seat = seatOf(state, player);
    const isDummy = list(state.view?.dummy).length > 0 && state.view.dummy_seat === seat;
    return dress(el("div.player", {},
      el("div.holding", {}, !isDummy && holding(state.view, seat)),
      about(state, player, seat)), state, player, seat);
  });
  const side = nodes.length < 2 ? 0 : nodes.length < 6 ? 1 : 2;
  return [
    el("div.left", {}, nodes.slice(0, side).reverse()),
    el("div.top", {}, nodes.slice(side, nodes.length - side)),
    el("div.right", {}, nodes.slice(nodes.length - side)),
    el("div.middle", {}, middle(state)),
  ];
}

// Shrinks the felt until all of it is in sight. The hand and the controls keep their size.
export function fit(node) {
  for (let zoom = 1; zoom >= SMALLEST; zoom -= 0.05) {
    node.style.zoom = zoom;
    if (node.scrollHeight <= node.clientHeight + 1) return;
  }
}
