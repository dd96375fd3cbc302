// The Keywords tab: the document with its keywords marked, and their list.

import { post } from "./api.js";
import { articleLink, bars, card, columns, html, note } from "./dom.js";
import { t } from "./language.js";
import { markedDocument } from "./marks.js";

export async function ask({ text, top }, job) {
  const { results } = await post("keywords", { documents: [{ text }], top: top ? Number(top) : undefined }, job);
  return results[0].keywords;
}

export const announce = (keywords) => t("keywordCount", keywords.length);

export function draw(keywords, { text }) {
  const row = ({ text, title, score }) => [[text, title && html("small", {}, t("article"), articleLink(title))], score];
  const mark = (words, { names }) => html("mark", { title: names.join(" · ") }, words);
  return [columns(
    card(t("inDocument"), markedDocument(text, stretches(keywords), mark)),
    card(t("keywords"), keywords.length ? bars(keywords.map(row)) : note(t("none"))),
  )];
}

/** Where the keywords stand. Those that overlap make one stretch, with the names of them all. */
function stretches(keywords) {
  const spans = keywords.flatMap(({ text, spans }) => spans.map((span) => ({ ...span, names: [text] })));
  const joined = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && span.start < last.end) {
      last.end = Math.max(last.end, span.end);
      last.names.push(...span.names);
    } else {
      joined.push(span);
    }
  }
  return joined;
}
