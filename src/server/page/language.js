// The reader's language. It is kept in the browser and not in the address, so a shared link opens in its reader's own.

import { Stored } from "./storage.js";
import { STRINGS } from "./strings.js";

const chosen = new Stored("localStorage", "wikirel-language");
const listeners = [];

let isChinese = /^zh\b/i.test(chosen.get() ?? navigator.language);

export const language = () => (isChinese ? "zh" : "en");

/** Of an English text and a Chinese one, that of the reader. One that is a function is given the values. */
export function worded(texts, ...values) {
  const text = texts[Number(isChinese)];
  return typeof text === "function" ? text(...values) : text;
}

/** The text for a key. A signal that has none yet shows under its own name. */
export const t = (key, ...values) => (Object.hasOwn(STRINGS, key) ? worded(STRINGS[key], ...values) : key);

export function onLanguageChange(listener) {
  listeners.push(listener);
}

export function switchLanguage() {
  isChinese = !isChinese;
  chosen.set(language());
  for (const listener of listeners) listener();
}
