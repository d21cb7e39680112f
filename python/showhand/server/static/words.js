// The protocol's names and cards, as people read them.
const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };
const JOKERS = { X1: "small joker", X2: "big joker" };
// By game, from the server.
export const titles = {};

export const words = (name) => String(name).replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const title = (game) => titles[game] ?? capital(words(game));
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const face = (text) => JOKERS[text] ?? text[0].replace("T", "10") + SUITS[text[1]];
export const faces = (texts) => texts.map(face).join(" ");
export const withSuits = (text) => text.replace(/\b([2-9TJQKA][cdhs]|X[12])\b/g, face);
