// The Words tab: a score, its signals, the senses, and what joins the two articles.

import { indexInfo, post } from "./api.js";
import { articleLink, card, categoryLink, chips, columns, figure, html, note, partBars, scoreLine } from "./dom.js";
import { t } from "./language.js";

export const methods =
  ["blend", "structure", "category", "category-depth", "category-content", "links", "wlm", "esa", "vectors"];

/** These compare the words themselves. They choose no sense, and look at no category or link. */
const WORD_METHODS = ["esa", "vectors"];
const SIDES = [0, 1];

export async function ask({ a, b, method }, job) {
  const answer = await post("word", { a, b, method, explain: true }, job);
  const info = await indexInfo;
  const hasConcepts = method === "esa" || (method === "blend" && !info?.structure_only);
  return { ...answer, hasConcepts, hasArticles: !WORD_METHODS.includes(method) };
}

export function announce({ a, b, score, unknown, explanation }) {
  if (score !== null) return `${t("relatedness")} ${score.toFixed(3)}`;
  const listsNothing = (_, side) => explanation.disambiguation[side] && !explanation.possible_senses[side].length;
  const deadEnd = [a, b].filter(listsNothing).find((word) => unknown.includes(word));
  if (deadEnd) return t("noScoreWithoutSenses", deadEnd);
  return unknown.length ? t("unknown", unknown.map((word) => t("quoted", word)).join(t("and"))) : t("noScore");
}

export function draw(answer, { method }) {
  if (answer.score === null) return [html("p", { class: "notice" }, announce(answer))];
  const { explanation: evidence, hasArticles, hasConcepts } = answer;
  const [first, second] = evidence.senses;
  const sameArticle = evidence.synonyms_of ?? (first === second ? first : null);
  const hasTwoArticles = first !== null && second !== null && !sameArticle;
  const ambiguous = SIDES.filter((side) => isAmbiguous(evidence, side));
  return [columns(
    card(t("relatedness"),
      scoreLine(answer.score, [meaning(answer, 0), html("br"), meaning(answer, 1)]),
      partBars(Object.entries(evidence.signals)),
      sameArticle ? note(t("sameArticle", sameArticle)) : !hasArticles && note(t(`about-${method}`)),
      answer.guessed.map((word) => note(t("guessedWord", word)))),
    hasArticles && !sameArticle && card(t("categoryPath"), categoryPath(answer)),
    ambiguous.map((side) => senses(answer, side)),
    hasTwoArticles && card(t("sharedLinks"), sharedPages(evidence.shared_links)),
    hasConcepts && !sameArticle && card(t("sharedConcepts"), sharedPages(evidence.shared_concepts)),
  )];
}

const wordOn = ({ a, b }, side) => [a, b][side];

const isAmbiguous = (evidence, side) => evidence.disambiguation[side] || evidence.possible_senses[side].length > 1;

/** A word, with the article that it was taken for and any doubt about that. */
function meaning(answer, side) {
  const word = wordOn(answer, side);
  const title = answer.explanation.senses[side];
  const tag = (key) => [" ", html("span", { class: "tag" }, t(key))];
  return [
    title && title !== word && `${word} → `,
    title ? articleLink(title) : word,
    isAmbiguous(answer.explanation, side) && tag("ambiguous"),
    answer.guessed.includes(word) && tag("guessed"),
  ];
}

function senses(answer, side) {
  const used = answer.explanation.senses[side];
  const others = answer.explanation.possible_senses[side].filter((title) => title !== used);
  const title = t("severalSenses", wordOn(answer, side));
  if (!used && !others.length) return card(title, note(t("noSenses")));
  return card(title,
    html("p", {}, used ? [t("senseUsed"), articleLink(used)] : t("noSenseUsed")),
    others.length > 0 && [used && html("h3", {}, t("otherSenses")), chips(others.map((other) => articleLink(other)))]);
}

function sharedPages(pages) {
  const chip = ({ title, weight }) => [title, " ", figure(weight, 3)];
  return pages.length ? chips(pages.map(chip)) : note(t("none"));
}

/** Two chains that hang from the common category and end in the articles. */
function categoryPath(answer) {
  const { senses: titles, path, common_category: common } = answer.explanation;
  if (titles.includes(null)) return note(t("noArticle", wordOn(answer, titles.indexOf(null))));
  if (!path.length) return note(t("noPath"));
  const top = path.indexOf(common);
  const downwards = [path.slice(0, top).reverse(), path.slice(top + 1)];
  const chain = (side) => html("ol", {},
    downwards[side].map((title) => html("li", {}, categoryLink(title))),
    html("li", { class: "sense" }, articleLink(titles[side])));
  return html("div", { class: "path" }, html("p", { class: "common" }, categoryLink(common)), SIDES.map(chain));
}
