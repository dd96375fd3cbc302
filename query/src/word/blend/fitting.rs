//! Fits the weights of `blend` to labelled pairs of words.

use base::{Progress, Result};
use learn::{linear::coordinate_search, metrics::mean};
use rayon::prelude::*;

use super::judging::Blend;
use super::model::{Curve, WordModel};
use super::signals::{SIGNALS, Values, signal_names};
use crate::Index;
use crate::scores::{loss, squared_distance, unit_labels};
use crate::word::{encoded, profile::Profile};

/// Where the shipped model's fit starts.
const FIRST_CURVE: Curve = Curve { middle: 2.0, slope: 1.5 };

#[derive(Clone, Copy, Default)]
struct Measured {
    /// The standardised signals.
    values: Values,
    trust: f64,
}

/// Labelled pairs of words, as `blend` sees them in one index.
#[derive(Clone)]
pub struct WordExamples {
    /// `None` stands for two names of one thing, which score 1 under any model.
    pairs: Vec<Option<Measured>>,
    labels: Vec<f64>,
}

impl WordExamples {
    /// Measures the signals of `pairs` in `index`.
    pub fn new(index: &Index, pairs: &[(&str, &str)], labels: &[f64]) -> Result<Self> {
        let store = index.store();
        let keys: Vec<String> =
            pairs.iter().flat_map(|&(a, b)| [a, b].map(|word| index.lexicon().word_key(word))).collect();
        let mut profiles: Vec<Profile> =
            keys.par_iter().map(|key| Profile::new(index.lexicon().vocabulary(), key)).collect();
        encoded::fill_in(store, keys.iter().map(String::as_str).zip(&mut profiles), &Progress::default())?;
        let blend = Blend::measuring_all(store);
        let measure = |([first, second], [a, b]): (&[String; 2], &[Profile; 2])| {
            let judgement = blend.judge(store, a, b);
            match judgement.score {
                _ if first == second => None,
                Some(1.0) => None,
                Some(_) => Some(Measured { values: blend.standardised(&judgement.values), trust: a.trust_with(b) }),
                None => Some(Measured::default()),
            }
        };
        let pairs = keys.as_chunks().0.par_iter().zip(profiles.as_chunks().0).map(measure).collect();
        Ok(Self { pairs, labels: unit_labels(labels) })
    }

    /// The pairs in the places that `keep` accepts.
    pub fn chosen(&self, keep: impl Fn(usize) -> bool) -> Self {
        let places = (0..self.labels.len()).filter(|&place| keep(place));
        let (pairs, labels) = places.map(|place| (self.pairs[place], self.labels[place])).unzip();
        Self { pairs, labels }
    }

    /// The same pairs with only the signals that `keep` accepts by name.
    pub fn with_signals(mut self, keep: impl Fn(&str) -> bool) -> Self {
        for Measured { values, .. } in self.pairs.iter_mut().flatten() {
            for (value, name) in values.iter_mut().zip(signal_names()) {
                *value = value.filter(|_| keep(name));
            }
        }
        self
    }

    /// The score of each pair by `model`.
    pub fn scores(&self, model: &WordModel) -> Vec<f64> {
        self.pairs.iter().map(|pair| pair.as_ref().map_or(1.0, |pair| model.score(&pair.values, pair.trust))).collect()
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
