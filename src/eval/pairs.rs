use learn::metrics::{mean, pearson, spearman, spearman_interval};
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
    let graded = |score: f64| (score, query::grade(score));
    agreement(&scorer.score_all(&both(pairs)).iter().map(|score| score.map(graded)).collect::<Vec<_>>(), pairs)
}

/// Scores labelled pairs of texts.
pub fn texts(scorer: &TextScorer, pairs: &[Pair]) -> Result<Agreement> {
    Ok(agreement(
        &scorer.score_all(&both(pairs))?.iter().map(|&score| Some((score, scorer.grade(score)))).collect::<Vec<_>>(),
        pairs,
    ))
}

pub(crate) fn both(pairs: &[Pair]) -> Vec<(&str, &str)> {
    pairs.iter().map(|pair| (pair.a.as_str(), pair.b.as_str())).collect()
}

fn agreement(results: &[Option<(f64, u8)>], pairs: &[Pair]) -> Agreement {
    let labels: Vec<f64> = pairs.iter().map(|pair| pair.label).collect();
    let (scores, grades): (Vec<f64>, Vec<u8>) = results.iter().map(|result| result.unwrap_or_default()).unzip();
    let known = results.iter().zip(&labels).filter_map(|(result, label)| Some((result.as_ref()?.0, *label)));
    let (known_scores, known_labels): (Vec<f64>, Vec<f64>) = known.unzip();
    let right = grades.iter().zip(&labels).map(|(grade, label)| f64::from(f64::from(*grade) == *label));
    Agreement {
        pairs: pairs.len(),
        coverage: known_scores.len() as f64 / pairs.len().max(1) as f64,
        spearman: spearman(&scores, &labels),
        spearman_interval: spearman_interval(&scores, &labels),
        spearman_known: spearman(&known_scores, &known_labels),
        pearson: pearson(&scores, &labels),
        pearson_known: pearson(&known_scores, &known_labels),
        accuracy: query::are_grades(&labels).then(|| mean(right)),
    }
}
