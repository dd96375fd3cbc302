//! Compares the scores of pairs with people's.

use learn::bootstrap::spearman_interval;
use learn::metrics::{mean, pearson, spearman};
use serde::Serialize;

use crate::files::Pair;
use crate::{Result, TextScorer, WordScorer};

/// How well scores agree with people's. A correlation is `None` where one side is constant.
#[derive(Clone, Debug, Serialize)]
pub struct Agreement {
    /// How many pairs there are.
    pub pairs: usize,
    /// The share of them that got a score.
    pub coverage: f64,
    /// Over all pairs; one without a score counts as 0.
    pub spearman: Option<f64>,
    /// Its 95% bootstrap interval.
    pub spearman_interval: Option<[f64; 2]>,
    /// Over the pairs that got a score.
    pub spearman_known: Option<f64>,
    /// Over all pairs.
    pub pearson: Option<f64>,
    /// Over the pairs that got a score.
    pub pearson_known: Option<f64>,
    /// The share of right grades, where the labels are grades from 0 to 3.
    pub accuracy: Option<f64>,
}

/// Scores labelled pairs of words.
pub fn words(scorer: &WordScorer, pairs: &[Pair]) -> Agreement {
    graded_agreement(&scorer.score_all(&both(pairs)), &labels(pairs), query::grade)
}

/// Scores labelled pairs of texts.
pub fn texts(scorer: &TextScorer, pairs: &[Pair]) -> Result<Agreement> {
    let scores: Vec<Option<f64>> = scorer.score_all(&both(pairs))?.into_iter().map(Some).collect();
    Ok(graded_agreement(&scores, &labels(pairs), |score| scorer.grade(score)))
}

pub(crate) fn both(pairs: &[Pair]) -> Vec<(&str, &str)> {
    pairs.iter().map(|pair| (pair.a.as_str(), pair.b.as_str())).collect()
}

pub(crate) fn labels(pairs: &[Pair]) -> Vec<f64> {
    pairs.iter().map(|pair| pair.label).collect()
}

/// The share of `scores` whose `grade` is their label, if the labels are grades.
pub(crate) fn accuracy(scores: &[f64], labels: &[f64], grade: impl Fn(f64) -> u8) -> Option<f64> {
    let is_right = |(&score, &label): (&f64, &f64)| f64::from(grade(score)) == label;
    query::are_grades(labels).then(|| mean(scores.iter().zip(labels).map(is_right).map(f64::from)))
}

/// The scores with 0 in the place of each that is missing.
pub(super) fn or_zero(scores: &[Option<f64>]) -> Vec<f64> {
    scores.iter().map(|score| score.unwrap_or(0.0)).collect()
}

pub(super) fn graded_agreement(scores: &[Option<f64>], labels: &[f64], grade: impl Fn(f64) -> u8) -> Agreement {
    Agreement { accuracy: accuracy(&or_zero(scores), labels, grade), ..agreement(scores, labels) }
}

/// The agreement of scores that stand for no grades.
pub(super) fn agreement(scores: &[Option<f64>], labels: &[f64]) -> Agreement {
    let known = scores.iter().zip(labels).filter_map(|(&score, &label)| Some((score?, label)));
    let (known_scores, known_labels): (Vec<f64>, Vec<f64>) = known.unzip();
    let scores = or_zero(scores);
    Agreement {
        pairs: labels.len(),
        coverage: known_scores.len() as f64 / labels.len().max(1) as f64,
        spearman: spearman(&scores, labels),
        spearman_interval: spearman_interval(&scores, labels),
        spearman_known: spearman(&known_scores, &known_labels),
        pearson: pearson(&scores, labels),
        pearson_known: pearson(&known_scores, &known_labels),
        accuracy: None,
    }
}
