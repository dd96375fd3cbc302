//! An article as one sense of a word in `blend`.

use std::sync::OnceLock;

use learn::Quantised;
use store::{Article, Link, Sense, Store, prefetch};

use super::ancestors::Nearest;

/// An article with its lists. They lie far apart in a large index, so all are looked up together, and only once.
pub struct Meaning<'a> {
    pub article: u32,
    /// How likely the word is to mean it.
    pub weight: f32,
    pub record: Article,
    pub links: &'a [Link],
    pub in_links: &'a [u32],
    pub vector: Option<Quantised<'a>>,
    ancestors: OnceLock<Nearest>,
}

impl<'a> Meaning<'a> {
    pub fn new(store: &'a Store, &Sense { article, weight }: &Sense) -> Self {
        let graph = &store.graph;
        prefetch(graph.article_categories.get(article));
        let links = prefetch(graph.links.get(article));
        let in_links = prefetch(graph.in_links.get(article));
        let vector = store.words.as_ref().and_then(|words| words.article_vectors.get(article));
        if let Some(vector) = &vector {
            prefetch(&vector.values);
        }
        let record = graph.articles.get(article);
        Self { article, weight, record, links, in_links, vector, ancestors: OnceLock::new() }
    }

    pub fn ancestors(&self, store: &Store) -> &Nearest {
        self.ancestors.get_or_init(|| Nearest::new(&store.graph, self.article))
    }
}
