// The Texts tab: a score, its parts, and a heat map of word against word.

import { post } from "./api.js";
import { card, columns, html, note, partBars, scoreLine, styled } from "./dom.js";
import { t } from "./strings.js";

// A larger table is slow to lay out, and too large to read.
const MOST_WORDS = 60;

export const methods = ["blend", "quick", "structure", "structure-clustered", "matching", "form", "order"];

export const examples = [
  { label: "诗人", a: "李白是唐朝的诗人", b: "杜甫在唐朝写了很多诗" },
  { label: "看病", a: "医生在医院治疗感冒", b: "护士给病人注射疫苗" },
  { label: "电脑", a: "我的电脑感染了病毒", b: "我的計算機中了病毒" },
];

export const ask = ({ a, b, method }, signal) => post("text", { a, b, method, explain: true }, signal);

export const announce = ({ score, grade }) => `${t("similarity")} ${score.toFixed(3)}, ${gradeText(grade)}`;

const gradeText = (grade) => t("grade", grade, t(`grade${grade}`));

export function draw({ score, grade, parts, explanation }) {
  const clashes = (explanation?.clashes ?? []).map(({ kind, a, b }) => note(t("clash", t(kind), a, b)));
  return [columns(
    card(t("similarity"), scoreLine(score, gradeText(grade)), ...clashes, partBars(parts)),
    card(t("wordMatrix"), explanation?.matrix[0]?.length ? heatMap(explanation) : note(t("noMatrix"))),
  )];
}

function heatMap({ words, matrix, matches }) {
  const [rows, heads] = words.map((side) => side.slice(0, MOST_WORDS));
  const matched = new Set(matches.map(({ cell }) => cell.join()));
  const cell = (row, column) => {
    const [heat, isMatched] = [matrix[row][column], matched.has([row, column].join())];
    const node = html("td", isMatched ? { class: "matched" } : {},
      heat.toFixed(2), isMatched && html("span", { class: "unseen" }, ` ${t("matched")}`));
    return styled(node, { heat: Math.max(heat, 0) });
  };
  const line = (word, row) => html("tr", {}, html("th", { scope: "row" }, word), heads.map((_, at) => cell(row, at)));
  const table = html("table", { class: "heat", "aria-label": t("wordMatrix") },
    html("thead", {}, html("tr", {}, html("td"), heads.map((word) => html("th", { scope: "col" }, word)))),
    html("tbody", {}, rows.map(line)));
  return [
    html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": t("wordMatrix") }, table),
    note(t("matrixKey")),
    words.some((side) => side.length > MOST_WORDS) && note(t("firstWords", MOST_WORDS)),
  ];
}
