//! The candidates of a document, each as a row of features.

use std::ops::Range;

use super::features::{FEATURES, Phrase};
use super::priors::{self, Key, PRIORS};
use super::{ngrams, words::words};
use crate::analysis::Analysis;
use crate::keywords::{kl::Kl, table::Table};

/// About how many keys a candidate has.
const KEYS_PER_CANDIDATE: usize = 20;

/// The priors, and then the features.
pub type Row = [f32; PRIORS.len() + FEATURES.len()];

/// The names of the columns of a [`Row`].
pub fn column_names() -> Vec<&'static str> {
    PRIORS.iter().map(|prior| prior.name).chain(FEATURES.iter().map(|(name, _)| *name)).collect()
}

pub struct Candidates {
    /// The tokens of each one's first occurrence.
    pub runs: Vec<Range<usize>>,
    /// How often each occurs.
    pub(super) counts: Vec<u32>,
    /// With the priors still 0.
    pub(super) rows: Vec<Row>,
    /// What to look the priors up by.
    pub(super) keys: Vec<Key>,
}

impl Candidates {
    pub fn new(document: &Analysis, kl: &Kl) -> Self {
        let ngrams = ngrams::candidates(document);
        let words = words(document, kl);
        let spellings = document.spellings();
        let counts: Vec<u32> = ngrams.iter().map(|ngram| ngram.count).collect();
        let highest_count = counts.iter().copied().max().unwrap_or(1) as f32;

        let mut rows = vec![[0.0; _]; ngrams.len()];
        let mut keys = Vec::with_capacity(KEYS_PER_CANDIDATE * ngrams.len());
        let mut hashes = vec![];
        for ((ngram, row), candidate) in ngrams.iter().zip(&mut rows).zip(0..) {
            let tokens = &document.tokens[ngram.run.clone()];
            let spelling = spellings.of(&document.span(ngram.run.clone()));
            let phrase = Phrase { document, words: &words, highest_count, ngram, tokens, spelling };
            measure(&phrase, row);
            priors::add_keys(&phrase, candidate, &mut hashes, &mut keys);
        }
        Self { runs: ngrams.into_iter().map(|ngram| ngram.run).collect(), counts, rows, keys }
    }
}

fn measure(phrase: &Phrase, row: &mut Row) {
    for (value, (_, feature)) in row[PRIORS.len()..].iter_mut().zip(FEATURES) {
        *value = feature(phrase);
    }
}

/// Fills in the priors of the `rows` of one document.
pub fn add_priors(rows: &mut [Row], keys: &[Key], table: &Table) {
    for &Key { candidate, prior, share, key } in keys {
        rows[candidate as usize][usize::from(prior)] += share * table.get(key).unwrap_or(0.0);
    }
}
