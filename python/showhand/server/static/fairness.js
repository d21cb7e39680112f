// This browser's part in fair dealing: its seeds, and what it can check of a past round.
import { api, el, random } from "./dom.js";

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
  if (!crypto.subtle) {
    return ["unknown", "The secret was not checked: browsers hash only on HTTPS or localhost."];
  }
  if (await sha256(secret) !== commitment) {
    return ["failed", "The record’s secret does not hash to its commitment."];
  }
  if (!own) {
    return ["unknown", "The secret hashes to the record’s commitment, but this browser has no " +
      "note of seeing that commitment before the deal."];
  }
  return ["passed", "The secret hashes to the commitment that this browser saw before the deal, " +
    `on ${new Date(own.seen).toLocaleString()}.`];
}

function checkSeed({ seeds }, own) {
  if (!own) return ["unknown", "This browser has no note of a seed for that commitment."];
  if (seeds.includes(own.seed)) return ["passed", "Your seed is among the record’s seeds."];
  return own.accepted
    ? ["failed", "The server accepted your seed, but the record lacks it. (A later seed from " +
      "another browser of yours would have replaced it.)"]
    : ["unknown", "Your seed is not in the record, and the server never confirmed it."];
}

const finding = ([result, text]) =>
  el("li", { data: { result } }, el("span", { title: result }, MARKS[result]), ` ${text}`);

export async function checkRound(id) {
  const [round, download] = await Promise.all([
    api(`rounds/${id}`),
    fetch(`/api/rounds/${id}/record`),
  ]);
  if (!download.ok) throw new Error(`The record could not be fetched: ${download.statusText}`);
  const fair = revealed(await download.text());
  // A record with another commitment than the round's must not pass for want of a note.
  const sound = fair?.commitment === round.commitment;
  const own = notes()[round.commitment];
  const mine = sound
    ? [await checkSecret(fair, own), checkSeed(fair, own)]
    : [["failed", "The record holds no secret for this round’s commitment."]];
  const theirs = round.verified
    ? ["passed", "Every card follows from the secret and the seeds, and every action was legal."]
    : ["failed", `The record does not verify: ${round.reason}`];
  const known = own ? ` --commitment ${round.commitment} --player-seed ${own.seed}` : "";
  return [
    el("h3", {}, "Checked by this browser"),
    el("ul.by-browser", {}, mine.map(finding)),
    el("h3", {}, "On the server’s word"),
    el("ul.by-server", {}, finding(theirs)),
    el("small", {}, "To check the cards yourself, download the record and run"),
    el("code", {}, `showhand verify round-${id}.jsonl${known}`),
  ];
}
