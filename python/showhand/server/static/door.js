// Signing up and logging in.
import { $, api, button, el, fill } from "./dom.js";
import { say } from "./words.js";

export function door(id, show) {
  const enter = (path) => async () =>
    show(await api(path, { name: $("#name").value, password: $("#password").value }));
  fill($("main"), el("form.panel", {},
    el("h2", {}, say("door.title")),
    el("label", {}, say("door.name"), el("input", { id: "name", autocomplete: "username" })),
    el("label", {}, say("door.password"), el("input", { id: "password", type: "password" })),
    button(say("door.login"), enter("login"), { id: "login" }),
    button(say("door.signup"), enter("signup"), { id: "signup" })));
}
