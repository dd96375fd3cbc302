// The Texts tab: a score, its parts, and a heat map of word against word.

import { post } from "./api.js";
import { card, columns, html, note, partBars, scoreLine, styled } from "./dom.js";
import { t } from "./language.js";

// A larger table is slow to lay out, and too large to read.
const MOST_WORDS = 60;
/** Each of these is one part of `structure`. Alone it says too little for a grade. */
const SINGLE_PARTS = ["matching", "form", "order"];

export const methods = ["blend", "quick", "structure", "structure-clustered", ...SINGLE_PARTS];

// One more word than is shown tells whether any were left out.
export const ask = ({ a, b, method }, job) =>
  post("text", { a, b, method, explain: true, explain_words: MOST_WORDS + 1 }, job);

export const announce = (answer, values) => `${t("similarity")} ${answer.score.toFixed(3)}, ${verdict(answer, values)}`;

const verdict = ({ grade }, { method }) =>
  (SINGLE_PARTS.includes(method) ? t("noGrade", t(method)) : t("grade", grade, t(`grade${grade}`)));

export function draw(answer, values) {
  const { score, explanation } = answer;
  const hasMatrix = explanation.matrix[0]?.length > 0;
  return [columns(
    card(t("similarity"),
      scoreLine(score, verdict(answer, values)),
      partsThat("adds", answer),
      partsThat("subtracts", answer),
      clashes(explanation),
      partsThat("weighs", answer),
      values.method === "order" && note(t("about-order"))),
    card(t("wordMatrix"), hasMatrix ? heatMap(explanation) : note(t("noMatrix"))),
  )];
}

/** The parts with one effect. Those that can only lower or shift the score are left out where they did nothing. */
function partsThat(effect, { parts, explanation }) {
  const own = Object.entries(parts).filter(([name]) => (explanation.effects[name] ?? "adds") === effect);
  if (effect === "adds") return partBars(own, effect);
  const active = own.filter(([, value]) => value > 0);
  return active.length > 0 && [html("h3", {}, t(effect)), partBars(active, effect)];
}

/** A line for each place where two texts contradict each other. */
export function clashes(explanation) {
  const words = ({ a, b }) => [a, b].filter(Boolean).map((word) => t("quoted", word)).join(t("against"));
  return explanation.clashes.map((clash) => html("p", { class: "clash" }, t("clash", t(clash.kind), words(clash))));
}

function heatMap({ words, matrix, matches }) {
  const [rows, heads] = words.map((side) => side.slice(0, MOST_WORDS));
  const matched = new Set(matches.map(({ cell }) => cell.join()));
  const cell = (row, column) => {
    const heat = matrix[row][column];
    const isMatched = matched.has([row, column].join());
    const node = html("td", isMatched ? { class: "matched" } : {},
      heat.toFixed(2), isMatched && html("span", { class: "unseen" }, ` ${t("matched")}`));
    return styled(node, { heat: Math.max(heat, 0) });
  };
  const heading = (word, scope) => html("th", { scope, title: word }, html("span", {}, word));
  const line = (word, row) => html("tr", {}, heading(word, "row"), heads.map((_, at) => cell(row, at)));
  const table = html("table", { class: "heat", "aria-label": t("wordMatrix") },
    html("thead", {}, html("tr", {}, html("td"), heads.map((word) => heading(word, "col")))),
    html("tbody", {}, rows.map(line)));
  return [
    html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": t("wordMatrix") }, table),
    note(t("matrixKey")),
    words.some((side) => side.length > MOST_WORDS) && note(t("firstWords", MOST_WORDS)),
  ];
}
