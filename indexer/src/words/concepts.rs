//! Explicit Semantic Analysis: each word as the articles that are most about it.

use base::{Progress, Result};
use learn::dense::keep_best;
use store::{Concept, ListsBuilder};

use super::Vocabulary;
use super::count::{Document, Documents};

const MAX_CONCEPTS: usize = 128;
/// BM25's `k1`: the count at which a word has half of the greatest weight, in an article of average length.
const K1: f32 = 3.0;
/// BM25's `b`: how much an article's length counts against it.
const B: f32 = 0.5;

/// The pruned vector of each word. Counts the documents of each word on the way.
///
/// A weight is the word's frequency, saturated and set against the article's length as in BM25.
/// IDF is the same in all of one word's vector, so a cosine does not see it.
pub fn concepts(
    documents: &Documents,
    vocabulary: &mut Vocabulary,
    progress: &Progress,
) -> Result<ListsBuilder<Concept>> {
    let stage = progress.stage("Finding concepts", documents.count as usize)?;
    let average_length = documents.tokens as f32 / documents.count.max(1) as f32;
    let mut all_postings = vec![Postings::default(); vocabulary.len()];
    let add_document = |weights: Vec<(u32, Concept)>| {
        for (word, concept) in weights {
            all_postings[word as usize].add(concept);
        }
    };
    documents.scan(&stage, |document| weigh(&document, average_length), add_document)?;

    let mut vectors = ListsBuilder::default();
    for (postings, record) in all_postings.into_iter().zip(&mut vocabulary.records) {
        record.documents = postings.documents;
        vectors.push(postings.into_unit_vector());
    }
    Ok(vectors)
}

/// Each word of a document, with the document as a concept of that word.
fn weigh(document: &Document, average_length: f32) -> Vec<(u32, Concept)> {
    let length_norm = K1 * (1.0 - B) + K1 * B * document.words.len() as f32 / average_length;
    let concept = |(word, count): (u32, u32)| {
        let weight = count as f32 / (count as f32 + length_norm);
        (word, Concept { article: document.article, weight })
    };
    document.frequencies(usize::MAX).into_iter().map(concept).collect()
}

/// The articles that hold one word, pruned as they arrive.
#[derive(Clone, Default)]
struct Postings {
    /// How many have arrived.
    documents: u32,
    /// A concept that weighs less than this can no longer be among the best.
    threshold: f32,
    best: Vec<Concept>,
}

impl Postings {
    fn add(&mut self, concept: Concept) {
        self.documents += 1;
        if concept.weight < self.threshold {
            return;
        }
        self.best.push(concept);
        // Pruning only at twice the size makes its cost constant for each concept.
        if self.best.len() == 2 * MAX_CONCEPTS {
            self.prune();
            self.threshold = self.best.iter().map(|concept| concept.weight).fold(1.0, f32::min);
        }
    }

    fn prune(&mut self) {
        keep_best(&mut self.best, MAX_CONCEPTS, |concept| (concept.weight, concept.article));
    }

    fn into_unit_vector(mut self) -> Vec<Concept> {
        self.prune();
        self.best.sort_unstable_by_key(|concept| concept.article);
        let length = self.best.iter().map(|concept| concept.weight * concept.weight).sum::<f32>().sqrt();
        for concept in &mut self.best {
            concept.weight /= length;
        }
        self.best
    }
}
