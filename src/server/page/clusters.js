// The Clusters tab: a file goes up, and a map and a card for each cluster come back.

import { post } from "./api.js";
import { card, chips, html } from "./dom.js";
import { downloads } from "./downloads.js";
import { groupCard, groupedBy, leftOutCard } from "./groups.js";
import { t } from "./language.js";
import { drawMap } from "./map.js";
import { Upload } from "./upload.js";

export const takesLong = true;

let upload;

export function setUp(tab) {
  upload = new Upload(tab, "documents");
}

export async function ask({ k }, job) {
  const fields = { upload: await upload.content(), k: k ? Number(k) : undefined };
  return post("cluster", { ...fields, return_inputs: true, return_report: true }, job);
}

export const announce = ({ documents, clusters }) => t("clusterCount", documents.length, clusters.length);

export function draw(answer) {
  const { clusters, inputs, report } = answer;
  const documents = answer.documents.map((member, at) => ({ ...member, ...inputs[at] }));
  const membersOf = groupedBy(documents, ({ cluster }) => cluster);
  const results = {
    cluster: (at) => documents[at].cluster,
    cluster_label: (at) => clusters[documents[at].cluster]?.label ?? null,
  };
  const clusterCard = ({ cluster, label, keywords, typical }) => groupCard({
    number: cluster,
    title: [html("span", { class: "badge" }, String(cluster)), " ", label],
    about: chips(keywords),
    typical: typical.map((at) => documents[at]),
    members: membersOf(cluster),
  });
  return [html("div", { class: "columns atlas" },
    card(announce(answer),
      downloads({ name: `${upload.stem()}-clusters`, inputs, results, report }),
      drawMap(clusters.map(({ cluster }) => membersOf(cluster)))),
    html("div", { class: "stack" }, clusters.map(clusterCard), leftOutCard(membersOf(null))))];
}
