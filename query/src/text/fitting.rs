//! Fits `blend` to labelled pairs of texts.

use std::sync::Arc;

use base::{Progress, Result};
use learn::{linear::coordinate_search, metrics::mean};

use super::blend::{Comparison, Example, SIGNALS, TextModel, Trained};
use super::scorer::TextScorer;
use crate::scores::{GRADE_THRESHOLDS, are_grades, loss, squared_distance, unit_labels};

/// How strongly the shipped weights are held near their start, so that one domain's quirk cannot switch a signal off.
const REGULARISATION: f64 = 0.05;

/// Labelled pairs of texts, as `blend` sees them in one index.
#[derive(Clone)]
pub struct TextExamples {
    examples: Vec<Example>,
    labels: Vec<f64>,
    default: TextModel,
}

impl TextExamples {
    /// Measures the signals of `pairs` that `scorer` can draw on.
    pub fn new(scorer: &TextScorer, pairs: &[(&str, &str)], labels: &[f64], progress: &Progress) -> Result<Self> {
        let examples = scorer.each_pair(pairs, progress, |_, a, b| {
            let [first, second] = if a.folded() <= b.folded() { [a, b] } else { [b, a] };
            Example::new(&Comparison::new(&first.bag, &second.bag, scorer.index.lexicon()))
        })?;
        Ok(Self { examples, labels: labels.into(), default: scorer.model.clone() })
    }

    /// The model that the scorer had.
    pub fn default_model(&self) -> &TextModel {
        &self.default
    }

    /// The score of each pair by `model`.
    pub fn scores(&self, model: &TextModel) -> Vec<f64> {
        self.examples.iter().map(|example| model.score(example)).collect()
    }

    /// Fits the few weights of the shipped mix to sets from several domains, which count alike.
    /// The signals that `keep` does not accept by name get none.
    pub fn fit_across(sets: &[&Self], keep: impl Fn(&str) -> bool) -> TextModel {
        let model = |weights: &[f64]| {
            let kept =
                SIGNALS.iter().zip(weights).map(|(signal, &weight)| if keep(signal.name) { weight } else { 0.0 });
            TextModel::new(&kept.collect::<Vec<f64>>())
        };
        let labels: Vec<Vec<f64>> = sets.iter().map(|set| unit_labels(&set.labels)).collect();
        let start: Vec<f64> = SIGNALS.iter().map(|signal| signal.first_weight).collect();
        let objective = |weights: &[f64]| {
            let tried = model(weights);
            let losses = sets.iter().zip(&labels).map(|(set, labels)| loss(&set.scores(&tried), labels));
            mean(losses) + REGULARISATION * squared_distance(weights, &start)
        };
        model(&coordinate_search(start.clone(), objective))
    }

    /// Fits a model of one domain to the pairs in the places that `chosen` accepts.
    pub fn train(&self, chosen: impl Fn(usize) -> bool) -> TextModel {
        let mut model = self.default.clone();
        let graded = are_grades(&self.labels);
        let all_labels = if graded { self.labels.clone() } else { unit_labels(&self.labels) };
        let places: Vec<usize> = (0..self.labels.len()).filter(|&place| chosen(place)).collect();
        let labels: Vec<f64> = places.iter().map(|&place| all_labels[place]).collect();
        let examples = places.iter().map(|&place| &self.examples[place]);
        let examples: Vec<(&Example, f64)> = examples.map(|example| (example, model.mix(&example.signals))).collect();
        model.trained = Some(Arc::new(Trained::fit(&examples, &labels, graded)));
        if !graded {
            let scores = examples.iter().map(|(example, _)| model.score(example)).collect();
            model.thresholds = thresholds(scores, &labels);
        }
        model
    }
}

/// Cuts labels from 0 to 1 into four equal bands, and gives each grade its band's share of the `scores`.
fn thresholds(mut scores: Vec<f64>, labels: &[f64]) -> [f64; 3] {
    scores.sort_by(f64::total_cmp);
    GRADE_THRESHOLDS.map(|band| {
        let below = labels.iter().filter(|&&label| label < band).count();
        // Above 0, so that a score of 0 always has grade 0.
        scores.get(below).copied().unwrap_or(1.0).max(f64::EPSILON)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_gets_the_share_that_its_labels_have() {
        assert_eq!(thresholds(vec![0.6, 0.2, 0.4, 0.5, 0.3], &[0.0, 0.1, 0.3, 0.6, 1.0]), [0.4, 0.5, 0.6]);
    }
}
