// The card of a cluster or a class, in which every document can be opened and read.

import { button, card, folded, html, styled } from "./dom.js";
import { t } from "./language.js";

const START_CHARS = 60;
// A long list grows by so many as it is scrolled.
const AT_A_TIME = 300;

/** Steps of the golden angle keep any number of hues apart. */
export const coloured = (node, group) => styled(node, { hue: (215 + group * 137.5) % 360 });

/** The id and the first words of a document. */
export function summaryOf({ id, title, text }) {
  const line = `${title} ${text.slice(0, 4 * START_CHARS)}`.replace(/\s+/g, " ").trim();
  const characters = [...line];
  return `[${id}] ${characters.slice(0, START_CHARS).join("")}${characters.length > START_CHARS ? "…" : ""}`;
}

export const fullText = ({ title, text }) =>
  html("p", { class: "full-text" }, title && [html("strong", {}, title), "\n"], text);

const item = (member) => html("li", {}, folded(summaryOf(member), () => fullText(member)));

function wholeList(members) {
  const list = html("ul", { class: "members" });
  const more = button(t("showMore"), extend, { class: "more" });
  const box = html("div", { class: "scroll" }, list, more);
  function extend() {
    const shown = list.children.length;
    list.append(...members.slice(shown, shown + AT_A_TIME).map(item));
    more.hidden = list.children.length === members.length;
  }
  box.addEventListener("scroll", () => {
    const isNearEnd = box.scrollHeight - box.scrollTop < 2 * box.clientHeight;
    if (isNearEnd) extend();
  });
  extend();
  return box;
}

/** `number` gives the colour, and is null for the documents that are in no group. */
export function groupCard({ number, title, about, typical = [], members }) {
  const all = folded(t("documentCount", members.length), () => wholeList(members));
  all.classList.add("all");
  const node = card(title, about, html("ul", { class: "members" }, typical.map(item)), members.length > 0 && all);
  node.classList.add("group");
  return number === null ? node : coloured(node, number);
}

/** The card of the documents that had no word to go by, if there are any. */
export const leftOutCard = (members) => members.length > 0 && groupCard({ number: null, title: t("wordless"), members });

/** The items that have each key, in their order. A key that none has gives an empty list. */
export function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return (key) => groups.get(key) ?? [];
}
