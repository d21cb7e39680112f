// Draws what page.py packed. The address holds the line, so Back and bookmarks work.
const RANKS = "23456789TJQKA", SUITS = "cdhs", PLAYERS = ["OOP", "IP"];
const DOWN = [...RANKS].map((_, rank) => rank).reverse();
const $ = (id) => document.getElementById(id);

async function unpack(id) {
  const text = atob($(id).textContent), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const facts = await (await unpack("facts")).json();
const bytes = new Uint8Array(await (await unpack("numbers")).arrayBuffer());
const firstWords = facts.top.line.split(" ").filter(Boolean);
let chosen = null; // the starting hand whose combinations are listed

function number(at) {
  const step = bytes[at] + 256 * bytes[at + bytes.length / 2];
  return step ? (step - 1) / facts.steps : null;
}

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const nameOf = (card) => RANKS[card >> 2] + SUITS[card & 3];
const cardOf = (word) => [...Array(52).keys()].find((card) => nameOf(card) === word);
const face = (card) => make("span", { class: `card suit${card & 3}` }, RANKS[card >> 2] + "♣♦♥♠"[card & 3]);
const percent = (share, digits = 1) => (share === null ? "–" : `${(100 * share).toFixed(digits)}%`);
const whole = (chips) => chips.toLocaleString("en");
const link = (words, ...children) => make("a", { href: `#${words.join("-")}` }, ...children);

// With no more digits than were stored.
function chips(value, { span }) {
  if (value === null) return "–";
  const digits = Math.min(Math.floor(Math.log10(facts.steps / span)), 2);
  const rounded = Math.round(value * 10 ** digits) / 10 ** digits + 0; // + 0 turns -0 into 0
  return rounded.toLocaleString("en", { minimumFractionDigits: Math.max(digits, 0) });
}

function actionName(node, action) {
  if (action[0] !== "b") return { x: "Check", c: "Call", f: "Fold" }[action];
  const isAllIn = facts.tree[node.next[action]].paid[node.player] === facts.stack;
  return `${isAllIn ? "All in" : "f" in node.next ? "Raise to" : "Bet"} ${whole(Number(action.slice(1)))}`;
}

// Follows the address as far as it makes sense. `node` is undefined on a street that is not held.
function follow() {
  const at = { index: facts.top.node, later: [...facts.top.later], words: [], steps: [] };
  for (const word of location.hash.slice(1).split("-")) {
    const node = facts.tree[at.index], card = cardOf(word);
    if (node?.next[""] && card !== undefined && ![...facts.board, ...at.later].includes(card)) {
      at.index = node.next[""];
      at.later.push(card);
      at.steps.push(face(card));
    } else if (node && node.player !== null && Object.hasOwn(node.next, word)) {
      at.index = node.next[word];
      at.steps.push(`${PLAYERS[node.player]} ${actionName(node, word).toLowerCase()}`);
    } else break;
    at.words.push(word);
    at.paid = node.paid;
  }
  const node = facts.tree[at.index];
  return { ...at, node, paid: node?.paid ?? at.paid, board: [...facts.board, ...at.later] };
}

// Of the boards that differ only in suits that play alike, one is stored.
function read({ index, later, node }) {
  const stored = (rename) => facts.decisions[[index, ...later.map((card) => rename[card])].join(" ")];
  const rename = facts.renamings.find(stored), decision = stored(rename);
  const hands = facts.hands[node.player], actions = Object.keys(node.next), byName = new Map();
  hands.forEach((hand, place) => {
    const row = (n) => number(decision.start + n * hands.length + place);
    if (!row(0)) return;
    const cards = hand.map((card) => rename.indexOf(card)).sort((a, b) => b - a);
    const name = startingHand(cards[0] >> 2, cards[1] >> 2, (cards[0] & 3) === (cards[1] & 3));
    const value = (share, action) => share === null ? null : action === "f" ? 0 : decision.least + share * decision.span;
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name).push({
      cards,
      weight: row(0),
      equity: row(1),
      shares: actions.map((_, a) => row(2 + a)),
      values: actions.map((action, a) => value(row(2 + actions.length + a), action)),
    });
  });
  return { ...decision, actions, byName };
}

function startingHand(high, low, isSuited) {
  return RANKS[high] + RANKS[low] + (high === low ? "" : isSuited ? "s" : "o");
}

function bar(node, shares, style = "") {
  const parts = shares.map((share, a) => make("i", { style: `flex-grow:${1000 * share};background:${node.colours[a]}` }));
  return make("div", { class: "bar", style }, ...parts);
}

function cell(at, decision, row, column) {
  const [high, low] = [Math.max(row, column), Math.min(row, column)];
  const name = startingHand(high, low, row > column), held = decision.byName.get(name);
  const button = make("button", { "data-hand": name }, make("span", {}, name));
  if (!held) return Object.assign(button, { disabled: true });
  const live = (rank) => [0, 1, 2, 3].map((suit) => 4 * rank + suit).filter((card) => !at.board.includes(card));
  const combinations = live(high).flatMap((a) => live(low).filter((b) => a > b && ((a & 3) === (b & 3)) === row > column));
  const weight = held.reduce((sum, hand) => sum + hand.weight, 0);
  const shares = decision.actions.map((_, a) => held.reduce((sum, hand) => sum + hand.weight * hand.shares[a], 0) / weight);
  button.prepend(bar(at.node, shares, `height:${(100 * weight) / combinations.length}%`));
  button.title = `${name}: ${decision.actions.map((action, a) => `${actionName(at.node, action)} ${percent(shares[a], 0)}`).join(", ")}`;
  button.onclick = () => choose(at, decision, (chosen = name)).scrollIntoView({ block: "nearest" });
  return button;
}

