// The page as a whole: which tab is open, the language, and the address.

import { readAddress, writeAddress } from "./address.js";
import { indexInfo } from "./api.js";
import * as browse from "./browse.js";
import * as classes from "./classes.js";
import * as clusters from "./clusters.js";
import * as entities from "./entities.js";
import * as keywords from "./keywords.js";
import { language, onLanguageChange, switchLanguage, t } from "./language.js";
import * as match from "./match.js";
import { Tab } from "./tab.js";
import * as texts from "./texts.js";
import * as words from "./words.js";

const views = { words, texts, match, keywords, entities, clusters, classes, browse };
const tabs = Object.entries(views).map(([name, view]) => new Tab(name, view));
const languageButton = document.getElementById("language");

function select(chosen) {
  for (const tab of tabs) tab.setOpen(tab === chosen);
}

function openByHand(tab) {
  select(tab);
  if (tab.view.opensWithResult && !tab.asked) tab.run();
  writeAddress(tab.name, tab.asked);
}

function followAddress({ isLink }) {
  const { tab: name, ...values } = readAddress();
  const tab = tabs.find((one) => one.name === name) ?? tabs[0];
  select(tab);
  // With a state, the step can later be told from a link that was just followed.
  history.replaceState(readAddress(), "");
  tab.restore(values, { isLink });
}

function moveByKey(event, place) {
  const target = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  // Alt with an arrow is the browser's back and forward.
  if (target === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tabs.at(target).button.focus();
  openByHand(tabs.at(target));
}

function translate() {
  const isChinese = language() === "zh";
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
  languageButton.textContent = isChinese ? "English" : "中文";
  languageButton.lang = isChinese ? "en" : "zh-Hans";
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
  describeIndex();
}

async function describeIndex() {
  const info = await indexInfo;
  if (!info) return;
  document.getElementById("info").textContent = t("info", info.dump, info.articles, info.categories, info.links);
}

for (const [place, tab] of tabs.entries()) {
  document.querySelector("[role=tablist]").append(tab.button);
  tab.button.addEventListener("click", () => openByHand(tab));
  tab.button.addEventListener("keydown", (event) => moveByKey(event, place));
}
languageButton.addEventListener("click", switchLanguage);
onLanguageChange(translate);
window.addEventListener("popstate", (event) => followAddress({ isLink: event.state === null }));
translate();
followAddress({ isLink: false });
