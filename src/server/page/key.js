// The API key: the form that asks for it, and where it is kept.

import { t } from "./language.js";
import { Stored } from "./storage.js";

const [form, reason, field, showKey] =
  ["key-form", "key-reason", "key", "show-key"].map((id) => document.getElementById(id));
const stored = new Stored("sessionStorage", "wikirel-api-key");
// The calls that go on when a key has been entered.
const waiting = [];

export const savedKey = () => stored.get();

/** A header holds only bytes, so the key goes as its UTF-8, one character for each byte. */
export const bearer = (key) => `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}`;

/** Shows the form, and resolves when a key has been entered. */
export function askForKey() {
  reason.dataset.text = savedKey() ? "wrongKey" : "needsKey";
  reason.textContent = t(reason.dataset.text);
  form.hidden = false;
  field.focus();
  return new Promise((resolve) => waiting.push(resolve));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  stored.set(field.value.trim());
  field.value = "";
  form.hidden = true;
  document.querySelector("[role=tab][aria-selected=true]").focus();
  for (const resume of waiting.splice(0)) resume();
});

// Browsers turn input methods off in a password field, so a Chinese key can be typed only while it is shown.
showKey.addEventListener("change", () => {
  field.type = showKey.checked ? "text" : "password";
});
