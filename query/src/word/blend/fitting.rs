//! Fits the weights of `blend` to labelled pairs of words.

use learn::{linear::coordinate_search, metrics::mean};
use rayon::prelude::*;

use super::judging::Blend;
use super::model::{Curve, WordModel};
use super::signals::{SIGNALS, Values, signal_names};
use crate::Index;
use crate::scores::{loss, squared_distance, unit_labels};
use crate::word::profile::Profile;

/// Where the shipped model's fit starts.
const FIRST_CURVE: Curve = Curve { middle: 2.0, slope: 1.5 };

/// Labelled pairs of words, as `blend` sees them in one index.
#[derive(Clone)]
pub struct WordExamples {
    /// The standardised signals of each pair; `None` for two names of one thing, which score 1 under any model.
    pairs: Vec<Option<Values>>,
    labels: Vec<f64>,
}

impl WordExamples {
    /// Measures the signals of `pairs` in `index`.
    pub fn new(index: &Index, pairs: &[(&str, &str)], labels: &[f64]) -> Self {
        let store = index.store();
        let vocabulary = index.lexicon().vocabulary();
        let blend = Blend::measuring_all(store);
        let measure = |&(a, b): &(&str, &str)| {
            let [a, b] = [a, b].map(|word| store.key(word));
            let judgement = blend.judge(store, &Profile::new(vocabulary, &a), &Profile::new(vocabulary, &b));
            match judgement.score {
                _ if a == b => None,
                Some(1.0) => None,
                Some(_) => Some(blend.standardised(&judgement.values)),
                None => Some(Values::default()),
            }
        };
        Self { pairs: pairs.par_iter().map(measure).collect(), labels: unit_labels(labels) }
    }

    /// The pairs in the places that `keep` accepts.
    pub fn chosen(&self, keep: impl Fn(usize) -> bool) -> Self {
        let places = (0..self.labels.len()).filter(|&place| keep(place));
        let (pairs, labels) = places.map(|place| (self.pairs[place], self.labels[place])).unzip();
        Self { pairs, labels }
    }

    /// The same pairs with only the signals that `keep` accepts by name.
    pub fn with_signals(mut self, keep: impl Fn(&str) -> bool) -> Self {
        for values in self.pairs.iter_mut().flatten() {
            for (value, name) in values.iter_mut().zip(signal_names()) {
                *value = value.filter(|_| keep(name));
            }
        }
        self
    }

    /// The score of each pair by `model`.
    pub fn scores(&self, model: &WordModel) -> Vec<f64> {
        self.pairs.iter().map(|values| values.as_ref().map_or(1.0, |values| model.score(values))).collect()
    }

    /// The model from which the shipped one is fitted.
    pub fn first_model() -> WordModel {
        let weights: Vec<f64> = SIGNALS.iter().map(|signal| signal.first_weight).collect();
        WordModel::new(&weights, FIRST_CURVE)
    }

    /// Fits a model to some sets, which count alike whatever their size.
    /// Its weights are held near those of `start` as by `regularisation` further pairs that agree with that.
    pub fn fit(sets: &[&Self], start: &WordModel, regularisation: f64) -> WordModel {
        let model = |parameters: &[f64]| {
            let [weights @ .., middle, slope] = parameters else { unreachable!("the curve follows the weights") };
            WordModel::new(weights, Curve { middle: *middle, slope: *slope })
        };
        let pairs: usize = sets.iter().map(|set| set.labels.len()).sum();
        let objective = |parameters: &[f64]| {
            let tried = model(parameters);
            let penalty = squared_distance(&tried.weights, &start.weights) * regularisation / pairs as f64;
            mean(sets.iter().map(|set| loss(&set.scores(&tried), &set.labels))) + penalty
        };
        let first = [&start.weights[..], &[start.curve.middle, start.curve.slope]].concat();
        model(&coordinate_search(first, objective))
    }
}
