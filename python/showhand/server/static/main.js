// Asks for a log-in, then shows the page that the address names.
import { $, api, button, el, fill, report } from "./dom.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";
import { titles } from "./words.js";

async function show(me) {
  const games = await api("games");
  for (const { name, title } of games) titles[name] = title;
  const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  return (id ? table(id, games) : lobby(me, games)).catch((error) => report(error.message));
}

function login() {
  const enter = (path) => async () =>
    show(await api(path, { name: $("#name").value, password: $("#password").value }));
  fill($("main"), el("form.panel", {},
    el("h2", {}, "Pull up a chair"),
    el("label", {}, "Name", el("input", { id: "name", autocomplete: "username" })),
    el("label", {}, "Password", el("input", { id: "password", type: "password" })),
    button("Log in", enter("login"), { id: "login" }),
    button("Sign up", enter("signup"), { id: "signup" })));
}

api("me").then(show, login);
