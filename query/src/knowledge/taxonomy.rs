//! The way down the category tree, and from a name to its category. Scoring needs neither, so an index stores neither.

use std::cmp::Reverse;

use base::Result;
use foldhash::HashMap;
use rayon::prelude::*;
use store::{ListsBuilder, Store, normalise_title, tables};

/// Made from the tables when a category is first asked for.
pub struct Taxonomy {
    /// By category.
    titles: Vec<String>,
    /// The categories that each folded name may stand for.
    by_name: HashMap<String, Vec<u32>>,
    children: ListsBuilder<u32>,
}

impl Taxonomy {
    pub fn read(store: &Store) -> Result<Self> {
        let rows = store.tables.rows(&tables::CATEGORY_TREE)?;
        let titles: Vec<String> = rows.map(|row| row.map(|(_, (title, ..))| title)).collect::<Result<_>>()?;
        let count = store.graph.categories.all().len();
        let edges = || {
            let to_parents = |child| store.graph.parents.get(child).iter().map(move |&parent| (parent, child));
            (0..count as u32).flat_map(to_parents)
        };
        if titles.len() != count || edges().any(|(parent, _)| parent as usize >= count) {
            return Err(store.tables.damaged("the category tree does not fit the graph"));
        }

        let names: Vec<String> = titles.par_iter().map(|title| mainland_name(store, title)).collect();
        let mut by_name = HashMap::<String, Vec<u32>>::default();
        for (name, category) in names.into_iter().zip(0..) {
            by_name.entry(name).or_default().push(category);
        }
        Ok(Self { titles, by_name, children: ListsBuilder::grouped(count, edges) })
    }

    /// The category with this exact title, or else with this name in another script, or else in other regional words.
    pub fn find(&self, store: &Store, name: &str) -> Option<u32> {
        let exact = normalise_title(name);
        let key = store.key(name);
        let rank = |&category: &u32| {
            let title = self.title(category);
            let size = store.graph.categories.get(category).articles;
            (title == exact, store.key(title) == key, size, Reverse(category))
        };
        self.by_name.get(&mainland_name(store, name))?.iter().copied().max_by_key(rank)
    }

    pub fn title(&self, category: u32) -> &str {
        &self.titles[category as usize]
    }

    pub fn children(&self, category: u32) -> &[u32] {
        self.children.get(category)
    }

    /// The articles in a category and in so many `levels` of those below it, the most linked first.
    pub fn articles(&self, store: &Store, category: u32, levels: u32) -> Vec<u32> {
        let is_taken = self.below(category, levels);
        let graph = &store.graph;
        let categories_of = graph.article_categories.reader();
        let is_member =
            |&article: &u32| categories_of(article).iter().any(|&own| is_taken.get(own as usize) == Some(&true));
        let mut articles: Vec<u32> = (0..store.info.articles).filter(is_member).collect();
        articles.sort_by_cached_key(|&article| Reverse(graph.in_links.get(article).len()));
        articles
    }

    /// For each category, whether it is `top` or lies at most so many `levels` below it.
    fn below(&self, top: u32, levels: u32) -> Vec<bool> {
        let mut is_taken = vec![false; self.titles.len()];
        is_taken[top as usize] = true;
        let mut level = vec![top];
        for _ in 0..levels {
            let mut next = vec![];
            for &child in level.iter().flat_map(|&parent| self.children(parent)) {
                // The tree has cycles, and many ways to one category.
                if !is_taken[child as usize] {
                    is_taken[child as usize] = true;
                    next.push(child);
                }
            }
            if next.is_empty() {
                break;
            }
            level = next;
        }
        is_taken
    }
}

fn mainland_name(store: &Store, name: &str) -> String {
    let key = store.key(name);
    store.folder.regional(&key).unwrap_or(key)
}
