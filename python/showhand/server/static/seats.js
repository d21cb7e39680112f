// One player at the table: cards, name plate and notes. The game's labels say what to show.
import { card, el } from "./dom.js";
import { backs, cards, chips, fan, list, signed, tag } from "./pieces.js";
import { labels, phrase, say } from "./words.js";

const MOST_BACKS = 7;
const DRAWN = ["stack", "bet", "paid", "cards", "folded", "button"];

function score({ total, soft, status, result }) {
  const outcome = status === "bust" ? status : result ?? (status === "blackjack" && status);
  if (outcome) return `${total} ${say(`hand.${outcome}`)}`;
  return soft ? say("hand.soft", { total }) : total;
}

function countedHands(view, seat) {
  const { hands } = view.players[seat];
  const active = hands.length > 1 && view.active?.seat === seat ? view.active.hand : null;
  return hands.map((hand, index) => el(index === active ? "div.playing" : "div", {},
    cards(hand.cards),
    el("div.notes", {},
      hand.cards.length > 0 && tag(score(hand)),
      !view.payoffs && chips(hand.bet))));
}

function setting({ natural, cards: all, front, middle, back }) {
  const rows = natural ? [all.slice(0, 3), all.slice(3, 8), all.slice(8)] : [front, middle, back];
  return el("div.setting", {}, rows.map((row) => cards(row)));
}

// `own` is the viewer's hand, if the seat is theirs.
export function holding(view, seat, own = []) {
  const player = view?.players?.[seat] ?? {};
  if (player.hands) return countedHands(view, seat);
  if (player.setting) return setting(player.setting);
  const up = list(player.showing);
  const known = own.length ? [...own, ...up.filter((text) => !own.includes(text))] : up;
  const hidden = (player.cards ?? ("setting" in player ? 13 : 0)) - known.length;
  const counted = hidden > MOST_BACKS || (hidden > 0 && ("moves" in view || "played" in view ||
    "trick" in view || "pile" in view));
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

function marks({ view, table: { game } }, seat) {
  const own = view?.players?.[seat] ?? {};
  const others = (group) => labels(group, game).filter(([name]) => !DRAWN.includes(name));
  const isHeld = (name) => view?.[name] === seat && !(name === "bidder" && view.phase === "bidding");
  const marked = others("mark").filter(([name]) => own[name] === true || isHeld(name));
  const counted = others("column").filter(([name]) => own[name] > 0);
  const isStake = !view?.payoffs && !counted.some(([name]) => name === "ante");
  return [
    marked.map(([name, label]) => tag(label, view[name] === seat ? "role" : "plain")),
    counted.map(([name, label]) => tag(`${label} ${own[name]}`)),
    isStake && chips(own.bet ?? own.paid),
  ];
}

export function about(state, player, seat) {
  const { view, table } = state;
  const acting = player.seconds_left != null;
  const stack = (view?.payoffs ? null : view?.players?.[seat]?.stack) ?? player.chips;
  const gain = view?.payoffs?.[seat];
  const end = Date.now() + player.seconds_left * 1000;
  const going = player.left ? "left" : player.leaving ? "leaving" : player.auto && "auto";
  return [
    el("div.plate", {},
      el("div.name", { title: player.name }, player.name),
      view?.button === seat && !("landlord" in view) &&
        tag(phrase("mark.button", table.game), "dealer"),
      el("b", {}, stack),
      acting && el("span.tag.timer", { data: { end } })),
    el("div.notes", {},
      marks(state, seat),
      tag(gain && signed(gain), "gain"),
      tag(!acting && state.notes[seat], "said"),
      tag(going && say(`seat.${going}`)),
      tag(!player.connected && say("seat.offline"), "offline")),
  ];
}

export function dress(node, { view }, player, seat) {
  const states = {
    folded: view?.players?.[seat]?.folded,
    winner: view?.payoffs?.[seat] > 0,
    acting: player.seconds_left != null,
    away: !player.connected,
  };
  for (const [name, on] of Object.entries(states)) node.classList.toggle(name, Boolean(on));
  node.dataset.seat = seat;
  return node;
}
