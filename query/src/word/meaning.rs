//! An article as one sense of a word in `blend`.

use std::sync::OnceLock;

use learn::dense::Packed;
use store::{Article, Link, Sense, Store, prefetch};

use super::ancestors::{self, Nearest};
use super::{category, links, wlm};

/// An article with its lists. They lie far apart in a large index, so all are looked up together, and only once.
pub struct Meaning<'a> {
    pub article: u32,
    /// How likely the word is to mean it.
    pub weight: f32,
    record: Article,
    links: &'a [Link],
    in_links: &'a [u32],
    vector: Option<Packed<'a>>,
    ancestors: OnceLock<Nearest>,
}

impl<'a> Meaning<'a> {
    pub fn new(store: &'a Store, &Sense { article, weight }: &Sense) -> Self {
        prefetch(store.graph.article_categories.get(article));
        Self {
            article,
            weight,
            record: store.graph.articles.get(article),
            links: prefetch(store.graph.links.get(article)),
            in_links: prefetch(store.graph.in_links.get(article)),
            vector: store
                .words
                .as_ref()
                .and_then(|words| words.article_vectors.get(article))
                .inspect(|vector| _ = prefetch(&vector.values)),
            ancestors: OnceLock::new(),
        }
    }

    pub fn by_definition(&self, other: &Self) -> Option<f64> {
        Some(self.vector.as_ref()?.cosine(other.vector.as_ref()?).into())
    }

    pub fn by_links(&self, other: &Self) -> Option<f64> {
        let score = || links::score([(&self.record, self.links), (&other.record, other.links)]).sqrt();
        (self.record.links > 0 && other.record.links > 0).then(score)
    }

    pub fn by_in_links(&self, other: &Self, store: &Store) -> Option<f64> {
        wlm::estimate(store, self.in_links, other.in_links)
    }

    pub fn by_categories(&self, other: &Self, store: &Store) -> Option<f64> {
        let score = || category::by_near_content(store, self.ancestors(store), other.ancestors(store));
        (self.record.depth > 0 && other.record.depth > 0).then(score)
    }

    fn ancestors(&self, store: &Store) -> &Nearest {
        self.ancestors.get_or_init(|| ancestors::nearest(&store.graph, self.article))
    }
}
