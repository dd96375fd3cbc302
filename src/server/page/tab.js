// One tab: its form, the question that was last asked there, and the result.
//
// A view is a module that exports `ask(values, job)`, which fetches an answer, `draw(answer, values)`, which turns
// it into nodes, and `announce(answer, values)` for screen readers. It may also export:
//   `methods`          the names to choose from;
//   `setUp(tab)`       to prepare its form. A promise that it returns is awaited before the first question;
//   `drawnFields`      the fields that change only how an answer is drawn;
//   `takesLong`        if its progress is to show at once, before a large file keeps the browser busy;
//   `opensWithResult`  if it has something to show before anything is typed.

import { writeAddress } from "./address.js";
import { indexInfo, newestOnly } from "./api.js";
import { completeTitles } from "./combobox.js";
import { button, html, label } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { onLanguageChange, t } from "./language.js";
import { Progress } from "./progress.js";
import { alertOf } from "./refusals.js";

// A quicker answer takes the place of the old one at once, without a flicker.
const PROGRESS_DELAY_MS = 300;
// A result is scrolled to if less of it than this is on the screen.
const LEAST_VISIBLE_PIXELS = 240;

const status = document.getElementById("status");

export class Tab {
  /** The values that the result belongs to, or null. The form may have been edited since. */
  asked = null;
  #result = html("div", { class: "result", tabindex: -1 });
  #nextSignal = newestOnly();
  // A function, so that the result can be drawn again in another language.
  #draw = () => [];
  #whenSetUp;

  constructor(name, view) {
    this.name = name;
    this.view = view;
    this.button = html("button", { role: "tab", id: `tab-${name}`, "aria-controls": name, "data-text": name });
    this.panel = document.getElementById(name);
    this.panel.setAttribute("aria-labelledby", this.button.id);
    this.panel.append(this.#result);
    this.form = this.panel.querySelector("form");
    this.#setUpForm();
    this.#offerExamples();
    this.#whenSetUp = view.setUp?.(this);
    onLanguageChange(() => this.#show(this.#draw));
  }

  setOpen(isOpen) {
    this.panel.hidden = !isOpen;
    this.button.tabIndex = isOpen ? 0 : -1;
    this.button.setAttribute("aria-selected", isOpen);
  }

  /** Shows what an address asks for. A result that is already there stays, since an upload may take long. */
  async restore(values, { isLink }) {
    const hasValues = Object.keys(values).length > 0;
    // What was typed but never asked is in no address, and would be lost.
    if (!hasValues && !this.asked && !this.view.opensWithResult) return;
    if (hasValues && this.#whenSetUp) await this.#whenSetUp;
    this.#fill(values);
    const isShown = JSON.stringify(this.#values()) === JSON.stringify(this.asked);
    if (!this.#isReady()) return this.clear();
    if (!isShown) await this.run();
    if (!isLink) return;
    this.#result.focus({ preventScroll: true });
    this.#reveal();
  }

  /** Drops the result, and any answer that is on its way. */
  clear() {
    this.#nextSignal();
    this.asked = null;
    this.#finish(() => [], "");
  }

  submitIfReady() {
    if (this.#isReady()) this.form.requestSubmit();
  }

  async run({ reveal = false } = {}) {
    const signal = this.#nextSignal();
    const values = this.#values();
    this.asked = values;
    this.#result.setAttribute("aria-busy", true);
    status.textContent = t("working");

    const progress = new Progress(() => this.clear());
    const showProgress = () => {
      if (signal.aborted) return;
      this.#show(() => [progress.draw()]);
      if (reveal) this.#reveal();
    };
    const timer = setTimeout(showProgress, this.view.takesLong ? 0 : PROGRESS_DELAY_MS);
    try {
      const answer = await this.view.ask(values, { signal, report: (stage, share) => progress.report(stage, share) });
      signal.throwIfAborted();
      this.#finish(() => this.view.draw(answer, this.asked), this.view.announce(answer, this.asked));
    } catch (error) {
      if (signal.aborted) return;
      this.#finish(() => [alertOf(error, this.name)], "");
    } finally {
      clearTimeout(timer);
    }
    if (reveal) this.#reveal();
  }

  #values() {
    return Object.fromEntries(new FormData(this.form));
  }

  #isReady() {
    return this.form.matches(":valid");
  }

  #fill(values) {
    for (const field of this.form.querySelectorAll("[name]")) {
      field.value = values[field.name] ?? field.defaultValue;
      if (field.selectedIndex < 0) field.selectedIndex = 0;
    }
    this.form.dispatchEvent(new Event("input"));
  }

  #show(draw) {
    this.#draw = draw;
    this.#result.replaceChildren(...draw().filter(Boolean));
  }

  #finish(draw, announcement) {
    this.#show(draw);
    this.#result.setAttribute("aria-busy", false);
    status.textContent = announcement;
  }

  /** On a phone, the form alone may fill the screen. */
  #reveal() {
    const { top, height } = this.#result.getBoundingClientRect();
    const isInView = top >= 0 && top + Math.min(height, LEAST_VISIBLE_PIXELS) <= window.innerHeight;
    if (!isInView) this.#result.scrollIntoView();
  }

  #setUpForm() {
    const { form, view } = this;
    form.elements.method?.append(...view.methods.map((name) => html("option", { value: name, "data-text": name })));
    form.querySelectorAll("[role=combobox]").forEach(completeTitles);
    for (const field of form.querySelectorAll("select[name], [type=range]")) {
      const isDrawn = view.drawnFields?.includes(field.name);
      if (isDrawn) field.addEventListener("input", () => this.#redraw(field));
      else field.addEventListener("change", () => this.submitIfReady());
    }
    form.addEventListener("input", () => showSliders(form));
    showSliders(form);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run({ reveal: true });
      if (!this.panel.hidden) writeAddress(this.name, this.asked);
    });
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      form.requestSubmit();
    });
  }

  #redraw({ name, value }) {
    if (!this.asked) return;
    this.asked = { ...this.asked, [name]: value };
    this.#show(this.#draw);
    writeAddress(this.name, this.asked, { replace: true });
  }

  async #offerExamples() {
    const info = await indexInfo;
    const examples = EXAMPLES[info?.language]?.[this.name];
    if (!examples) return;
    const choose = (values) => {
      this.#fill({ ...this.#values(), ...values });
      this.submitIfReady();
    };
    const offer = ({ name, ...values }) => button(name, () => choose(values), { lang: info.language });
    this.form.querySelector(".examples").append(label("examples"), ...examples.map(offer));
  }
}

function showSliders(form) {
  for (const slider of form.querySelectorAll("[type=range]")) {
    slider.closest("label").querySelector("output").textContent = slider.valueAsNumber.toFixed(2);
  }
}
