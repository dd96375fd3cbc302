// The Keywords tab: the document with its keywords marked, and their list.

import { post } from "./api.js";
import { bars, card, columns, html, note } from "./dom.js";
import { t } from "./strings.js";

export const examples = [
  {
    label: "科学",
    text: "玛丽·居里是研究放射性的先驱。她发现了化学元素镭，并两次获得诺贝尔奖，一次在物理学，一次在化学。"
      + "镭的放射性后来被医院用于治疗癌症，她对原子的研究也改变了物理学。",
  },
  {
    label: "交通",
    text: "连接北京和上海的高速铁路今天增开多趟列车。不少旅客表示，高速铁路比飞机更准时，"
      + "下了火车就能换乘地铁，省去了往返机场的时间。",
  },
];

export async function ask({ text, top }, signal) {
  const { results } = await post("keywords", { documents: [{ text }], top: top ? Number(top) : undefined }, signal);
  return results[0].keywords;
}

export const announce = (keywords) => t("keywordCount", keywords.length);

export function draw(keywords, { text }) {
  const row = ({ text, title, score }) => [[text, title && html("small", {}, t("article", title))], score];
  const marked = highlighted(text, keywords.map((keyword) => keyword.text));
  return [columns(
    card(t("inDocument"), html("p", { class: "document scroll", tabindex: 0 }, marked)),
    card(t("keywords"), keywords.length ? bars(keywords.map(row)) : note(t("none"))),
  )];
}

function highlighted(text, phrases) {
  if (!phrases.length) return text;
  // Longest first, so that a phrase wins over a word within it.
  const pattern = phrases.sort((a, b) => b.length - a.length).map(phrasePattern).join("|");
  return text.split(new RegExp(`(${pattern})`, "i")).map((piece, at) => (at % 2 ? html("mark", {}, piece) : piece));
}

/** Matches the phrase, but not within a longer Latin word: "AI" is not in "said". */
function phrasePattern(phrase) {
  const [before, after] = [/^[a-z]/i.test(phrase) ? "(?<![a-z])" : "", /[a-z]$/i.test(phrase) ? "(?![a-z])" : ""];
  return before + phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + after;
}
