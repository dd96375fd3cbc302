// The Match tab: a query against a stored collection or an uploaded FAQ, with the reasons and a threshold.

import { get, post } from "./api.js";
import { chips, figure, html, scoreLine } from "./dom.js";
import { t } from "./language.js";
import { clashes } from "./texts.js";
import { Upload } from "./upload.js";

const TOP = 5;
const MOST_REASONS = 8;
/** Words that are less related than this were paired only because they were left over. */
const LEAST_REASON = 0.2;

// Matches below the threshold are shown too, so that the user sees what a lower one would let through.
export const drawnFields = ["min_score"];

let upload;
// The entries of the upload, which is read only once for all queries.
let read = { file: null, entries: [] };

export async function setUp(tab) {
  upload = new Upload(tab, "entries");
  const picker = tab.form.elements.collection;
  tab.form.addEventListener("input", () => upload.setUsed(!picker.value));
  const { collections } = await get("collections").catch(() => ({ collections: [] }));
  picker.append(...collections.map((name) => new Option(name, name)));
  picker.closest("label").hidden = !collections.length;
}

export async function ask({ collection, query }, job) {
  const fields = { queries: [query], top: TOP, explain: true };
  const { results } = collection
    ? await post(`collections/${encodeURIComponent(collection)}/match`, fields, job)
    : await post("match", { ...fields, candidates: await uploadedEntries(job) }, job);
  return results[0].matches;
}

async function uploadedEntries(job) {
  const file = await upload.content();
  if (file !== read.file) {
    const { entries } = await post("entries", { upload: file }, job);
    read = { file, entries };
  }
  return read.entries;
}

const passing = (matches, { min_score: threshold }) => matches.filter(({ score }) => score >= Number(threshold));

export const announce = (matches, values) =>
  t("matchCount", passing(matches, values).length, Number(values.min_score).toFixed(2));

export function draw(matches, values) {
  const above = passing(matches, values);
  const below = matches.slice(above.length);
  return [html("div", { class: "stack" },
    html("p", { class: above.length ? "count" : "notice" }, announce(matches, values)),
    above.map((match) => matchCard(match, "above")),
    below.length > 0 && html("h2", {}, t("belowThreshold")),
    below.map((match) => matchCard(match, "below")))];
}

function matchCard({ id, index, text, score, fields, explanation }, side) {
  const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  // The id of a row that has none is only its place, or its text again.
  const hasOwnId = id !== String(index) && id !== text;
  const filled = Object.entries(fields).filter(([, value]) => value !== "");
  const shown = hasOwnId ? [[t("id"), id], ...filled] : filled;
  const field = ([name, value]) => [html("dt", {}, name), html("dd", {}, asText(value))];
  return html("article", { class: `card match ${side}` },
    scoreLine(score, text),
    shown.length > 0 && html("dl", {}, shown.map(field)),
    reasons(explanation),
    clashes(explanation));
}

function reasons({ matches }) {
  const telling = matches.filter(({ score }) => score >= LEAST_REASON).slice(0, MOST_REASONS);
  const pair = ({ a, b, score }) => (a === b ? a : [`${a} ≈ ${b} `, figure(score)]);
  return telling.length > 0 && [html("h3", {}, t("matchedWords")), chips(telling.map(pair))];
}
