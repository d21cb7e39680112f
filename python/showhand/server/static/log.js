// The story of the last rounds, and the account of how each ended.
import { $, el, fill } from "./dom.js";
import { say } from "./words.js";

const KEPT_ROUNDS = 20;
const heading = (round) => el("b", {}, say("table.round", { round }));

export const account = ({ round, account: lines }) =>
  el("div.account", { data: { round } }, heading(round),
    lines.map(({ text, heading: strong }) => el(strong ? "div.strong" : "div", {}, text)));

// Adds to a round's lines, or writes them anew.
export function writeLog(round, lines, anew) {
  const log = $("#log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  let section = log.querySelector(`[data-round="${round}"]`);
  if (!section) log.append(section = el("section", { data: { round } }));
  if (anew) fill(section, heading(round));
  section.append(...lines.map((line) => el("div", {}, line)));
  if (log.children.length > KEPT_ROUNDS) log.firstChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
}
