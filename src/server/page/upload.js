// The part of a form that takes a file, shows its first rows, and lets the user say how to read it.

import { newestOnly, post } from "./api.js";
import { html, label, note } from "./dom.js";
import { base64Of, startOf } from "./file.js";
import { onLanguageChange, t } from "./language.js";
import { Reading } from "./reading.js";
import { alertOf, causeOf } from "./refusals.js";

export class Upload {
  #tab;
  #kind;
  #box;
  #picker = html("input", { type: "file" });
  #name = html("strong");
  #details = html("div", { class: "stack" });
  #nextSignal = newestOnly();
  #file = null;
  #reading = null;
  #refusal = null;
  #isLoading = false;
  #content = null;

  /** The kind of the rows is "documents" or "entries". */
  constructor(tab, kind) {
    this.#tab = tab;
    this.#kind = kind;
    this.#box = tab.form.querySelector(".upload");
    const dropZone = html("label", { class: "drop" }, this.#name, label(`fileOf-${kind}`), this.#picker);
    this.#box.append(dropZone, this.#details);
    this.#picker.addEventListener("change", () => this.#take(this.#picker.files[0]));
    takeDrops(tab.panel, dropZone, (file) => this.#box.disabled || this.#take(file));
    onLanguageChange(() => this.#draw());
    this.#draw();
  }

  /** One that is not used is hidden, and does not keep the form from being sent. */
  setUsed(isUsed) {
    this.#box.hidden = !isUsed;
    this.#box.disabled = !isUsed;
  }

  /** The name of the file without its ending. */
  stem() {
    return this.#file.name.replace(/\.[^.]*$/, "");
  }

  /** The file as the field `upload` of a request. It is the same object until the file or its settings change. */
  async content() {
    this.#content ??= this.#asField(this.#file);
    return this.#content;
  }

  async #asField(blob) {
    return { name: this.#file.name, ...this.#reading.fields(), base64: await base64Of(blob) };
  }

  #take(file) {
    if (!file) return;
    this.#file = file;
    this.#reading = new Reading(this.#kind, () => this.#load());
    // Otherwise the browser would report no change when the same file is chosen again after it was mended.
    this.#picker.value = "";
    this.#load();
  }

  async #load() {
    const signal = this.#nextSignal();
    const reading = this.#reading;
    this.#content = null;
    this.#refusal = null;
    this.#isLoading = true;
    this.#tab.clear();
    this.#draw();
    try {
      const upload = await this.#asField(await startOf(this.#file, reading.encoding));
      reading.show(await post("preview", { upload, kind: this.#kind }, { signal }));
    } catch (error) {
      if (signal.aborted) return;
      this.#refusal = error;
      reading.showRefusal(error);
    }
    this.#isLoading = false;
    this.#draw();
    this.#tab.submitIfReady();
  }

  /** Why the form cannot be sent yet, or "" if it can. */
  #obstacle() {
    if (!this.#file) return t("chooseFile");
    if (this.#isLoading) return t("readingFile");
    if (this.#refusal) return causeOf(this.#refusal);
    return this.#reading.hasTexts() ? "" : t("chooseColumn");
  }

  #draw() {
    const obstacle = this.#obstacle();
    this.#picker.setCustomValidity(obstacle);
    this.#name.textContent = this.#file?.name ?? t("dropFile");
    this.#details.hidden = !this.#file;
    if (!this.#file) return;

    // The controls are made anew, and the one that was just used must keep the focus.
    const focused = this.#details.querySelector(":focus")?.dataset.setting;
    const hint = this.#isLoading ? note(obstacle) : html("p", { class: "notice", role: "status" }, obstacle);
    const message = this.#refusal ? alertOf(this.#refusal) : obstacle && hint;
    this.#details.replaceChildren(...[...this.#reading.draw(), message].filter(Boolean));
    this.#details.querySelector(`[data-setting="${focused}"]`)?.focus();
  }
}

/** The whole tab takes a drop, since a near miss would make the browser leave the page for the file. */
function takeDrops(panel, dropZone, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  panel.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dropZone.classList.add("over");
  });
  panel.addEventListener("dragleave", () => dropZone.classList.remove("over"));
  panel.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    dropZone.classList.remove("over");
    take(event.dataTransfer.files[0]);
  });
}
