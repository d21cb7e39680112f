// The player's own cards, and dummy's. On their turn, the cards are chosen here.
import { card, el, fill, refill } from "./dom.js";
import { fan } from "./pieces.js";
import { holding, placeOf } from "./seats.js";
import { say } from "./words.js";

const ROWS = ["front", "middle", "back"];
// On a phone: rows that leave most of each card free for a finger.
const across = (count) => (count <= 14 ? 7 : count <= 30 ? 10 : 13);

// Toggles among `offered`. One tap replaces the choice where an action takes a single card.
function picks(state, offered, single, changed) {
  const all = [];
  const pressed = () => all.filter(({ ariaPressed }) => ariaPressed === "true");
  const texts = () => pressed().map((node) => node.firstChild.alt);
  const row = (held) => fan(held.map((text) => {
    const node = el(state.special.includes(text) ? "button.pick.special" : "button.pick", {
      disabled: !offered.includes(text),
      ariaPressed: "false",
      onclick() {
        const was = node.ariaPressed === "true";
        for (const other of single ? pressed() : []) other.ariaPressed = "false";
        node.ariaPressed = String(!was);
        changed(texts());
      },
    }, card(text));
    all.push(node);
    return node;
  }), across(held.length));
  const choose = (wanted) => {
    for (const node of all) node.ariaPressed = "false";
    for (const text of wanted) {
      all.find((node) => node.firstChild.alt === text && node.ariaPressed === "false")
        .ariaPressed = "true";
    }
    changed(texts());
  };
  return { row, choose };
}

// The places outlast a reload, under the round's commitment.
function savedPlaces(key, cards) {
  try {
    const [savedKey, places] = JSON.parse(sessionStorage.places);
    if (savedKey === key) return places.map((text) => (cards.includes(text) ? text : null));
  } catch {
    // There are none.
  }
  return cards.map(() => null);
}

function arrange(node, { commitment, hand }, { cards, rows }, changed) {
  const places = savedPlaces(commitment, cards);
  const pick = (text, onclick) => el("button.pick", { onclick }, card(text));
  const put = (place, text) => {
    places[place] = text;
    draw();
    try {
      sessionStorage.places = JSON.stringify([commitment, places]);
    } catch {
      // Without storage they last as long as the page.
    }
  };
  const draw = () => {
    const placed = places.map((text, place) =>
      (text ? pick(text, () => put(place, null)) : el("span.slot")));
    // A card that is placed leaves a gap, so that no other moves under the finger.
    const loose = hand.map((text) =>
      (places.includes(text) ? el("span.gap") : pick(text, () => put(places.indexOf(null), text))));
    refill(node,
      el("div.rows", {}, rows.map((size, row) =>
        el("div", {}, el("small", {}, say(`row.${ROWS[row]}`)), placed.splice(0, size)))),
      el("div.loose", {}, fan(loose)));
    changed(places.filter(Boolean));
  };
  draw();
}

// Fills `node`. `changed` hears of the cards chosen, and the result is a way to choose some.
export function drawHand(node, state, seat, legal, changed) {
  const { hand, seated, piles } = state;
  const kinds = legal.filter((kind) => kind.cards);
  const rows = kinds.find((kind) => kind.rows);
  if (rows) return arrange(node, state, rows, changed);
  const offered = kinds.flatMap((kind) => kind.cards);
  const { row, choose } = picks(state, offered, kinds.every((k) => k.max_cards === 1), changed);
  const own = seat === state.seat ? hand : [];
  const laid = piles.find((pile) => pile.kind === "dummy" && !(pile.seat === seat && own.length));
  const dummy = laid?.cards ?? [];
  const stray = offered.filter((text) => !own.includes(text) && !dummy.includes(text));
  const isPlayed = (kinds.length > 0 || state.played_out) && !placeOf(state, seat).piles.length;
  const label = [laid?.label, seated[laid?.seat]].filter(Boolean);
  fill(node,
    dummy.length > 0 && el("div.dummy", {}, el("small", {}, label.join(" · ")), row(dummy)),
    row([...new Set(stray)]),
    isPlayed && own.length ? row(own) : holding(state, seat, own));
  node.classList.toggle("choosing", kinds.length > 0);
  return choose;
}
