//! Learns a vector for each word from the words around it: positive PMI, reduced by an SVD.
//!
//! The matrix of counts is never held. Memory holds a subsampled copy of the corpus and the positions of each word
//! in it, so that one row at a time can be counted. The SVD is fitted to the commonest rows, and then projects all.

use base::{Progress, Result};
use learn::{Quantised, SVD_ITERATIONS, Sparse, dense, svd};
use rand::RngExt;
use rayon::prelude::*;
use store::{ListsBuilder, NONE, VectorsData};
use text::Language;

use super::Vocabulary;
use super::count::{Document, Documents};

const DIMENSIONS: usize = 256;
/// The singular values are raised to this power, which keeps the first few dimensions from ruling a cosine.
const SINGULAR_VALUE_POWER: f32 = 0.5;
/// How many words on each side are a word's context.
const WINDOW: usize = 10;
/// How many of the commonest words serve as contexts.
const CONTEXTS: usize = 30_000;
/// Stands for a word that does not serve as a context.
const NO_CONTEXT: u16 = CONTEXTS as u16;
/// How many rows the SVD is fitted to. The others are projected in batches of the same size.
const FITTED_ROWS: usize = 15_000;
/// A row keeps this many of its highest cells.
const MAX_CELLS: usize = 5000;
/// Words more frequent than this share of the corpus are subsampled, as in word2vec.
const SUBSAMPLING_SHARE: f64 = 1e-4;
/// A word with no more than this count is kept whole, since a small wiki would otherwise lose most of every word.
const MIN_SUBSAMPLING_COUNT: f64 = 20.0;
/// A larger corpus has its frequent words subsampled further, which bounds time and memory.
const MAX_TOKENS: f64 = 150e6;
/// The threshold of subsampling falls by this factor until the sample is small enough.
const THRESHOLD_STEP: f64 = 0.9;

/// The subsampled corpus.
struct Sample {
    /// The context id of each kept word. A window of [`NO_CONTEXT`] stands before and after each document.
    contexts: Vec<u16>,
    /// Where each word stands in `contexts`.
    positions: ListsBuilder<u32>,
    /// The logarithm of each context's share of all.
    log_shares: Vec<f32>,
}

pub fn learn(
    documents: &Documents,
    vocabulary: &Vocabulary,
    language: Language,
    progress: &Progress,
) -> Result<VectorsData> {
    let sample = Sample::draw(documents, vocabulary, language, progress)?;
    let batch_from = |first: usize| sample.rows(first..vocabulary.len().min(first + FITTED_ROWS));

    // The last step stands for the decomposition after the iterations.
    let stage = progress.stage("Fitting vectors", SVD_ITERATIONS + 1)?;
    let commonest = batch_from(0);
    let projection = svd(&commonest, DIMENSIONS, SINGULAR_VALUE_POWER, || stage.advance(1))?;
    let project = |rows: Sparse| {
        let mut projected = projection.apply(&rows);
        for vector in projected.chunks_mut(DIMENSIONS) {
            dense::normalise(vector);
        }
        projected
    };

    let stage = progress.stage("Projecting words", vocabulary.len())?;
    let mut projected = project(commonest);
    let centre = dense::centre(DIMENSIONS, projected.chunks(DIMENSIONS));
    let mut vectors = VectorsData::new(DIMENSIONS);
    for first in (0..vocabulary.len()).step_by(FITTED_ROWS) {
        if first > 0 {
            projected = project(batch_from(first));
        }
        for (vector, word) in projected.chunks_mut(DIMENSIONS).zip(first as u32..) {
            dense::recentre(vector, &centre);
            vectors.set(word, &Quantised::new(vector));
        }
        stage.advance(projected.len() / DIMENSIONS)?;
    }
    Ok(vectors)
}

/// For each word, the probability that one of its occurrences is kept.
fn keep_probabilities(vocabulary: &Vocabulary, tokens: u64) -> Vec<f32> {
    let counts = || vocabulary.records.iter().map(|record| f64::from(record.count));
    let probability = |threshold: f64, count: f64| (threshold / count).sqrt().min(1.0);
    let expected_tokens = |threshold: f64| counts().map(|count| count * probability(threshold, count)).sum::<f64>();
    let mut threshold = (SUBSAMPLING_SHARE * tokens as f64).max(MIN_SUBSAMPLING_COUNT);
    while expected_tokens(threshold) > MAX_TOKENS {
        threshold *= THRESHOLD_STEP;
    }
    counts().map(|count| probability(threshold, count) as f32).collect()
}

