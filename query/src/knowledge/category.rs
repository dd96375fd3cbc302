//! A category with its place in the tree and its articles.

use base::{Error, Result};
use serde::Serialize;

use crate::Index;

/// The names of the namespace, folded.
const PREFIXES: [&str; 3] = ["category", "分类", "cat"];

/// A category.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Category {
    /// Without the prefix.
    pub title: String,
    /// Its distance from the root.
    pub depth: u32,
    /// The categories that it is in.
    pub parents: Vec<String>,
    /// The categories in it, the largest first.
    pub children: Vec<String>,
    /// Its articles, the most linked first.
    pub articles: Vec<String>,
    /// How many articles there are without an offset and a limit.
    pub total: usize,
}

/// Which of a category's articles to list. The default is all that are directly in it.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct CategoryOptions {
    /// How many levels of subcategories to take in.
    pub depth: u32,
    /// How many articles to skip.
    pub offset: usize,
    /// The most articles to give.
    pub limit: Option<usize>,
}

/// What follows the prefix in a title such as `Category:水果`, if it has one.
pub fn category_name<'a>(index: &Index, title: &'a str) -> Option<&'a str> {
    let (prefix, name) = title.trim_start_matches([':', ' ']).split_once([':', '：'])?;
    PREFIXES.contains(&index.store().key(prefix).as_str()).then_some(name)
}

/// The ids of the articles in the category `name` and in so many `levels` below it, the most linked first.
/// There are none if it does not exist.
pub fn articles_under(index: &Index, name: &str, levels: u32) -> Result<Vec<u32>> {
    let Some(category) = index.find_category(name)? else { return Ok(vec![]) };
    Ok(index.taxonomy()?.articles(index.store(), category, levels))
}

impl Index {
    /// The category that `name` reaches in any script or case, with or without its prefix; or [`Error::NoCategory`].
    pub fn category(&self, name: &str, options: CategoryOptions) -> Result<Category> {
        let store = self.store();
        let taxonomy = self.taxonomy()?;
        let category = self.find_category(name)?.ok_or_else(|| Error::NoCategory(name.into()))?;
        let titles = |categories: &[u32]| categories.iter().map(|&id| taxonomy.title(id).to_owned()).collect();

        let mut children = taxonomy.children(category).to_vec();
        children.sort_by_key(|&child| std::cmp::Reverse(store.graph.categories.get(child).articles));
        let articles = taxonomy.articles(store, category, options.depth);
        let shown = articles.iter().skip(options.offset).take(options.limit.unwrap_or(usize::MAX));
        let found = Category {
            title: taxonomy.title(category).into(),
            depth: store.graph.categories.get(category).depth,
            parents: titles(store.graph.parents.get(category)),
            children: titles(&children),
            articles: shown.map(|&article| store.title(article)).collect::<Result<_>>()?,
            total: articles.len(),
        };
        self.check()?;
        Ok(found)
    }

    fn find_category(&self, name: &str) -> Result<Option<u32>> {
        let taxonomy = self.taxonomy()?;
        let bare = category_name(self, name).unwrap_or(name);
        let spellings = [name, bare].into_iter().chain(self.lexicon().other_spellings(bare));
        Ok(spellings.filter_map(|spelling| taxonomy.find(self.store(), spelling)).next())
    }
}
