//! `boosted`: the paper's classifier of single words, and the two that it is compared with.

use std::collections::BTreeMap;

use base::{Error, Result};
use learn::linear::{self, Loss, are_moderate};
use learn::{Growth, Sparse, Trees};
use query::{by_name, from_names};
use serde::{Deserialize, Serialize};
use text::Pos;

use super::found::{Found, chance};
use super::{collection::Collection, forest::Forest, kl::Kl};
use crate::analysis::{Analysis, Term};

const GROWTH: Growth = Growth { trees: 50, depth: 9, rate: 0.1, leaf_weight: 5.0, features: 1.0 };
const MAX_LENGTH: usize = 16;
/// Lengths are counted in words of this usual size, which puts them on the scale of the other features.
const USUAL_LENGTH: f32 = 4.0;
const LEAST_WEIGHT: f32 = 1e-9;

/// What is measured of a word.
struct Word {
    kl: f32,
    /// Against the document's highest, since IDF from the index is on another scale than a collection's.
    tfidf: f32,
    characters: usize,
    pos: Pos,
}

type Feature = (&'static str, fn(&Word) -> f32);

const FEATURES: &[Feature] = &[
    ("kl", |word| word.kl),
    ("tfidf", |word| word.tfidf),
    ("length", |word| word.characters.min(MAX_LENGTH) as f32 / USUAL_LENGTH),
    ("constant", |_| 1.0),
    ("noun", |word| word.is(Pos::Noun)),
    ("person", |word| word.is(Pos::Person)),
    ("place", |word| word.is(Pos::Place)),
    ("name", |word| word.is(Pos::Name)),
    ("verbal-noun", |word| word.is(Pos::VerbalNoun)),
    ("foreign", |word| word.is(Pos::Foreign)),
    ("idiom", |word| word.is(Pos::Idiom)),
    ("adjective", |word| word.is(Pos::Adjective)),
    ("verb", |word| word.is(Pos::Verb)),
    ("adverb", |word| word.is(Pos::Adverb)),
    ("number", |word| word.is(Pos::Number)),
    ("preposition", |word| word.is(Pos::Preposition)),
    ("conjunction", |word| word.is(Pos::Conjunction)),
    ("pronoun", |word| word.is(Pos::Pronoun)),
    ("particle", |word| word.is(Pos::Particle)),
    ("punctuation", |word| word.is(Pos::Punctuation)),
];

type Row = [f32; FEATURES.len()];

impl Word {
    fn is(&self, pos: Pos) -> f32 {
        f32::from(self.pos == pos)
    }
}

fn feature_names() -> Vec<&'static str> {
    FEATURES.iter().map(|(name, _)| *name).collect()
}

/// What classifies words for the method `boosted`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Learner {
    /// Boosted trees.
    #[default]
    Boosted,
    /// Logistic regression.
    Logistic,
    /// A linear support vector machine.
    Svm,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub enum Classifier {
    Trees(Trees),
    Linear(Vec<f64>),
}

/// The classifier as a model's file has it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stored {
    Trees(Forest),
    Linear(BTreeMap<String, f64>),
}

impl From<Classifier> for Stored {
    fn from(classifier: Classifier) -> Self {
        match classifier {
            Classifier::Trees(trees) => Self::Trees(Forest::new(&feature_names(), trees)),
            Classifier::Linear(weights) => Self::Linear(by_name(feature_names().into_iter(), weights)),
        }
    }
}

impl TryFrom<Stored> for Classifier {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        match stored {
            Stored::Trees(forest) => forest.into_trees(&feature_names()).map(Self::Trees),
            Stored::Linear(weights) if are_moderate(weights.values()) => {
                from_names(feature_names().into_iter(), weights, 0.0).map(Self::Linear)
            }
            Stored::Linear(_) => Err("its weights are out of range".into()),
        }
    }
}

/// The features of each topical term of a document.
pub fn rows(document: &Analysis, collection: &Collection, kl: &Kl) -> Vec<Row> {
    let kl = kl.weights(document);
    let tfidf = collection.tfidf(document);
    let highest_tfidf = document.topical_terms().map(|(place, _)| tfidf[place]).fold(LEAST_WEIGHT, f32::max);
    let row = |(place, term): (usize, &Term)| {
        let word = Word {
            kl: kl[place],
            tfidf: tfidf[place] / highest_tfidf,
            characters: document.text(term.run()).chars().count(),
            pos: document.tokens[term.first as usize].pos,
        };
        std::array::from_fn(|feature| {
            let (_, measure) = FEATURES[feature];
            measure(&word)
        })
    };
    document.topical_terms().map(row).collect()
}

impl Classifier {
    pub fn fit(rows: &[Row], labels: &[f64], learner: Learner) -> Result<Self> {
        let fit_linear = |loss| {
            let cells = rows.iter().map(|row| (0..).zip(*row).filter(|&(_, value)| value != 0.0));
            linear::fit(&Sparse::new(FEATURES.len(), cells), labels, loss)
        };
        Ok(match learner {
            Learner::Boosted => {
                Self::Trees(Trees::fit(rows, labels, GROWTH).map_err(|cause| Error::Training { cause })?)
            }
            Learner::Logistic => {
                let weights = fit_linear(Loss::Logistic(2));
                Self::Linear(weights.as_chunks().0.iter().map(|[against, in_favour]| in_favour - against).collect())
            }
            Learner::Svm => Self::Linear(fit_linear(Loss::Hinge)),
        })
    }

    pub(super) fn rank(&self, document: &Analysis, collection: &Collection, kl: &Kl) -> Vec<Found> {
        let log_odds = self.log_odds(&rows(document, collection, kl));
        let scored = document.topical_terms().zip(log_odds);
        scored.map(|((_, term), log_odds)| Found { run: term.run(), score: chance(log_odds) }).collect()
    }

    fn log_odds(&self, rows: &[Row]) -> Vec<f32> {
        match self {
            Self::Trees(trees) => {
                let mut log_odds = vec![trees.base(); rows.len()];
                trees.add(0..usize::MAX, rows, &mut log_odds);
                log_odds
            }
            Self::Linear(weights) => {
                let weighted_sum =
                    |row: &Row| row.iter().zip(weights).map(|(value, &weight)| value * weight as f32).sum();
                rows.iter().map(weighted_sum).collect()
            }
        }
    }
}