/// For each word, its id as a context, or [`NO_CONTEXT`].
fn context_ids(vocabulary: &Vocabulary, language: Language) -> Vec<u16> {
    // Numbers, and foreign words in Chinese, mostly say what kind of page a word stands on.
    let is_native_letter = |c: char| if language == Language::Chinese { text::is_han(c) } else { c.is_alphabetic() };
    let informative = vocabulary.ids().filter(|&word| vocabulary.spelling(word).starts_with(is_native_letter));
    let mut ids = vec![NO_CONTEXT; vocabulary.len()];
    for (word, context) in informative.zip(0..NO_CONTEXT) {
        ids[word as usize] = context;
    }
    ids
}

impl Sample {
    fn draw(documents: &Documents, vocabulary: &Vocabulary, language: Language, progress: &Progress) -> Result<Self> {
        let probabilities = keep_probabilities(vocabulary, documents.tokens);
        let subsample = |Document { seed, mut words, .. }| {
            let mut random = learn::random(seed);
            words.retain(|&word| word != NONE && random.random::<f32>() < probabilities[word as usize]);
            words
        };
        let mut kept = vec![NONE; WINDOW];
        let stage = progress.stage("Sampling contexts", documents.count as usize)?;
        documents.scan(&stage, subsample, |words| {
            kept.extend(words);
            kept.extend([NONE; WINDOW]);
        })?;

        let occurrences = || kept.iter().copied().zip(0..).filter(|&(word, _)| word != NONE);
        let positions = ListsBuilder::grouped(vocabulary.len(), occurrences);
        let context_ids = context_ids(vocabulary, language);
        let context_words = vocabulary.ids().filter(|&word| context_ids[word as usize] != NO_CONTEXT);
        let context_counts: Vec<f64> = context_words.map(|word| positions.get(word).len() as f64).collect();
        let total: f64 = context_counts.iter().sum();
        let context_of = |&word: &u32| if word == NONE { NO_CONTEXT } else { context_ids[word as usize] };
        Ok(Self {
            contexts: kept.par_iter().map(context_of).collect(),
            log_shares: context_counts.iter().map(|count| (count / total).ln() as f32).collect(),
            positions,
        })
    }

    fn rows(&self, words: std::ops::Range<usize>) -> Sparse {
        let new_counters = || vec![0; CONTEXTS + 1];
        let row = |counters: &mut Vec<u32>, word: usize| self.positive_pmi(self.cooccurrences(word as u32, counters));
        let rows: Vec<_> = words.into_par_iter().map_init(new_counters, row).collect();
        Sparse::new(self.log_shares.len(), rows)
    }

    /// The contexts around `word` in order, each with a count in which nearer occurrences weigh more.
    ///
    /// `counters` is scratch space that is all zeros before and after. Counts are whole numbers, so they do not
    /// depend on the order of the documents.
    fn cooccurrences(&self, word: u32, counters: &mut [u32]) -> Vec<(u32, f32)> {
        let positions = self.positions.get(word);
        let window = |&position: &u32| &self.contexts[position as usize - WINDOW..=position as usize + WINDOW];
        for around in positions.iter().map(window) {
            for distance in 1..=WINDOW {
                let weight = (WINDOW + 1 - distance) as u32;
                counters[usize::from(around[WINDOW - distance])] += weight;
                counters[usize::from(around[WINDOW + distance])] += weight;
            }
        }
        counters[usize::from(NO_CONTEXT)] = 0;

        let mut cells = vec![];
        let mut collect = |context: u16| {
            let count = std::mem::take(&mut counters[usize::from(context)]);
            if count > 0 {
                cells.push((u32::from(context), count as f32));
            }
        };
        // For a rare word, visiting its windows again is quicker than reading every counter.
        let neighbours = positions.len() * 2 * WINDOW;
        if neighbours > CONTEXTS / 2 {
            for context in 0..NO_CONTEXT {
                collect(context);
            }
        } else {
            for &context in positions.iter().flat_map(window) {
                collect(context);
            }
        }
        cells.sort_unstable_by_key(|&(context, _)| context);
        cells
    }

    /// Turns a row of counts into its highest positive values of pointwise mutual information.
    fn positive_pmi(&self, mut cells: Vec<(u32, f32)>) -> Vec<(u32, f32)> {
        let total: f32 = cells.iter().map(|&(_, count)| count).sum();
        for (context, value) in &mut cells {
            let count = *value;
            let pmi = (count / total).ln() - self.log_shares[*context as usize];
            // One chance meeting has a high PMI, so n meetings are discounted by n / (n + 1). Each counts up to
            // `WINDOW`.
            *value = pmi * count / (count + WINDOW as f32);
        }
        cells.retain(|&(_, value)| value > 0.0);
        dense::keep_best(&mut cells, MAX_CELLS, |&(context, value)| (value, context));
        cells.shrink_to_fit();
        cells
    }
}
