// Building blocks. Strings only ever become text nodes, so neither a user's nor the wiki's text can be markup.

import { t } from "./strings.js";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) if (child) node.append(child);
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

export const scoreLine = (score, caption) =>
  html("p", { class: "verdict" }, html("strong", { class: "score" }, score.toFixed(3)), " ", html("span", {}, caption));

/** A list of bars, from pairs of a label and a value between 0 and 1. */
export function bars(rows) {
  const row = ([label, value]) => html("li", {},
    html("span", {}, label),
    styled(html("span", { class: "bar" }), { share: Math.min(Math.max(value, 0), 1) }),
    html("span", { class: "number" }, value.toFixed(2)));
  return html("ul", { class: "bars" }, rows.map(row));
}

/** Bars for the named parts of a score, highest first. */
export const partBars = (parts) =>
  bars(Object.entries(parts).sort((a, b) => b[1] - a[1]).map(([name, value]) => [t(name), value]));
