//! The words whose articles are linked from the same pages as a word's own. Their vectors may be far from its vector.

use learn::dense::keep_best;
use store::{ListsBuilder, NONE, Store, Words, prefetch};

use super::{profile::MEANINGS, profile::Profile, wlm};

/// So many of the pages that link to an article are read, and so many links of each.
const SOURCES: usize = 64;
const TARGETS: usize = 400;

/// From an article to the words of the vocabulary that may mean it.
pub struct ArticleWords {
    words: ListsBuilder<u32>,
    /// A bit for each article that has any. Most have none, and this is small enough to tell so at once.
    has_word: Vec<u64>,
}

impl ArticleWords {
    pub fn new(store: &Store, words: &Words) -> Self {
        let articles = store.info.articles;
        let mut meanings = vec![];
        for (record, word) in words.records.all().iter().zip(0..).filter(|(record, _)| record.name != NONE) {
            let senses = store.names.likely_senses(record.name).iter().take(MEANINGS);
            meanings.extend(senses.filter(|sense| sense.article < articles).map(|sense| (sense.article, word)));
        }
        let mut has_word = vec![0; (articles as usize).div_ceil(64)];
        for &(article, _) in &meanings {
            has_word[article as usize / 64] |= 1 << (article % 64);
        }
        Self { words: ListsBuilder::grouped(articles as usize, || meanings.iter().copied()), has_word }
    }

    fn has_word(&self, article: u32) -> bool {
        self.has_word.get(article as usize / 64).is_some_and(|bits| bits >> (article % 64) & 1 == 1)
    }

    /// The words for the `count` articles that seem to have the highest `wlm` with each sense of `word`.
    pub fn cocited(&self, store: &Store, word: &Profile, count: usize) -> Vec<u32> {
        let graph = &store.graph;
        let mut found = vec![];
        for meaning in &word.meanings {
            let sources = meaning.in_links.iter().take(SOURCES);
            let lists: Vec<_> = sources.map(|&source| prefetch(graph.links.get(source))).collect();
            let targets = lists.iter().flat_map(|links| links.iter().take(TARGETS)).map(|link| link.target);
            let mut targets: Vec<u32> = targets.filter(|&target| self.has_word(target)).collect();
            targets.sort_unstable();

            let scored = |repeats: &[u32]| {
                let in_links = graph.in_links.get(repeats[0]).len();
                let score = wlm::measure(store.info.articles, meaning.in_links.len(), in_links, repeats.len() as f64);
                (score as f32, repeats[0])
            };
            let mut articles: Vec<(f32, u32)> = targets.chunk_by(|a, b| a == b).map(scored).collect();
            keep_best(&mut articles, count, |&found| found);
            found.extend(articles.into_iter().flat_map(|(_, article)| self.words.get(article)));
        }
        found
    }
}
