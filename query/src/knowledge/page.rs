use std::collections::BTreeMap;

use base::{Error, Result};
use serde::Serialize;
use store::tables::{self, Table};

use crate::{Index, senses, word::ancestors};

/// What the tables hold for a page.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Page {
    /// Its title.
    pub title: String,
    /// Whether it is a disambiguation page.
    pub disambiguation: bool,
    /// Its categories, shallowest first.
    pub categories: Vec<PageCategory>,
    /// All the categories above it, nearest first.
    pub ancestors: Vec<Ancestor>,
    /// How often its abstract links to each title, after redirects.
    pub abstract_links: BTreeMap<String, u16>,
    /// How often the whole page does.
    pub links: BTreeMap<String, u16>,
    /// The articles that a disambiguation page lists.
    pub senses: Vec<String>,
    /// The titles that redirect to it.
    pub redirects: Vec<String>,
    /// How many other articles link to it.
    pub in_links: usize,
    /// The folded texts of those links, with how many articles use each.
    pub anchors: BTreeMap<String, u32>,
}

/// A category of a page.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct PageCategory {
    /// Without the prefix.
    pub title: String,
    /// Its distance from the root.
    pub depth: u32,
}

/// A category above a page.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Ancestor {
    /// Without the prefix.
    pub title: String,
    /// The fewest steps up to it. The page's own categories have 1.
    pub distance: u8,
}

impl Index {
    /// The page that `word` reaches, or [`Error::NoPage`].
    pub fn page(&self, word: &str) -> Result<Page> {
        let store = self.store();
        let page = senses::page(store, word).or_else(|| senses::page(store, self.lexicon().page_name(word)));
        let page = page.ok_or_else(|| Error::NoPage(word.into()))?;
        let rows = &store.tables;
        let links = |table: &Table<Vec<(u32, u16)>>| -> Result<_> {
            rows.get(table, page)?.into_iter().map(|(target, count)| Ok((store.title(target)?, count))).collect()
        };
        let category = |id| {
            let (title, depth, _parents) = rows.require(&tables::CATEGORY_TREE, id)?;
            Ok(PageCategory { title, depth })
        };
        let ancestor = |(category, distance)| Ok(Ancestor { title: store.category_title(category)?, distance });
        let categories = rows.get(&tables::ARTICLE_CATEGORIES, page)?;
        let senses = rows.get(&tables::SENSES, page)?;
        let mut senses = senses.into_iter().map(|sense| store.title(sense)).collect::<Result<Vec<_>>>()?;
        senses.sort();
        Ok(Page {
            title: store.title(page)?,
            disambiguation: store.graph.articles.get(page).disambiguation != 0,
            categories: categories.into_iter().map(category).collect::<Result<_>>()?,
            ancestors: ancestors::all(&store.graph, page).into_iter().map(ancestor).collect::<Result<_>>()?,
            abstract_links: links(&tables::ABSTRACT_LINKS)?,
            links: links(&tables::LINKS)?,
            senses,
            redirects: rows.get(&tables::REDIRECTS, page)?,
            in_links: rows.get(&tables::IN_LINKS, page)?.len(),
            anchors: rows.get(&tables::ANCHORS, page)?.into_iter().collect(),
        })
    }
}
