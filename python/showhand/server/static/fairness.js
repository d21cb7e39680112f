// This browser's part in fair dealing: its seeds, and what it can check of a past round.
import { api, el, random } from "./dom.js";
import { moment, say } from "./words.js";

const KEPT_SEEDS = 500;
const MARKS = { passed: "✓", failed: "✗", unknown: "?" };

// By commitment: the `seed`, when the commitment was `seen`, and whether the server `accepted` it.
function notes() {
  try {
    return JSON.parse(localStorage.commitments ?? "{}");
  } catch {
    return {};
  }
}

function note(commitment, fields) {
  const all = notes();
  all[commitment] = { seed: random(), seen: Date.now(), ...all[commitment], ...fields };
  try {
    const kept = Object.entries(all).slice(-KEPT_SEEDS);
    localStorage.commitments = JSON.stringify(Object.fromEntries(kept));
  } catch {
    // Without storage the seed still counts, but cannot be checked afterwards.
  }
  return all[commitment];
}

// Call this only with the commitment of a round that has not been dealt.
export const seedFor = (commitment) => note(commitment).seed;
export const seedAccepted = (commitment, accepted) => note(commitment, { accepted });

async function sha256(hex) {
  const bytes = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function revealed(record) {
  try {
    const { fair } = JSON.parse(record.split("\n", 1)[0]);
    const keys = [fair.secret, fair.commitment].every((hex) => /^[0-9a-f]{64}$/.test(hex));
    return keys && Array.isArray(fair.seeds) ? fair : null;
  } catch {
    return null;
  }
}

async function checkSecret({ secret, commitment }, own) {
  if (!crypto.subtle) return ["unknown", say("fair.no_hashing")];
  if (await sha256(secret) !== commitment) return ["failed", say("fair.wrong_secret")];
  if (!own) return ["unknown", say("fair.unseen")];
  return ["passed", say("fair.secret", { time: moment(own.seen) })];
}

function checkSeed({ seeds }, own) {
  if (!own) return ["unknown", say("fair.no_seed")];
  if (seeds.includes(own.seed)) return ["passed", say("fair.seed")];
  return own.accepted ? ["failed", say("fair.lost_seed")] : ["unknown", say("fair.unconfirmed")];
}

const finding = ([result, text]) =>
  el("li", { data: { result } }, el("span", {}, MARKS[result]), ` ${text}`);

export async function checkRound(id) {
  const [round, download] = await Promise.all([
    api(`rounds/${id}`),
    fetch(`/api/rounds/${id}/record`),
  ]);
  if (!download.ok) throw new Error(say("fair.no_record"));
  const fair = revealed(await download.text());
  // A record with another commitment than the round's must not pass for want of a note.
  const sound = fair?.commitment === round.commitment;
  const own = notes()[round.commitment];
  const mine = sound
    ? [await checkSecret(fair, own), checkSeed(fair, own)]
    : [["failed", say("fair.no_secret")]];
  const theirs = round.verified
    ? ["passed", say("fair.verified")]
    : ["failed", say("fair.unverified", { reason: round.reason })];
  const known = own ? ` --commitment ${round.commitment} --player-seed ${own.seed}` : "";
  return [
    el("h3", {}, say("fair.by_browser")),
    el("ul.by-browser", {}, mine.map(finding)),
    el("h3", {}, say("fair.by_server")),
    el("ul.by-server", {}, finding(theirs)),
    el("small", {}, say("fair.yourself")),
    el("code", {}, `showhand verify round-${id}.jsonl${known}`),
  ];
}
