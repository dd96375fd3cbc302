// The Words tab: a score, its signals, and the way through the category tree.

import { get, newestOnly, post } from "./api.js";
import { card, chips, columns, html, note, partBars, scoreLine, svg } from "./dom.js";
import { t } from "./strings.js";

const GRAPH = { width: 440, margin: 22, rowHeight: 72, nodeWidth: 164, nodeHeight: 34, fontSize: 16, lean: 52 };

export const methods =
  ["blend", "structure", "category", "category-depth", "category-content", "links", "wlm", "esa", "vectors"];

export const examples = [["居里夫人", "镭"], ["李白", "杜甫"], ["电脑", "計算機"], ["苹果", "微软"], ["银行", "老虎"]]
  .map(([a, b]) => ({ label: `${a} · ${b}`, a, b }));

export function setUp(form) {
  for (const input of form.querySelectorAll("input[list]")) {
    const nextSignal = newestOnly();
    input.addEventListener("input", async () => {
      const [signal, prefix] = [nextSignal(), input.value.trim()];
      // Completion is a convenience, so its faults are not shown.
      const answer = prefix && (await get(`complete?${new URLSearchParams({ prefix })}`, signal).catch(() => null));
      if (!signal.aborted) input.list.replaceChildren(...(answer?.titles ?? []).map((title) => new Option("", title)));
    });
  }
}

export const ask = ({ a, b, method }, signal) => post("word", { a, b, method, explain: true }, signal);

export function announce({ score, unknown }) {
  if (score !== null) return `${t("relatedness")} ${score.toFixed(3)}`;
  return unknown.length ? t("unknown", unknown.map((word) => t("quoted", word)).join(t("and"))) : t("noScore");
}

export function draw(answer) {
  if (answer.score === null) return [html("p", { class: "notice" }, announce(answer))];
  const { senses, signals, shared_links: links, shared_concepts: concepts } = answer.explanation;
  const meant = [answer.a, answer.b].map((word, at) => t("sense", word, senses[at] ?? word)).join(" · ");
  const guesses = answer.guessed.map((word) => note(t("guessed", word)));
  return [columns(
    card(t("relatedness"), scoreLine(answer.score, meant), ...guesses, partBars(signals)),
    card(t("categoryPath"), pathGraph(answer.explanation)),
    card(t("sharedLinks"), sharedPages(links)),
    card(t("sharedConcepts"), sharedPages(concepts)),
  )];
}

function sharedPages(pages) {
  const chip = ({ title, weight }) => [title, " ", html("span", { class: "number" }, weight.toFixed(3))];
  return pages.length ? chips(pages.map(chip)) : note(t("none"));
}

/** Two chains that rise from the articles and meet in the common category. */
function pathGraph({ senses, path, common_category: common }) {
  if (senses.includes(null)) return note(t("noArticle"));
  if (senses[0] === senses[1]) return note(t("sameArticle", senses[0]));
  if (!path.length) return note(t("noPath"));
  const top = path.indexOf(common);
  const chains = [[senses[0], ...path.slice(0, top)], [senses[1], ...path.slice(top + 1).reverse()]];
  const rise = GRAPH.rowHeight * Math.max(chains[0].length, chains[1].length);
  const summit = { title: common, kind: "common", x: GRAPH.width / 2, y: GRAPH.margin };
  const sides = chains.map((chain, side) => chain.map((title, step) => {
    const share = step / chain.length;
    const inset = GRAPH.nodeWidth / 2 + 2 + GRAPH.lean * share;
    const [x, y] = [side ? GRAPH.width - inset : inset, GRAPH.margin + rise * (1 - share)];
    return { title, kind: step ? "category" : "sense", x, y };
  }));
  const edges = (nodes) => svg("polyline", { points: [...nodes, summit].map(({ x, y }) => `${x},${y}`).join(" ") });
  const viewBox = `0 0 ${GRAPH.width} ${rise + 2 * GRAPH.margin}`;
  const description = [senses[0], ...path, senses[1]].join(" – ");
  return svg("svg", { class: "path", viewBox, role: "img", "aria-label": description },
    sides.map(edges), [...sides[0], summit, ...sides[1].toReversed()].map(graphNode));
}

function graphNode({ title, kind, x, y }) {
  const padding = 24;
  const label = shortened(title, GRAPH.nodeWidth - padding);
  const [width, height] = [textWidth(label) + padding, GRAPH.nodeHeight];
  return svg("g", { class: kind, transform: `translate(${x} ${y})` },
    svg("title", {}, title),
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: kind === "sense" ? 6 : height / 2 }),
    svg("text", { "font-size": GRAPH.fontSize }, label));
}

/** An estimate, since a node cannot be measured before it is shown: a Chinese character is square, a letter less. */
const textWidth = (text) => [...text].reduce((sum, char) => sum + (char > "\u2000" ? 1 : 0.58), 0) * GRAPH.fontSize;

function shortened(text, width) {
  if (textWidth(text) <= width) return text;
  const chars = [...text];
  while (textWidth(`${chars.join("")}…`) > width) chars.pop();
  return `${chars.join("")}…`;
}
