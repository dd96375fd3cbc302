// A value that the browser keeps. Where storage is blocked, it lasts as long as the page.

export class Stored {
  #area;
  #item;
  #unsaved = null;

  /** The area is named, since even reading `window.localStorage` throws where it is blocked. */
  constructor(area, item) {
    this.#area = area;
    this.#item = item;
  }

  get() {
    try {
      return this.#unsaved ?? window[this.#area].getItem(this.#item);
    } catch {
      return null;
    }
  }

  set(value) {
    try {
      window[this.#area].setItem(this.#item, value);
    } catch {
      this.#unsaved = value;
    }
  }
}
