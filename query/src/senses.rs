//! From a word to the articles that it stands for.

use store::{NONE, Store, normalise_title};

/// The page that `word` reaches: by its exact title, a redirect, folding, or a regional variant.
pub fn page(store: &Store, word: &str) -> Option<u32> {
    let names = &store.names;
    if let Some(page) = names.exact.get(&normalise_title(word)) {
        return Some(page);
    }
    let page_of = |key: &str| Some(names.records.get(names.keys.get(key)?).page).filter(|&page| page != NONE);
    let key = store.key(word);
    page_of(&key).or_else(|| page_of(&store.folder.regional(&key)?))
}

/// The page that `word` reaches or, for a disambiguation page, the senses listed there.
pub fn listed(store: &Store, word: &str) -> Vec<u32> {
    match page(store, word) {
        Some(page) if store.graph.articles.get(page).disambiguation != 0 => store.graph.senses.get(page).to_vec(),
        Some(page) => vec![page],
        None => vec![],
    }
}

/// The article that `word` most often links to, if it is a title or a redirect.
pub fn likeliest(store: &Store, word: &str) -> Option<u32> {
    let name = store.names.keys.get(&store.key(word))?;
    let page = store.names.records.get(name).page;
    (page != NONE).then(|| store.names.likely_senses(name).first().map_or(page, |sense| sense.article))
}
