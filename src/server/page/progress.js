// The card that stands in for a result which takes a while.

import { button, html } from "./dom.js";
import { t } from "./language.js";

const TICK_MS = 500;

export class Progress {
  #started = performance.now();
  #stage = "working";
  #share;
  #caption = html("span");
  #bar = html("progress");
  #cancel;
  #ticker;

  constructor(cancel) {
    this.#cancel = cancel;
  }

  /** The share is from 0 to 1, or undefined where it is not known. */
  report(stage, share) {
    this.#stage = stage;
    this.#share = share;
    this.#update();
  }

  draw() {
    this.#update();
    this.#ticker ??= setInterval(() => this.#tick(), TICK_MS);
    const gauge = html("label", { class: "grow" }, this.#caption, this.#bar);
    return html("div", { class: "card progress" }, gauge, button(t("cancel"), this.#cancel));
  }

  #tick() {
    if (this.#bar.isConnected) this.#update();
    else clearInterval(this.#ticker);
  }

  #update() {
    const isMeasured = this.#share !== undefined;
    const seconds = Math.floor((performance.now() - this.#started) / 1000);
    const amount = isMeasured ? `${Math.floor(100 * this.#share)}%` : t("seconds", seconds);
    this.#caption.textContent = `${t(this.#stage)} ${amount}`;
    if (isMeasured) this.#bar.value = this.#share;
    else this.#bar.removeAttribute("value");
  }
}
