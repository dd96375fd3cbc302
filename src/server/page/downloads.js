// The buttons that take a result away as a file.

import { MAX_BODY_BYTES, post } from "./api.js";
import { button, html, note } from "./dom.js";
import { t } from "./language.js";
import { alertOf } from "./refusals.js";

const FORMATS = { csv: "CSV", xlsx: "Excel (.xlsx)" };
// The browser needs the address of a file only until it has begun to save it.
const KEEP_ADDRESS_MS = 60_000;

/**
 * Buttons for a table with a row for each of `inputs`, and for the `report` if there is one.
 * `results` has a function for each further column, which gives its value for the input at a place.
 */
export function downloads({ name, inputs, results, report }) {
  const message = html("div", { class: "whole", role: "status" });
  const saveTable = async (format, pressed) => {
    pressed.disabled = true;
    message.replaceChildren(note(t("preparingFile")));
    try {
      const whole = table(inputs, results, { hasTexts: true });
      const fits = new Blob([JSON.stringify(whole)]).size <= MAX_BODY_BYTES;
      const rows = fits ? whole : table(inputs, results, { hasTexts: false });
      const { base64 } = await post("spreadsheet", { format, rows });
      save(`${name}.${format}`, bytesOf(base64));
      message.replaceChildren(...(fits ? [] : [note(t("withoutTexts"))]));
    } catch (error) {
      message.replaceChildren(alertOf(error));
    }
    pressed.disabled = false;
  };
  return html("div", { class: "downloads", role: "group", "aria-label": t("download") },
    html("span", {}, t("download")),
    Object.entries(FORMATS).map(([format, text]) => button(text, (event) => saveTable(format, event.currentTarget))),
    report && button(t("report"), () => save(`${name}.html`, report)),
    message);
}

function table(inputs, results, { hasTexts }) {
  const columns = { id: (at) => inputs[at].id, ...results };
  if (hasTexts && inputs.some(({ title }) => title)) columns.title = (at) => inputs[at].title;
  if (hasTexts) columns.text = (at) => inputs[at].text;
  const cells = Object.values(columns);
  return [Object.keys(columns), ...inputs.map((_, at) => cells.map((cell) => cell(at)))];
}

function bytesOf(base64) {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

function save(name, content) {
  const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), KEEP_ADDRESS_MS);
}
