//! Learns a vector for each word from the words around it: positive PMI, reduced by an SVD.
//!
//! The matrix of counts is never held. A thinned copy of the corpus is, with the places of each word,
//! so that one row at a time can be counted. The commonest rows fit the SVD, which then projects all.

use base::{Progress, Result};
use learn::dense::{self, Packed};
use learn::{Sparse, svd};
use rand::RngExt;
use rayon::prelude::*;
use store::{ListsBuilder, NONE, VectorsData};
use text::Language;

use super::Vocabulary;
use super::count::{Document, Documents};

const DIMENSIONS: usize = 256;
const WINDOW: usize = 10;
const CONTEXTS: usize = 30_000;
const FITTED_ROWS: usize = 15_000;
/// A row keeps its highest cells.
const MAX_CELLS: usize = 5000;
/// Words more frequent than this share are thinned out, as in word2vec.
const THINNING: f64 = 1e-4;
/// A larger corpus has its frequent words thinned further, which bounds time and memory.
const MAX_TOKENS: f64 = 150e6;
const NO_CONTEXT: u16 = CONTEXTS as u16;

struct Sample {
    /// The context that each kept word is, with a window of none around each document.
    contexts: Vec<u16>,
    places: ListsBuilder<u32>,
    /// The logarithm of each context's share of all.
    log_shares: Vec<f32>,
}

pub fn learn(
    documents: &Documents,
    vocabulary: &Vocabulary,
    language: Language,
    progress: &Progress,
) -> Result<VectorsData> {
    let sample = sample(documents, vocabulary, language, progress)?;
    let fitted = vocabulary.len().min(FITTED_ROWS);
    let stage = progress.stage("Fitting vectors", 4)?;
    let commonest = sample.rows(0..fitted);
    let projection = svd(&commonest, DIMENSIONS, 0.5, || stage.advance(1))?;

    let stage = progress.stage("Projecting words", vocabulary.len())?;
    let (mut vectors, mut centre) = (VectorsData::new(DIMENSIONS), None);
    let later = (fitted..vocabulary.len())
        .step_by(FITTED_ROWS)
        .map(|first| sample.rows(first..vocabulary.len().min(first + FITTED_ROWS)));
    let mut words = vocabulary.ids();
    for rows in [commonest].into_iter().chain(later) {
        let mut projected = projection.apply(&rows);
        projected.chunks_mut(DIMENSIONS).for_each(|vector| _ = dense::normalise(vector));
        let centre = centre.get_or_insert_with(|| dense::centre(DIMENSIONS, projected.chunks(DIMENSIONS)));
        for (vector, word) in projected.chunks_mut(DIMENSIONS).zip(&mut words) {
            dense::recentre(vector, centre);
            vectors.set(word, &Packed::new(vector));
        }
        stage.advance(rows.height())?;
    }
    Ok(vectors)
}

fn sample(documents: &Documents, vocabulary: &Vocabulary, language: Language, progress: &Progress) -> Result<Sample> {
    let counts = || vocabulary.records.iter().map(|record| f64::from(record.count));
    let chance = |common: f64, count: f64| (common / count).sqrt().min(1.0);
    // A small wiki would lose most of every word at the usual share.
    let mut common = (THINNING * documents.tokens as f64).max(20.0);
    while counts().map(|count| count * chance(common, count)).sum::<f64>() > MAX_TOKENS {
        common *= 0.9;
    }
    let chances: Vec<f32> = counts().map(|count| chance(common, count) as f32).collect();
    // Numbers, and foreign words in Chinese, mostly say what kind of page a word stands on.
    let tells = |&word: &u32| {
        vocabulary
            .spelling(word)
            .starts_with(|c: char| if language == Language::Chinese { text::is_han(c) } else { c.is_alphabetic() })
    };
    let mut context_of = vec![NO_CONTEXT; vocabulary.len()];
    vocabulary.ids().filter(tells).zip(0..NO_CONTEXT).for_each(|(word, context)| context_of[word as usize] = context);

    let thin = |Document { seed, mut words, .. }| {
        let mut random = learn::random(seed);
        words.retain(|&word| word != NONE && random.random::<f32>() < chances[word as usize]);
        words
    };
    let mut kept = vec![NONE; WINDOW];
    let stage = progress.stage("Sampling contexts", documents.count as usize)?;
    documents.scan(&stage, thin, |words| kept.extend(words.into_iter().chain([NONE; WINDOW])))?;

    let places =
        ListsBuilder::grouped(vocabulary.len(), || kept.iter().copied().zip(0..).filter(|&(word, _)| word != NONE));
    let sizes: Vec<f64> = places
        .iter()
        .filter(|(word, _)| context_of[*word as usize] != NO_CONTEXT)
        .map(|(_, own)| own.len() as f64)
        .collect();
    let total: f64 = sizes.iter().sum();
    Ok(Sample {
        contexts: kept.par_iter().map(|&word| context_of.get(word as usize).copied().unwrap_or(NO_CONTEXT)).collect(),
        log_shares: sizes.iter().map(|size| (size / total).ln() as f32).collect(),
        places,
    })
}

impl Sample {
    fn rows(&self, words: std::ops::Range<usize>) -> Sparse {
        let rows =
            words.into_par_iter().map_init(|| vec![0; CONTEXTS + 1], |counts, word| self.row(word as u32, counts));
        Sparse::new(self.log_shares.len(), rows.collect::<Vec<_>>())
    }

    /// `counts` is all zeros before and after. They are whole numbers, so their order does not matter.
    fn row(&self, word: u32, counts: &mut [u32]) -> Vec<(u32, f32)> {
        let places = self.places.get(word);
        let window = |&place: &u32| &self.contexts[place as usize - WINDOW..=place as usize + WINDOW];
        for around in places.iter().map(window) {
            for distance in 1..=WINDOW {
                let weight = (WINDOW + 1 - distance) as u32;
                counts[usize::from(around[WINDOW - distance])] += weight;
                counts[usize::from(around[WINDOW + distance])] += weight;
            }
        }
        counts[CONTEXTS] = 0;
        let take = |context: u16| {
            Some((u32::from(context), std::mem::take(&mut counts[usize::from(context)]) as f32))
                .filter(|cell| cell.1 > 0.0)
        };
        let mut cells: Vec<(u32, f32)> = match places.len() * 4 * WINDOW > CONTEXTS {
            true => (0..NO_CONTEXT).filter_map(take).collect(),
            false => places.iter().flat_map(window).copied().filter_map(take).collect(),
        };
        cells.sort_unstable_by_key(|cell| cell.0);
        let total: f32 = cells.iter().map(|cell| cell.1).sum();
        for (context, value) in &mut cells {
            // One chance meeting has a high PMI, so the cell is discounted by n / (n + 1).
            *value = ((*value / total).ln() - self.log_shares[*context as usize]) * *value / (*value + WINDOW as f32);
        }
        cells.retain(|cell| cell.1 > 0.0);
        dense::keep_best(&mut cells, MAX_CELLS, |&(context, value)| (value, context));
        cells.shrink_to_fit();
        cells
    }
}