function choose({ node }, decision, name) {
  for (const button of $("grid").children) button.setAttribute("aria-pressed", button.dataset.hand === name);
  const held = decision.byName.get(name).sort((a, b) => b.cards[0] - a.cards[0] || b.cards[1] - a.cards[1]);
  const heads = decision.actions.map((action, a) => make("th", { style: `background:${node.colours[a]}` }, actionName(node, action)));
  const rows = held.map((hand) => make("tr", { "data-cards": hand.cards.map(nameOf).join("") },
    make("td", {}, ...hand.cards.map(face), bar(node, hand.shares)),
    make("td", {}, percent(hand.weight * decision.heaviest, decision.heaviest < 0.1 ? 2 : 0)),
    make("td", {}, percent(hand.equity)),
    ...hand.shares.map((share, a) => make("td", {}, percent(share, 0), " ", make("small", {}, chips(hand.values[a], decision))))));
  $("hand").replaceChildren(
    make("h2", {}, name),
    make("span", { class: "faint" }, "How often each action is taken, and its value in chips"),
    make("table", {}, make("tr", {}, ...["Hand", "Weight", "Equity"].map((text) => make("th", {}, text)), ...heads), ...rows));
  return $("hand");
}

function showDecision(at) {
  const decision = read(at), { node } = at;
  const actions = decision.actions.map((action, a) => {
    const button = link([...at.words, action], actionName(node, action), make("b", {}, percent(decision.frequencies[a])));
    button.style.background = node.colours[a];
    return button;
  });
  const summary = decision.value === null ? "No deal takes this line." : `Value ${chips(decision.value, decision)} · Equity ${percent(decision.equity)}`;
  const cells = DOWN.flatMap((row) => DOWN.map((column) => cell(at, decision, row, column)));
  $("node").replaceChildren(
    make("section", { id: "choice" }, make("h2", {}, `${PLAYERS[node.player]} to act`),
      make("p", { class: "faint" }, summary), make("div", { id: "actions" }, ...actions)),
    make("section", { id: "grid" }, ...cells),
    make("section", { id: "hand", "aria-live": "polite" }));
  const name = decision.byName.has(chosen) ? chosen : cells.find((button) => !button.disabled)?.dataset.hand;
  if (name) choose(at, decision, name);
}

function showOther(title, ...rest) {
  $("node").replaceChildren(make("section", { class: "wide" }, make("h2", {}, title), ...rest));
}

function showCards(at) {
  const cards = [3, 2, 1, 0].flatMap((suit) => DOWN.map((rank) => 4 * rank + suit));
  const pick = (card) => at.board.includes(card) ? make("span", {}, face(card)) : link([...at.words, nameOf(card)], face(card));
  showOther(`Choose the ${at.board.length === 3 ? "turn" : "river"}`, make("p", {}), make("div", { id: "cards" }, ...cards.map(pick)));
}

function showRest(at) {
  const line = [...firstWords, ...at.words].join(" "), street = at.board.length === 4 ? "turn" : "river";
  const first = facts.saved ? "This" : "Solve the spot again with --save spot.solution. Then this";
  showOther(`The ${street} did not fit in this page`,
    make("p", {}, `${first} command writes a page that goes on from here:`),
    make("code", {}, `showhand solve ${facts.saved || "spot.solution"} --line "${line}" --html more.html`),
    make("p", {}, `Without the last card, that page has every ${street}, if they fit.`));
}

function show() {
  const at = follow(), stacks = at.paid.map((paid, p) => `${PLAYERS[p]} ${whole(facts.stack - paid)}`);
  $("table").replaceChildren(
    make("div", {}, ...at.board.map(face)),
    make("div", {}, make("h2", {}, `Pot ${whole(facts.pot + at.paid[0] + at.paid[1])}`),
      make("span", { class: "faint" }, stacks.join(" · "))));
  const steps = [facts.top.line || "Start", ...at.steps].map((step, n) => link(at.words.slice(0, n), step));
  steps.at(-1).setAttribute("aria-current", "step");
  $("path").replaceChildren(...steps);
  if (!at.node) showRest(at);
  else if (at.node.player !== null) showDecision(at);
  else if (at.node.next[""]) showCards(at);
  else showOther(at.paid[0] === at.paid[1] ? "Showdown" : `${PLAYERS[Number(at.paid[1] > at.paid[0])]} takes the pot`);
  scrollTo(0, 0);
}

document.title = `${facts.board.map(nameOf).join(" ")} · showhand`;
$("about").textContent = `Exploitability ${percent(facts.exploitability, 2)} of the pot. OOP is out of position. `
  + "A cell is filled by its weight, and split by action. Values count from here on, so a fold is 0.";
addEventListener("hashchange", show);
show();
