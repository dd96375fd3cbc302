//! `boosted`: the paper's classifier of single words, and the two that it is compared with.

use base::{Error, Result};
use learn::linear::{self, Loss};
use learn::{Growth, Sparse, Trees};
use serde::{Deserialize, Serialize};
use text::Pos;

use super::{Found, collection::Collection, kl::Kl, phrases};
use crate::analysis::Analysis;

/// KL, TF-IDF, length, a constant, and the part of speech.
const FEATURES: usize = 4 + Pos::COUNT;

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
#[serde(rename_all = "kebab-case")]
pub enum Classifier {
    Trees(Trees),
    Linear(Vec<f64>),
}

/// The words of a document, each with its features.
pub fn candidates(document: &Analysis, collection: &Collection, kl: &Kl) -> (Vec<Found>, Vec<[f32; FEATURES]>) {
    let (kl, tfidf) = (kl.weights(document), collection.tfidf(document));
    // Against the document's highest, since IDF from the index is on another scale than a collection's.
    let highest = phrases::words(document).map(|(term, _)| tfidf[term]).fold(1e-9, f32::max);
    let candidate = |(term, run): (usize, std::ops::Range<usize>)| {
        let mut row = [0.0; FEATURES];
        row[..4].copy_from_slice(&[
            kl[term],
            tfidf[term] / highest,
            document.text(run.clone()).chars().count().min(16) as f32 / 4.0,
            1.0,
        ]);
        row[4 + document.tokens[run.start].pos as usize] = 1.0;
        (Found { run, score: 0.0 }, row)
    };
    phrases::words(document).map(candidate).unzip()
}

impl Classifier {
    pub fn fit(rows: &[[f32; FEATURES]], labels: &[f64], learner: Learner) -> Result<Self> {
        let fit = |loss| {
            linear::fit(
                &Sparse::new(FEATURES, rows.iter().map(|row| (0..).zip(*row).filter(|cell| cell.1 != 0.0))),
                labels,
                loss,
            )
        };
        Ok(match learner {
            Learner::Boosted => Self::Trees(
                Trees::fit(rows, labels, Growth { trees: 50, depth: 9, rate: 0.1, leaf_weight: 5.0, features: 1.0 })
                    .map_err(Error::Invalid)?,
            ),
            Learner::Logistic => Self::Linear(fit(Loss::Logistic(2)).chunks(2).map(|pair| pair[1] - pair[0]).collect()),
            Learner::Svm => Self::Linear(fit(Loss::Hinge)),
        })
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Trees(trees) => trees.is_valid(FEATURES),
            Self::Linear(weights) => weights.len() == FEATURES && query::are_moderate(weights),
        }
    }

    pub fn rank(&self, document: &Analysis, collection: &Collection, kl: &Kl) -> Vec<Found> {
        let (words, rows) = candidates(document, collection, kl);
        let odds = match self {
            Self::Trees(trees) => {
                let mut odds = vec![trees.base(); rows.len()];
                trees.add(0..usize::MAX, &rows, &mut odds);
                odds
            }
            Self::Linear(weights) => rows
                .iter()
                .map(|row| row.iter().zip(weights).map(|(value, &weight)| value * weight as f32).sum())
                .collect(),
        };
        words.into_iter().zip(odds).map(|(word, odds)| Found { score: super::chance(odds), ..word }).collect()
    }
}
