//! The other names of a thing.
//!
//! A name is true if it is an article's title or redirects to the whole article, and if most links with that text lead
//! there. The texts of links alone are not names: "the poet" leads to many.

use std::cmp::Reverse;

use base::Result;
use foldhash::HashSet;
use serde::Serialize;
use store::{Store, tables};

use crate::{Index, senses};

/// The other names of a word.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct OtherNames {
    /// The word, as given.
    pub word: String,
    /// The most used first. A spelling in the other script is no other name.
    pub synonyms: Vec<String>,
}

impl Index {
    /// The other names of the thing that `word` names, after the user's own synonyms of it.
    pub fn synonyms(&self, word: &str) -> Result<OtherNames> {
        let store = self.store();
        let lexicon = self.lexicon();
        let mut synonyms: Vec<String> = lexicon.other_spellings(word).into_iter().map(String::from).collect();
        synonyms.extend(names_beside(store, lexicon.page_name(word))?);
        let mut seen = HashSet::from_iter([store.key(word)]);
        synonyms.retain(|name| seen.insert(store.key(name)));
        self.check()?;
        Ok(OtherNames { word: word.into(), synonyms })
    }
}

/// Calls `each` with the true names of every article that has several, in all their spellings. No name comes twice.
pub fn name_groups(index: &Index, mut each: impl FnMut(&[String]) -> Result<()>) -> Result<()> {
    let store = index.store();
    let titles = store.tables.dense_rows(&tables::PAGES, store.info.articles)?;
    let redirects = store.tables.dense_rows(&tables::REDIRECTS, store.info.articles)?;
    for ((title, redirects), article) in titles.zip(redirects).zip(0..) {
        let names = true_names(store, article, title?, redirects?);
        if names.iter().skip(1).any(|name| store.key(name) != store.key(&names[0])) {
            each(&with_simplified(store, names))?;
        }
    }
    index.check()
}

/// All true names of the article that `word` is the title or a true name of.
fn names_beside(store: &Store, word: &str) -> Result<Vec<String>> {
    let Some(article) = senses::page(store, word) else { return Ok(vec![]) };
    let title = store.title(article)?;
    let key = store.key(word);
    let is_title = key == store.key(&title);
    let names = true_names(store, article, title, store.tables.get(&tables::REDIRECTS, article)?);
    let is_among_them = names.iter().any(|name| store.key(name) == key);
    Ok(if is_title || is_among_them { names } else { vec![] })
}

/// The true names of an article, the most used first.
fn true_names(store: &Store, article: u32, title: String, redirects: Vec<String>) -> Vec<String> {
    // The items of a list redirect to it, and are not its names.
    if title.ends_with("列表") || title.starts_with("List of ") {
        return vec![];
    }
    let mainland = store.folder.regional(&store.folder.simplify(&title));
    let with_uses = |spelling: String| {
        let name = store.names.keys.get(&store.key(&spelling))?;
        let record = store.names.records.get(name);
        let documents = store.words.as_ref().map(|words| words.name_documents.get(name));
        (record.synonym == article).then_some((Reverse((record.links, documents)), spelling))
    };
    let is_spoken = |spelling: &String| ::text::is_word(spelling) && !spelling.ends_with([')', '）']);
    let spellings = [title].into_iter().chain(redirects).chain(mainland);
    let mut names: Vec<_> = spellings.filter(is_spoken).filter_map(with_uses).collect();
    names.sort_by_key(|&(uses, _)| uses);
    names.into_iter().map(|(_, spelling)| spelling).collect()
}

/// A search engine does not fold scripts, so it gets both.
fn with_simplified(store: &Store, names: Vec<String>) -> Vec<String> {
    let both = names.into_iter().flat_map(|name| [store.folder.simplify(&name), name]);
    let mut seen = HashSet::default();
    both.filter(|spelling| seen.insert(spelling.clone())).collect()
}
