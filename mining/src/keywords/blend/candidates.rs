//! The candidates of a document, each as a row of features.

use std::ops::Range;

use text::Spellings;

use super::features::{CLOSER_FEATURES, FEATURES, Phrase};
use super::length;
use super::ngrams::{self, Ngram};
use super::priors::{self, Key, PRIORS};
use super::words::{Word, words};
use crate::analysis::Analysis;
use crate::keywords::{kl::Kl, table::Table};

/// About how many keys a candidate has.
const KEYS_PER_CANDIDATE: usize = 40;
/// A run that would keep less of its chance is not worth measuring.
const MIN_WEIGHT: f32 = 0.1;
/// The column at which the closer features start.
const CLOSER_START: usize = PRIORS.len() + FEATURES.len();

/// The priors, the features, and then the closer features.
pub type Row = [f32; CLOSER_START + CLOSER_FEATURES.len()];

/// The names of the columns of a [`Row`].
pub fn column_names() -> Vec<&'static str> {
    let features = FEATURES.iter().chain(CLOSER_FEATURES).map(|(name, _)| *name);
    PRIORS.iter().map(|prior| prior.name).chain(features).collect()
}

/// A row as it is when the candidates are screened, with 0 for all that is measured later.
pub fn as_screened(mut row: Row) -> Row {
    row[CLOSER_START..].fill(0.0);
    for (value, prior) in row.iter_mut().zip(PRIORS) {
        if !prior.screens {
            *value = 0.0;
        }
    }
    row
}

/// The candidates of a document. They are measured in two steps, so that most can be dropped after the cheap first one.
pub struct Candidates<'a> {
    document: &'a Analysis<'a>,
    spellings: Spellings<'a>,
    words: Vec<Word>,
    highest_count: f32,
    ngrams: Vec<Ngram>,
    /// The share of its chance that each keeps in a document of this length.
    pub(super) weights: Vec<f32>,
}

impl<'a> Candidates<'a> {
    pub fn new(document: &'a Analysis, kl: &Kl) -> Self {
        let weighed = ngrams::candidates(document).into_iter().map(|ngram| (length::weight(document, &ngram), ngram));
        let (weights, ngrams): (Vec<f32>, Vec<Ngram>) = weighed.filter(|&(weight, _)| weight >= MIN_WEIGHT).unzip();
        let highest_count = ngrams.iter().map(|ngram| ngram.count).max().unwrap_or(1) as f32;
        Self { document, spellings: document.spellings(), words: words(document, kl), highest_count, ngrams, weights }
    }

    pub fn count(&self) -> usize {
        self.ngrams.len()
    }

    /// The tokens of the first occurrence of the candidate at `place`.
    pub fn run(&self, place: usize) -> Range<usize> {
        self.ngrams[place].run.clone()
    }

    /// How often the candidate at `place` occurs.
    pub(super) fn occurrences(&self, place: usize) -> u32 {
        self.ngrams[place].count
    }

    /// The first step: a row for each candidate with its priors still 0, and the keys of the priors that screen.
    pub(super) fn measure(&self) -> (Vec<Row>, Vec<Key>) {
        let mut rows = vec![[0.0; _]; self.count()];
        let mut keys = Vec::with_capacity(PRIORS.len() * rows.len());
        let mut hashes = vec![];
        for (place, row) in rows.iter_mut().enumerate() {
            let phrase = self.phrase(place);
            for (value, (_, feature)) in row[PRIORS.len()..].iter_mut().zip(FEATURES) {
                *value = feature(&phrase);
            }
            priors::add_keys(&phrase, place as u32, |prior| prior.screens, &mut hashes, &mut keys);
        }
        (rows, keys)
    }

    /// The second step, for the `rows` of the candidates at `places`. It returns the keys of the other priors.
    pub(super) fn measure_closer(&self, places: &[usize], rows: &mut [Row]) -> Vec<Key> {
        let mut keys = Vec::with_capacity(KEYS_PER_CANDIDATE * rows.len());
        let mut hashes = vec![];
        for ((&place, row), row_number) in places.iter().zip(rows).zip(0..) {
            let phrase = self.phrase(place);
            for (value, (_, feature)) in row[CLOSER_START..].iter_mut().zip(CLOSER_FEATURES) {
                *value = feature(&phrase);
            }
            priors::add_keys(&phrase, row_number, |prior| !prior.screens, &mut hashes, &mut keys);
        }
        keys
    }

    fn phrase(&self, place: usize) -> Phrase<'_> {
        let Self { document, highest_count, .. } = *self;
        let ngram = &self.ngrams[place];
        let tokens = &document.tokens[ngram.run.clone()];
        let spelling = self.spellings.of(&document.span(ngram.run.clone()));
        Phrase { document, words: &self.words, highest_count, ngram, tokens, spelling }
    }
}

/// Fills in the priors of the `rows` of one document.
pub fn add_priors(rows: &mut [Row], keys: &[Key], table: &Table) {
    for &Key { candidate, prior, share, key } in keys {
        rows[candidate as usize][usize::from(prior)] += share * table.get(key).unwrap_or(0.0);
    }
}
