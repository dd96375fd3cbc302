// The map of a clustering, on which a click opens a document.

import { html, note, svg } from "./dom.js";
import { coloured, fullText, summaryOf } from "./groups.js";
import { t } from "./language.js";

const MOST_DOTS = 5000;
const FEW_DOTS = 300;
const MAP = { width: 480, height: 400, margin: 24 };
/** The room that the number of a cluster takes. */
const NUMBER = { digitWidth: 12, height: 20 };
/** A number may move so many lines up or down from the middle of its cluster. */
const SHIFTS = [0, -1, 1];

/** `clusters` holds the members of each cluster, the largest first. */
export function drawMap(clusters) {
  const members = clusters.flat();
  const stride = Math.ceil(members.length / MOST_DOTS);
  const drawn = members.filter((_, at) => at % stride === 0);
  const radius = drawn.length > FEW_DOTS ? 2.5 : 6;
  const opened = html("div", { class: "opened scroll" });
  const dot = (member) => {
    const { x, y } = placeOf(member.position);
    const node = svg("circle", { cx: x, cy: y, r: radius }, svg("title", {}, summaryOf(member)));
    node.addEventListener("click", () => opened.replaceChildren(note(`[${member.id}]`), fullText(member)));
    return coloured(node, member.cluster);
  };
  const frame = { class: "map", viewBox: `0 0 ${MAP.width} ${MAP.height}`, role: "img", "aria-label": t("map") };
  return [
    svg("svg", frame, drawn.map(dot), numbers(clusters)),
    note(t("mapKey")),
    stride > 1 && note(t("someDots", stride)),
    opened,
  ];
}

function placeOf([x, y]) {
  const { width, height, margin } = MAP;
  return { x: margin + x * (width - 2 * margin), y: margin + y * (height - 2 * margin) };
}

/** Numbers tie the map to the cards for those who cannot tell the colours apart. One without room is left out. */
function numbers(clusters) {
  const placed = [];
  const overlap = (a, b) => Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < NUMBER.height;
  for (const [cluster, members] of clusters.entries()) {
    const mean = (axis) => members.reduce((sum, { position }) => sum + position[axis], 0) / members.length;
    const { x, y } = placeOf([mean(0), mean(1)]);
    const text = String(cluster);
    const width = text.length * NUMBER.digitWidth;
    const tries = SHIFTS.map((shift) => ({ text, width, x, y: y + shift * NUMBER.height }));
    const free = tries.find((one) => !placed.some((other) => overlap(one, other)));
    if (free) placed.push(free);
  }
  return placed.map(({ text, x, y }) => svg("text", { x, y }, text));
}
