// Elements and requests. Strings only ever become text nodes.
export const $ = (selector) => document.querySelector(selector);
export const report = (text) => ($("#error").textContent = text);
export const random = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(16)).join("");
export const fill = (node, ...children) =>
  node.replaceChildren(...children.flat(9).filter((child) => child != null && child !== false));

export function el(spec, props = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const { data, ...rest } = props;
  const node = Object.assign(document.createElement(tag), rest);
  node.classList.add(...classes);
  Object.assign(node.dataset, data);
  fill(node, children);
  return node;
}

export function button(label, act, props = {}) {
  const onclick = async (event) => {
    event.preventDefault();
    report("");
    try {
      await act();
    } catch (error) {
      report(error.message);
    }
  };
  return el("button", { onclick, ...props }, label);
}

export const card = (text) =>
  el("img.card", { src: `/cards/${encodeURIComponent(text)}.svg`, alt: text });

export async function api(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, post);
  const result = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(result.error ?? response.statusText);
  return result;
}
