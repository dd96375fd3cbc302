// Tabs, language, the API key, and the URL fragment that holds the state.
//
// A tab's module exports `ask(values, signal)`, which fetches an answer, `draw(answer, values)`, which turns it
// into nodes, and `announce(answer)` for screen readers. It may export `methods`, `examples` and `setUp(form)`.

import { KeyNeeded, get, newestOnly, saveKey, savedKey } from "./api.js";
import * as clusters from "./clusters.js";
import { html } from "./dom.js";
import * as keywords from "./keywords.js";
import { language, setLanguage, t } from "./strings.js";
import * as texts from "./texts.js";
import * as words from "./words.js";

// Browsers refuse very long URLs, so a link to a whole book leaves the inputs out.
const MAX_FRAGMENT_CHARS = 500_000;

const byId = (id) => document.getElementById(id);

const tabs = Object.entries({ words, texts, keywords, clusters }).map(([name, view]) => ({
  name,
  view,
  button: byId(`tab-${name}`),
  panel: byId(name),
  form: byId(name).querySelector("form"),
  result: byId(name).querySelector(".result"),
  nextSignal: newestOnly(),
  // A function, so that the result can be drawn again in another language.
  draw: () => [],
}));
let current = tabs[0];
let info = null;

const valuesOf = (tab) => Object.fromEntries(new FormData(tab.form));
const isReady = (tab) => tab.form.matches(":valid");

function fillForm(tab, values) {
  for (const field of tab.form.querySelectorAll("[name]")) {
    field.value = values[field.name] ?? field.defaultValue;
    if (field.selectedIndex < 0) field.selectedIndex = 0;
  }
}

function show(tab, draw) {
  tab.draw = draw;
  tab.result.replaceChildren(...draw());
  tab.result.setAttribute("aria-busy", false);
}

async function run(tab) {
  const signal = tab.nextSignal();
  if (!isReady(tab)) return show(tab, () => []);
  const values = valuesOf(tab);
  tab.result.setAttribute("aria-busy", true);
  byId("status").textContent = t("working");
  try {
    const answer = await tab.view.ask(values, signal);
    if (signal.aborted) return;
    show(tab, () => tab.view.draw(answer, values));
    byId("status").textContent = tab.view.announce(answer);
  } catch (error) {
    if (signal.aborted) return;
    byId("status").textContent = "";
    if (error instanceof KeyNeeded) askForKey();
    show(tab, () => (error instanceof KeyNeeded ? [] : [html("p", { class: "error", role: "alert" }, error.message)]));
  }
}

function writeFragment(how) {
  const place = { tab: current.name, lang: language() };
  const inputs = Object.entries(valuesOf(current)).filter(([, value]) => value);
  const whole = `#${new URLSearchParams([...Object.entries(place), ...inputs])}`;
  const fragment = whole.length > MAX_FRAGMENT_CHARS ? `#${new URLSearchParams(place)}` : whole;
  if (fragment !== location.hash) history[how](null, "", fragment);
}

function readFragment() {
  const values = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  select(tabs.find((tab) => tab.name === values.tab) ?? tabs[0]);
  translate(values.lang ?? language());
  fillForm(current, values);
  run(current);
}

function select(chosen) {
  current = chosen;
  for (const tab of tabs) {
    tab.panel.hidden = tab !== chosen;
    tab.button.tabIndex = tab === chosen ? 0 : -1;
    tab.button.setAttribute("aria-selected", tab === chosen);
  }
}

function translate(wanted) {
  setLanguage(wanted);
  const isChinese = language() === "zh";
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  Object.assign(byId("language"), { textContent: isChinese ? "English" : "中文", lang: isChinese ? "en" : "zh-Hans" });
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  for (const tab of tabs) tab.result.replaceChildren(...tab.draw());
  showInfo();
}

function showInfo() {
  if (info) byId("info").textContent = t("info", info.dump, info.articles, info.categories, info.links);
}

async function loadInfo() {
  try {
    info = await get("info");
    showInfo();
  } catch (error) {
    // Any other fault shows with the first question.
    if (error instanceof KeyNeeded) askForKey();
  }
}

function askForKey() {
  const reason = savedKey() ? "wrongKey" : "needsKey";
  byId("key-form").hidden = false;
  byId("key-reason").dataset.text = reason;
  byId("key-reason").textContent = t(reason);
  byId("key").focus();
}

function useKey(event) {
  event.preventDefault();
  saveKey(byId("key").value.trim());
  byId("key-form").reset();
  byId("key-form").hidden = true;
  current.button.focus();
  loadInfo();
  run(current);
}

function exampleButton(tab, { label, ...values }) {
  const button = html("button", { type: "button", lang: "zh" }, label);
  button.addEventListener("click", () => {
    fillForm(tab, { ...valuesOf(tab), ...values });
    tab.form.requestSubmit();
  });
  return button;
}

function setUpTab(tab, place) {
  const { form, button, view } = tab;
  form.elements.method?.append(...view.methods.map((name) => html("option", { value: name, "data-text": name })));
  form.querySelector(".examples")
    ?.append(html("span", { "data-text": "examples" }), ...view.examples.map((one) => exampleButton(tab, one)));
  form.elements.method?.addEventListener("change", () => isReady(tab) && form.requestSubmit());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    writeFragment("pushState");
    run(tab);
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  button.addEventListener("click", () => {
    select(tab);
    writeFragment("replaceState");
  });
  button.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    // Alt with an arrow is the browser's back and forward.
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    tabs.at(target).button.focus();
    tabs.at(target).button.click();
  });
  view.setUp?.(form);
}

tabs.forEach(setUpTab);
byId("key-form").addEventListener("submit", useKey);
byId("language").addEventListener("click", () => {
  translate(language() === "zh" ? "en" : "zh");
  writeFragment("replaceState");
});
window.addEventListener("hashchange", readFragment);
readFragment();
loadInfo();
