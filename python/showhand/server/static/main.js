// Asks for a log-in, then shows the page that the address names.
import { $, api, el, fill, report, settle } from "./dom.js";
import { door } from "./door.js";
import { chooseLanguage, lang, LANGUAGES, say } from "./words.js";

const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
const page = import(id ? "./table.js" : "./lobby.js");

async function show(me) {
  const [games, { lobby, table }] = await Promise.all([api("games"), page]);
  settle(document.body);
  await (id ? table(id, games) : lobby(me, games));
}

settle(document.body);
document.documentElement.lang = lang;
fill($("#lang"), Object.entries(LANGUAGES).map(([value, name]) => el("option", { value }, name)));
Object.assign($("#lang"), {
  value: lang,
  ariaLabel: say("page.language"),
  onchange: () => chooseLanguage($("#lang").value),
});
addEventListener("click", ({ target }) => {
  if (!target.closest("#rules")) $("#rules").open = false;
});

api("me").then(show, () => door(id, show)).catch((error) => report(error.message));
