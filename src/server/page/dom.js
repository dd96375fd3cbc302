// Building blocks. Strings only ever become text nodes, so neither a user's nor the wiki's text can be markup.

import { addressOf } from "./address.js";
import { t } from "./language.js";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

/** An HTML element. Children are nodes, strings or lists of them; false and null are left out. */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** The same for SVG. */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Sets CSS variables from script, since the content security policy forbids style attributes. */
export function styled(node, variables) {
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
  return node;
}

export const card = (title, ...children) => html("section", { class: "card" }, html("h2", {}, title), ...children);

export const columns = (...children) => html("div", { class: "columns" }, ...children);

export const note = (text) => html("p", { class: "note" }, text);

export const chips = (items) => html("ul", { class: "chips" }, items.map((item) => html("li", {}, item)));

/** A fixed text, which follows the language without being drawn again. */
export const label = (key, tag = "span") => html(tag, { "data-text": key }, t(key));

export const figure = (value, digits = 2) => html("span", { class: "number" }, value.toFixed(digits));

export function button(text, onClick, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, text);
  node.addEventListener("click", onClick);
  return node;
}

export const articleLink = (title, text = title) => html("a", { href: addressOf("browse", { title }) }, text);

export const categoryLink = (title) => articleLink(`Category:${title}`, title);

/** A folded section whose content is made when it is first opened, since there may be very many. */
export function folded(summary, content) {
  const node = html("details", {}, html("summary", {}, summary));
  node.addEventListener("toggle", () => node.append(content()), { once: true });
  return node;
}

export const scoreLine = (score, caption) =>
  html("p", { class: "verdict" }, html("strong", { class: "score" }, score.toFixed(3)), " ", html("span", {}, caption));

/** A list of bars. Each row is a name, a value between 0 and 1, and perhaps the effect that it has on a score. */
export function bars(rows) {
  const row = ([name, value, effect = "adds"]) => html("li", { class: effect },
    html("span", {}, name),
    styled(html("span", { class: "bar" }), { share: Math.min(Math.max(value, 0), 1) }),
    html("span", { class: "number" }, effect === "subtracts" && value > 0 && "−", value.toFixed(2)));
  return html("ul", { class: "bars" }, rows.map(row));
}

/** Bars for the named parts of a score, given as pairs, highest first. */
export const partBars = (parts, effect) =>
  bars(parts.toSorted((a, b) => b[1] - a[1]).map(([name, value]) => [t(name), value, effect]));
