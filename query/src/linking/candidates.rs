//! All the articles that a name may mean.

use std::rc::Rc;

use store::{Cursor, NONE, Sense, Store};

/// What the senses share that no link and no disambiguation page speaks for.
const UNSEEN_SHARE: f32 = 0.05;
/// A name with still more senses keeps the commonest, which bounds the time.
const MAX_CANDIDATES: usize = 100;
/// What follows a name in the title of one of several things that have it.
const QUALIFIER_START: &str = " (";

/// The senses of the name `key`, which ends at `cursor`, commonest first. Their weights sum to 1.
pub fn candidates(store: &Store, key: &str, cursor: Cursor) -> Rc<[Sense]> {
    let mut senses = cursor.id.map_or(vec![], |name| store.names.all_senses(name).to_vec());
    let mut others = pages_named(store, key, cursor);
    others.retain(|&article| senses.iter().all(|sense| sense.article != article));
    let popularity = |article: u32| 1.0 + store.graph.in_links.get(article).len() as f32;
    let all_popularity: f32 = others.iter().map(|&article| popularity(article)).sum();
    let unseen = |article| Sense { article, weight: UNSEEN_SHARE * popularity(article) / all_popularity };
    senses.extend(others.into_iter().map(unseen));

    senses.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    senses.truncate(MAX_CANDIDATES);
    let total: f32 = senses.iter().map(|sense| sense.weight).sum();
    senses.into_iter().map(|sense| Sense { weight: sense.weight / total, ..sense }).collect()
}

/// Whether the name that ends at `cursor` starts titles such as 火星 (乐队).
pub fn has_qualified_titles(store: &Store, cursor: Cursor) -> bool {
    store.names.keys.follow(cursor, QUALIFIER_START).is_some()
}

/// The articles whose title is the name with a qualifier, and those that its disambiguation page lists.
fn pages_named(store: &Store, key: &str, cursor: Cursor) -> Vec<u32> {
    let names = &store.names;
    let mut ids = Vec::from_iter(cursor.id);
    if has_qualified_titles(store, cursor) {
        ids.extend(names.keys.starting_with(&[key, QUALIFIER_START].concat()).take(MAX_CANDIDATES));
    }
    let mut articles = vec![];
    for page in ids.into_iter().map(|id| names.records.get(id).page).filter(|&page| page != NONE) {
        match store.graph.articles.get(page).disambiguation {
            0 => articles.push(page),
            _ => articles.extend(store.graph.senses.get(page)),
        }
    }
    articles.sort_unstable();
    articles.dedup();
    articles
}
