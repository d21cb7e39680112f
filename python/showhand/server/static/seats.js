// One player at the table: their place on the felt, with a name plate.
import { card, el } from "./dom.js";
import { backs, cards, chips, faces, fan, signed, tag } from "./pieces.js";
import { say } from "./words.js";

const MOST_BACKS = 7;
// For someone who is not in the round.
const EMPTY = { cards: [], down: 0, piles: [], roles: [], marks: [], numbers: {} };

export const placeOf = ({ places }, seat) => places[seat] ?? EMPTY;

// `own` is the viewer's hand, if the seat is theirs.
export function holding(state, seat, own = []) {
  const { cards: up, down, piles } = placeOf(state, seat);
  if (piles[0]?.kind === "row") return el("div.setting", {}, piles.map((row) => cards(faces(row))));
  if (piles.length) {
    return piles.map((pile) => el(pile.active ? "div.playing" : "div", {},
      cards(faces(pile)),
      el("div.notes", {}, tag(pile.note), !state.view.payoffs && chips(pile.bet))));
  }
  const known = [...own, ...up.filter((text) => !own.includes(text))];
  const hidden = up.length + down - known.length;
  const counted = hidden > (state.played_out ? 0 : MOST_BACKS);
  const faceUp = known.map(card);
  // Where some of a hand is dealt face up, its owner needs to know which part is not.
  for (const node of up.length ? faceUp.filter(({ alt }) => !up.includes(alt)) : []) {
    node.classList.add("secret");
    node.title = say("table.secret");
  }
  return [
    counted && el("div.counted", {}, card("back"), el("b", {}, hidden)),
    fan([...backs(counted ? 0 : hidden).map(card), ...faceUp], known.length > 13 ? 9 : 7),
  ];
}

export function about(state, player, seat) {
  const { view } = state;
  const place = placeOf(state, seat);
  const acting = player.seconds_left != null;
  const stack = (view?.payoffs ? null : place.stack) ?? player.chips;
  const gain = view?.payoffs?.[seat];
  const end = Date.now() + player.seconds_left * 1000;
  const going = player.left ? "left" : player.leaving ? "leaving" : player.auto && "auto";
  const level = player.bot && state.table.levels.length > 1 && say(`level.${player.level}`);
  return [
    el("div.plate", {},
      el("div.name", { title: level ? `${player.name} · ${level}` : player.name }, player.name),
      tag(place.button, "dealer"),
      el("b", {}, stack),
      acting && el("span.tag.timer", { data: { end } })),
    el("div.notes", {},
      place.roles.map((role) => tag(role, "role")),
      place.marks.map((mark) => tag(mark)),
      Object.entries(place.numbers).map(([label, number]) => tag(number && `${label} ${number}`)),
      !view?.payoffs && chips(place.bet),
      tag(gain && signed(gain), "gain"),
      tag(!acting && place.note, "said"),
      tag(place === EMPTY && level, "level"), // a seat in play has no room for it
      tag(going && say(`seat.${going}`)),
      tag(!player.connected && say("seat.offline"), "offline")),
  ];
}

export function dress(node, state, player, seat) {
  const states = {
    folded: placeOf(state, seat).folded,
    winner: state.view?.payoffs?.[seat] > 0,
    acting: player.seconds_left != null,
    away: !player.connected,
  };
  for (const [name, on] of Object.entries(states)) node.classList.toggle(name, Boolean(on));
  node.dataset.seat = seat;
  return node;
}
