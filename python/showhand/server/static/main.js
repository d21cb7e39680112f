// Asks for a log-in, then shows the page that the address names.
import { $, api, el, fill, report, settle } from "./dom.js";
import { door } from "./door.js";
import { chooseLanguage, lang, LANGUAGES, say } from "./words.js";

const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
const page = import(id ? "./table.js" : "./lobby.js");

async function show(me) {
  const [games, { lobby, table }] = await Promise.all([api("games"), page]);
  settle(document.body);
  scrollTo(0, 0);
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
// The tap that puts the rules away must not press what lies beside them, such as Fold.
addEventListener("click", (event) => {
  if (!$("#rules").open || event.target.closest("header")) return;
  $("#rules").open = false;
  event.preventDefault();
  event.stopPropagation();
  settle(document.body);
}, { capture: true });

// A page that Back brings out of the browser's memory is stale.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

api("me")
  .then(show, (error) => (error.status === 401 ? door(id, show) : Promise.reject(error)))
  .catch((error) => report(error.message));
