// How one file is to be read: its first rows, and the controls for its encoding, its sheet and its columns.

import { html } from "./dom.js";
import { t } from "./language.js";

/** In the order in which the server takes their columns. */
const ROLES = { documents: ["text", "title", "id"], entries: ["text", "id"] };
const ENCODINGS = ["UTF-8", "GB18030", "Big5", "UTF-16LE", "windows-1252"];
/** What the server takes in place of a column that is not to be read. */
const NO_COLUMN = "-";
/** With these, the encoding is not what is wrong. */
const OTHER_FAULTS = ["empty_file", "upload_too_large", "unreadable", "unclear_sheet"];

export class Reading {
  /** The user's choice, or "" for the one that the server detects. */
  encoding = "";
  #sheet = "";
  /** The number from 1 of each role's column, once the user has chosen any. */
  #chosen = null;
  /** Whether the user says that what looks like plain text is a table. */
  #isTable = false;
  /** The first row, if the user says that it is a header which the server did not know for one. */
  #headings = null;

  #preview = null;
  #sheets = [];
  #offersEncoding = false;
  #roles;
  #onChange;

  constructor(kind, onChange) {
    this.#roles = ROLES[kind];
    this.#onChange = onChange;
  }

  show(preview) {
    this.#preview = preview;
    this.#offersEncoding = preview.encoding !== null;
  }

  showRefusal({ code, details }) {
    this.#sheets = details?.sheets ?? this.#sheets;
    this.#offersEncoding = !OTHER_FAULTS.includes(code) && !this.#sheets.length;
    // Columns that the user chose must stay in view, to be chosen again.
    if (!this.#chosen && !this.#isTable) this.#preview = null;
  }

  hasTexts() {
    return !this.#preview.is_table || Boolean(this.#columns().text);
  }

  /** The settings as an upload carries them. */
  fields() {
    const columns = this.#columnNames();
    return { encoding: this.encoding || undefined, sheet: this.#sheet || undefined, columns, lines: !columns.length };
  }

  #columns() {
    return this.#chosen ?? (this.#isTable ? {} : this.#preview.columns);
  }

  #columnNames() {
    // Naming any column makes the server read a table.
    if (!this.#chosen?.text) return this.#isTable ? ["1"] : [];
    // A column that is named by its heading makes the server take that row for the header.
    const name = (number) => {
      const heading = this.#headings?.[number - 1];
      const isUnique = this.#headings?.filter((other) => other === heading).length === 1;
      return isUnique && Number.isNaN(Number(heading)) ? heading : String(number);
    };
    return this.#roles.map((role) => (this.#chosen[role] ? name(this.#chosen[role]) : NO_COLUMN));
  }

  /** The header and the rows below it. The server knows of a header by hand only once a column is chosen. */
  #table() {
    const { header, rows } = this.#preview;
    return header.length || !this.#headings ? { header, rows } : { header: rows[0], rows: rows.slice(1) };
  }

  draw() {
    const preview = this.#preview;
    const controls = [
      preview?.is_table && this.#roles.map((role) => this.#columnControl(role)),
      this.#sheets.length > 0 && this.#sheetControl(),
      this.#offersEncoding && this.#encodingControl(),
      preview && (!preview.is_table || this.#isTable) && this.#tableControl(),
      preview?.is_table && (!preview.header.length || this.#headings) && this.#headerControl(),
    ];
    return [preview && this.#firstRows(), controls.some(Boolean) && html("div", { class: "controls" }, controls)];
  }

  #firstRows() {
    const { header, rows } = this.#table();
    const isTable = this.#preview.is_table;
    const used = isTable ? this.#roles.map((role) => this.#columns()[role]) : [1];
    const cell = (tag) => (text, at) => html(tag, used.includes(at + 1) ? { class: "used" } : {}, text);
    const table = html("table", { class: "preview" },
      html("caption", {}, t(isTable ? "firstRows" : "firstLines")),
      header.length > 0 && html("thead", {}, html("tr", {}, header.map(cell("th")))),
      html("tbody", {}, rows.map((row) => html("tr", {}, row.map(cell("td"))))));
    return html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": t("firstRows") }, table);
  }

  #columnControl(role) {
    const { header, rows } = this.#table();
    const width = Math.max(header.length, ...rows.map((row) => row.length));
    const options = Array.from({ length: width }, (_, at) => [at + 1, header[at] || t("columnNumber", at + 1)]);
    const blank = ["", t(role === "text" ? "choose" : "noColumn")];
    return this.#select(`${role}Column`, [blank, ...options], this.#columns()[role], (value) => {
      const number = Number(value);
      // A column has one role, so any other that it had is given up.
      const others = Object.entries(this.#columns()).filter(([, own]) => own !== number);
      this.#chosen = { ...Object.fromEntries(others), [role]: number };
    });
  }

  #sheetControl() {
    const options = [["", t("choose")], ...this.#sheets.map((name) => [name, name])];
    return this.#select("sheet", options, this.#sheet, (name) => {
      this.#sheet = name;
      this.#forgetColumns();
    });
  }

  #encodingControl() {
    const detected = this.encoding ? null : this.#preview?.encoding;
    const options = [["", t("detected", detected)], ...ENCODINGS.map((name) => [name, name])];
    return this.#select("encoding", options, this.encoding, (name) => {
      this.encoding = name;
      this.#forgetColumns();
    });
  }

  #tableControl() {
    return this.#checkbox("isTable", this.#isTable, (isChecked) => {
      this.#isTable = isChecked;
      this.#forgetColumns();
    });
  }

  #headerControl() {
    return this.#checkbox("hasHeader", this.#headings !== null, (isChecked) => {
      this.#headings = isChecked ? this.#preview.rows[0] : null;
    });
  }

  #forgetColumns() {
    this.#chosen = null;
    this.#headings = null;
  }

  #select(setting, options, value, change) {
    const select = html("select", { "data-setting": setting }, options.map(([own, text]) => new Option(text, own)));
    select.value = value || "";
    select.addEventListener("change", () => {
      change(select.value);
      this.#onChange();
    });
    return html("label", {}, html("span", {}, t(setting)), select);
  }

  #checkbox(setting, isChecked, change) {
    const box = html("input", { type: "checkbox", "data-setting": setting });
    box.checked = isChecked;
    box.addEventListener("change", () => {
      change(box.checked);
      this.#onChange();
    });
    return html("label", { class: "check" }, box, html("span", {}, t(setting)));
  }
}
