// The Browse tab: an article with its place in the wiki, or a category with those around it.

import { get, indexInfo } from "./api.js";
import { articleLink, button, card, categoryLink, chips, columns, html, note } from "./dom.js";
import { t } from "./language.js";
import { alertOf } from "./refusals.js";

const CATEGORY_PREFIX = /^(category|cat|分类|分類)\s*[:：]/i;
const ARTICLES_AT_A_TIME = 200;
const MOST_LINKS = 60;
const MOST_ANCESTORS = 40;

// Without a title it shows the root of the category tree.
export const opensWithResult = true;

export async function ask(values, job) {
  const title = values.title.trim();
  if (!title) return category(await rootCategory(), 0, job);
  if (CATEGORY_PREFIX.test(title)) return category(title, 0, job);
  try {
    return await get("page", { title }, job);
  } catch (error) {
    if (error.code !== "no_page") throw error;
    return category(title, 0, job).catch(() => Promise.reject(error));
  }
}

const rootCategory = async () => (await indexInfo)?.root_category ?? "";

const category = (name, offset, job) => get("category", { name, offset, limit: ARTICLES_AT_A_TIME }, job);

export const announce = ({ title }) => title;

export const draw = (found) => ("children" in found ? drawCategory(found) : drawArticle(found));

const heading = (title, facts) => html("div", { class: "heading" }, html("h2", {}, title), note(facts));

/** A card of chips, or nothing if there are none. */
const listCard = (key, items, ...rest) => items.length > 0 && card(t(key), chips(items), ...rest);

const articleLinks = (titles) => titles.map((title) => articleLink(title));

function drawCategory(found) {
  const { title, depth, parents, children, total } = found;
  return [
    heading(title, t("categoryFacts", depth, total)),
    html("div", { class: "stack" },
      listCard("parents", parents.map(categoryLink)),
      listCard("children", children.map(categoryLink)),
      total > 0 && card(t("articles"), articleList(found))),
  ];
}

function articleList({ title, articles, total }) {
  const list = chips(articleLinks(articles));
  const fault = html("div");
  const more = button(t("showMore"), async () => {
    more.disabled = true;
    fault.replaceChildren();
    try {
      const next = await category(title, list.children.length);
      list.append(...chips(articleLinks(next.articles)).children);
    } catch (error) {
      fault.append(alertOf(error));
    }
    more.disabled = false;
    more.hidden = list.children.length >= total;
  }, { class: "more" });
  return [list, articles.length < total && more, fault];
}

function drawArticle({ title, disambiguation, senses, categories, ancestors, redirects, links, in_links: inLinks }) {
  const higher = ancestors.filter(({ distance }) => distance > 1).slice(0, MOST_ANCESTORS);
  const targets = Object.keys(links).toSorted((a, b) => links[b] - links[a]);
  const titled = (categories) => categories.map((one) => categoryLink(one.title));
  return [
    heading(title, disambiguation ? t("disambiguationFacts", senses.length) : t("articleFacts", inLinks)),
    columns(
      listCard("senses", articleLinks(senses)),
      listCard("categories", titled(categories)),
      listCard("ancestors", titled(higher)),
      listCard("redirects", redirects),
      !disambiguation && listCard("linksTo", articleLinks(targets.slice(0, MOST_LINKS)),
        targets.length > MOST_LINKS && note(t("firstLinks", MOST_LINKS, targets.length)))),
  ];
}
