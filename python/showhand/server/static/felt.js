// The felt: the other seats round its edge, and what lies in the middle. It is a grid, so that
// nothing can overlap.
import { el } from "./dom.js";
import { cards, chips, faces, tag } from "./pieces.js";
import { about, dress, holding } from "./seats.js";
import { phrase, say, title } from "./words.js";

const SHOWN_CALLS = 12;
const SMALLEST = 0.5;

export const seatOf = ({ seated }, { name }) => seated.indexOf(name);

function middle(state) {
  const { view, piles, pot, table: { game } } = state;
  const heading = el("h3", {}, title(game));
  if (!view) return [heading, say("table.waiting")];
  const lying = (kind) => piles.filter((pile) => pile.kind === kind);
  const trick = (node, laid) => laid.length > 0 && el(node, {}, laid.map((pile) =>
    el("div", {}, cards(faces(pile)), el("div.name", {}, pile.label))));
  return [
    heading,
    cards(lying("board").flatMap(faces), 10),
    trick("div.trick", lying("trick")),
    trick("div.trick.past", lying("last_trick")),
    el("div.calls", {}, state.calls.slice(-SHOWN_CALLS).map((call) => tag(call))),
    lying("board").map(({ label, note }) => tag(note && `${label} ${note}`)),
    chips(pot, `${phrase("fact.pot", game)} ${pot}`),
    state.verdicts.map((verdict) => el("div.verdict", {}, verdict)),
    !view.payoffs && el("div.facts", {}, state.facts.map((fact) => el("small", {}, fact))),
    lying("aside").map((pile) =>
      el("div.heap", {}, el("small", {}, pile.label), cards(faces(pile), 10))),
  ];
}

// `others` go clockwise, from the left of the seat at the bottom.
export function felt(state, others) {
  const nodes = others.map((player) => {
    const seat = seatOf(state, player);
    return dress(el("div.player", {},
      el("div.holding", {}, holding(state, seat)),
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
