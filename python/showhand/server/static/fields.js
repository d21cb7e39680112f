// The inputs of a form. Each has its `node`, and can be `read` and made to `show` a value.
import { el } from "./dom.js";
import { capital } from "./words.js";

// What is no number is sent as text, so that the server says so beside the field.
const numberIn = ({ value, validity }) => (value ? +value : validity.badInput ? "?" : null);

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function typed({ name, kind, unset }) {
  const numeric = kind === "integer" || kind === "real";
  const input = el("input", { name, placeholder: unset ?? "", autocomplete: "off" });
  if (numeric) Object.assign(input, { type: "number", step: kind === "real" ? "any" : 1 });
  if (numeric) input.inputMode = kind === "real" ? "decimal" : "numeric";
  const text = () => (kind === "json" ? parsed(input.value) : input.value);
  return {
    input,
    read: () => (numeric ? numberIn(input) : input.value.trim() ? text() : null),
    show(value) {
      input.value = value && typeof value === "object" ? JSON.stringify(value) : value ?? "";
    },
  };
}

function list({ name, kind, parts }) {
  const boxes = parts.map(() => typed({ name, kind }));
  return {
    input: el("div.parts", {},
      parts.map((part, i) => el("label", {}, capital(part), boxes[i].input))),
    read: () => boxes.map((box) => box.read()),
    show: (values) => boxes.forEach((box, i) => box.show(values[i])),
  };
}

function flag({ name }) {
  const input = el("input", { name, type: "checkbox" });
  return { input, read: () => input.checked, show: (value) => (input.checked = value) };
}

function choice({ name, choices, unset }) {
  const all = unset ? [[null, unset], ...choices] : choices;
  const input = el("select", { name },
    all.map(([value, text]) => el("option", { value: value ?? "" }, text)));
  return {
    input,
    read: () => all[input.selectedIndex][0],
    show: (value) => (input.value = value ?? ""),
  };
}

// `spec` is like one of a game's fields in /api/games.
export function field(spec, id) {
  const control = (spec.parts?.length ? list : { flag, choice }[spec.kind] ?? typed)(spec);
  const several = control.input.matches("div");
  const fault = el("p.fault", { role: "alert" });
  if (id) control.input.id = id;
  const node = el("div.field", { data: { field: spec.name } },
    several
      ? el("div", { role: "group", ariaLabel: spec.label }, el("p", {}, spec.label), control.input)
      : el("label", {}, el("span", {}, spec.label), control.input),
    spec.hint && el("p.aside", {}, spec.hint),
    fault);
  function blame(text = "") {
    fault.textContent = capital(text);
    for (const input of node.querySelectorAll("input, select")) input.ariaInvalid = Boolean(text);
  }
  return { ...spec, ...control, node, blame };
}
