// The Classes tab: the documents of a file, sorted under labels that the user types.

import { post } from "./api.js";
import { card, html, note, styled } from "./dom.js";
import { downloads } from "./downloads.js";
import { coloured, groupCard, groupedBy, leftOutCard } from "./groups.js";
import { t } from "./language.js";
import { Upload } from "./upload.js";

const TYPICAL = 3;

export const takesLong = true;

let upload;

export function setUp(tab) {
  upload = new Upload(tab, "documents");
}

/** A line is a name with a description after a colon, or else names with commas between them. */
function labelsIn(typed) {
  const ofLine = (line) => {
    const [, name, description] = line.match(/^(.*?)[:：=](.*)$/) ?? [];
    if (name !== undefined) return [{ name: name.trim(), description: description.trim() }];
    return line.split(/[,，、;；]/).map((one) => ({ name: one.trim() })).filter((one) => one.name);
  };
  return typed.split(/[\r\n]+/).flatMap(ofLine);
}

export async function ask(values, job) {
  const labels = labelsIn(values.labels);
  const answer = await post("classify", { upload: await upload.content(), labels, return_inputs: true }, job);
  return { ...answer, names: labels.map(({ name }) => name) };
}

export const announce = ({ results, names }) => t("classCount", results.length, names.length);

export function draw(answer) {
  const { inputs, names } = answer;
  const scored = ({ label, scores }, at) => ({ ...inputs[at], label, score: label === null ? null : scores[label] });
  const documents = answer.results.map(scored);
  const membersOf = groupedBy(documents.toSorted((a, b) => b.score - a.score), ({ label }) => label);
  const results = { label: (at) => documents[at].label, score: (at) => documents[at].score };

  const share = (name, number) => coloured(html("li", { class: "share" },
    html("span", {}, name),
    styled(html("span", { class: "bar" }), { share: membersOf(name).length / documents.length }),
    html("span", { class: "number" }, String(membersOf(name).length))), number);
  const classCard = (name, number) => {
    const members = membersOf(name);
    const about = !members.length && note(t("emptyClass"));
    return groupCard({ number, title: name, about, typical: members.slice(0, TYPICAL), members });
  };
  return [html("div", { class: "columns atlas" },
    card(announce(answer),
      downloads({ name: `${upload.stem()}-classes`, inputs, results }),
      html("ul", { class: "bars" }, names.map(share)),
      note(t("classKey"))),
    html("div", { class: "stack" }, names.map(classCard), leftOutCard(membersOf(null))))];
}
