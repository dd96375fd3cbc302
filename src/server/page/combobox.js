// Offers titles below a field. A <datalist> would not do: browsers filter it again, and so hide 計算機 from 电脑.

import { get, newestOnly } from "./api.js";
import { html } from "./dom.js";

let lists = 0;

class Combobox {
  #input;
  #list;
  #nextSignal = newestOnly();
  #active = -1;

  constructor(input) {
    lists += 1;
    this.#input = input;
    this.#list = html("ul", { role: "listbox", id: `titles-${lists}`, tabindex: -1 });
    input.autocomplete = "off";
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", this.#list.id);

    // The list stands beside the label, since inside it would become part of the field's name.
    const label = input.closest("label");
    const box = html("div", { class: "combobox grow" });
    label.replaceWith(box);
    box.append(label, this.#list);

    input.addEventListener("input", () => this.#complete());
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("blur", () => this.#close());
    input.form.addEventListener("submit", () => this.#close());
    // The field must keep the focus, or the list would close before the click.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#offer([]);
  }

  async #complete() {
    const signal = this.#nextSignal();
    const prefix = this.#input.value.trim();
    if (!prefix) return this.#offer([]);
    // Completion is a convenience, so its faults are not shown.
    const answer = await get("complete", { prefix }, { signal }).catch(() => null);
    if (!signal.aborted) this.#offer(answer?.titles ?? []);
  }

  #offer(titles) {
    const option = (title, place) => {
      const node = html("li", { role: "option", id: `${this.#list.id}-${place}` }, title);
      node.addEventListener("click", () => this.#take(title));
      return node;
    };
    this.#list.replaceChildren(...titles.map(option));
    this.#list.hidden = !titles.length;
    this.#input.setAttribute("aria-expanded", titles.length > 0);
    this.#activate(-1);
  }

  #activate(place) {
    this.#active = place;
    const options = [...this.#list.children];
    for (const [at, option] of options.entries()) option.setAttribute("aria-selected", at === place);
    this.#input.setAttribute("aria-activedescendant", options[place]?.id ?? "");
    options[place]?.scrollIntoView({ block: "nearest" });
  }

  #press(event) {
    const count = this.#list.children.length;
    // While an input method is composing, these keys choose among its own candidates.
    if (event.isComposing || !count) return;
    if (event.key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#activate(this.#active > 0 ? this.#active - 1 : count - 1);
    else if (event.key === "Enter" && this.#active >= 0) this.#take(this.#list.children[this.#active].textContent);
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }

  #take(title) {
    this.#input.value = title;
    this.#close();
    if (this.#input.form.matches(":valid")) this.#input.form.requestSubmit();
  }

  #close() {
    this.#nextSignal();
    this.#offer([]);
  }
}

export const completeTitles = (input) => new Combobox(input);
