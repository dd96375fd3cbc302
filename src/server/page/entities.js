// The Entities tab: the document with each mention leading to its article, and the list of those articles.

import { post } from "./api.js";
import { articleLink, bars, card, columns, html, note } from "./dom.js";
import { t } from "./language.js";
import { markedDocument } from "./marks.js";

export async function ask({ text, min_score: minScore }, job) {
  const { results } = await post("link", { documents: [{ text }], min_score: Number(minScore) }, job);
  return results[0].entities;
}

export const announce = (entities) => t("mentionCount", entities.length);

export function draw(entities, { text }) {
  const mark = (words, { title }) => html("mark", { title }, articleLink(title, words));
  return [columns(
    card(t("inDocument"), markedDocument(text, entities, mark)),
    card(t("articles"), entities.length ? bars(articleRows(entities)) : note(t("noEntities"))),
  )];
}

/** A row for each article, with the score of its surest mention. */
function articleRows(entities) {
  const mentions = new Map();
  for (const entity of entities.toSorted((a, b) => b.score - a.score)) {
    if (!mentions.has(entity.title)) mentions.set(entity.title, []);
    mentions.get(entity.title).push(entity);
  }
  const row = ([title, own]) =>
    [[articleLink(title), own.length > 1 && html("small", {}, t("mentionCount", own.length))], own[0].score];
  return [...mentions].map(row);
}
