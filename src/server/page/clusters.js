// The Clusters tab: a file goes up, and a map and a card for each cluster come back.

import { post } from "./api.js";
import { card, chips, html, note, styled, svg } from "./dom.js";
import { t } from "./strings.js";

// The server takes 32 MiB, and base64 adds a third.
const MAX_FILE_MIB = 23;
const MOST_DOTS = 5000;
const MOST_MEMBERS = 500;
const MAP = { width: 480, height: 400, margin: 24 };

const [picker, lines, columns, encoding, dropZone] =
  ["file", "lines", "columns", "encoding", "drop"].map((id) => document.getElementById(id));

export function setUp(form) {
  const takeFile = () => {
    if (!picker.files.length) return;
    lines.checked = /\.txt$/i.test(picker.files[0].name);
    form.requestSubmit();
  };
  picker.addEventListener("change", takeFile);
  // The whole tab takes a drop, since a near miss would make the browser leave the page for the file.
  const panel = form.parentElement;
  panel.addEventListener("dragover", (event) => {
    event.preventDefault();
    dropZone.classList.add("over");
  });
  panel.addEventListener("dragleave", () => dropZone.classList.remove("over"));
  panel.addEventListener("drop", (event) => {
    event.preventDefault();
    dropZone.classList.remove("over");
    if (!event.dataTransfer.files.length) return;
    const first = new DataTransfer();
    first.items.add(event.dataTransfer.files[0]);
    picker.files = first.files;
    takeFile();
  });
}

export async function ask({ k }, signal) {
  const [file] = picker.files;
  if (file.size > MAX_FILE_MIB * 2 ** 20) throw new Error(t("tooLarge", MAX_FILE_MIB));
  const chosen = columns.value.split(/[,，]/).map((name) => name.trim()).filter(Boolean);
  const upload = {
    name: file.name,
    lines: lines.checked && !chosen.length,
    columns: chosen,
    encoding: encoding.value.trim() || undefined,
    base64: await base64Of(file),
  };
  return post("cluster", { upload, k: k ? Number(k) : undefined }, signal);
}

/** The bytes go up as they are, since the server works out the encoding. */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(t("unreadable")));
    reader.readAsDataURL(file);
  });
}

export const announce = ({ documents, clusters }) => t("clusterCount", documents.length, clusters.length);

export function draw(answer) {
  const documents = answer.documents.map((member, at) => ({ ...member, summary: answer.summaries[at] }));
  const placed = documents.filter(({ cluster, position }) => cluster !== null && position);
  const stride = Math.ceil(placed.length / MOST_DOTS);
  const wordless = documents.filter(({ cluster }) => cluster === null).length;
  const map = card(announce(answer),
    drawMap(placed.filter((_, at) => at % stride === 0), answer.clusters),
    note(t("mapKey")),
    stride > 1 && note(t("someDots", stride)),
    wordless > 0 && note(t("wordless", wordless)));
  const cards = html("div", { class: "cluster-list" }, answer.clusters.map((one) => clusterCard(one, documents)));
  return [html("div", { class: "columns atlas" }, map, cards)];
}

/** Steps of the golden angle keep any number of hues apart. */
const coloured = (node, cluster) => styled(node, { hue: (215 + cluster * 137.5) % 360 });

function drawMap(documents, clusters) {
  const { width, height, margin } = MAP;
  const place = ([x, y]) => ({ x: margin + x * (width - 2 * margin), y: margin + y * (height - 2 * margin) });
  const radius = documents.length > 300 ? 2.5 : 6;
  const dot = ({ position, cluster, summary }) => {
    const { x, y } = place(position);
    return coloured(svg("circle", { cx: x, cy: y, r: radius }, svg("title", {}, summary)), cluster);
  };
  // Numbers tie the map to the cards for those who cannot tell the colours apart.
  const number = ({ cluster }) => {
    const members = documents.filter((member) => member.cluster === cluster);
    const mean = (axis) => members.reduce((sum, { position }) => sum + position[axis], 0) / members.length;
    return members.length > 0 && svg("text", place([mean(0), mean(1)]), String(cluster));
  };
  return svg("svg", { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": t("map") },
    documents.map(dot), clusters.map(number));
}

function clusterCard({ cluster, label, size, keywords, typical }, documents) {
  const list = (members) => html("ul", { class: "members" }, members.map(({ summary }) => html("li", {}, summary)));
  const all = html("details", {}, html("summary", {}, t("documentCount", size)));
  // Filled when opened, since a collection can be large.
  all.addEventListener("toggle", () => {
    all.append(list(documents.filter((member) => member.cluster === cluster).slice(0, MOST_MEMBERS)));
    if (size > MOST_MEMBERS) all.append(note(t("firstDocuments", MOST_MEMBERS)));
  }, { once: true });
  const title = [html("span", { class: "badge" }, String(cluster)), " ", label];
  const node = card(title, chips(keywords), list(typical.map((at) => documents[at])), all);
  node.classList.add("cluster");
  return coloured(node, cluster);
}
