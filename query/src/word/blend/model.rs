//! From standardised signals to a score.

use std::{collections::BTreeMap, sync::LazyLock};

use ::text::Language;
use learn::linear::are_moderate;
use serde::{Deserialize, Serialize};

use super::signals::{PerSignal, SIGNALS, Values, signal_names};
use crate::model::{Model, by_name, from_names};
use crate::scores::HIGHEST_FITTED;
use crate::word::signal::Role;

/// A steeper curve would round whole ranges of pairs to one score.
const STEEPEST: f64 = 3.0;

/// The weights of `blend` for words. The default is the shipped model.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct WordModel {
    pub(super) weights: PerSignal<f64>,
    pub(super) curve: Curve,
    language: Option<Language>,
}

/// The logistic curve from the strength of a pair to its score.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Curve {
    /// How many standard deviations above a random pair make a score of one half.
    pub middle: f64,
    /// How steeply the score rises there.
    pub slope: f64,
}

/// The model as its file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    weights: BTreeMap<String, f64>,
    curve: Curve,
    language: Option<Language>,
}

impl From<WordModel> for Stored {
    fn from(WordModel { weights, curve, language }: WordModel) -> Self {
        Self { weights: by_name(signal_names(), weights), curve, language }
    }
}

impl TryFrom<Stored> for WordModel {
    type Error = String;

    fn try_from(Stored { weights, curve, language }: Stored) -> Result<Self, String> {
        let weights = from_names(signal_names(), weights, 0.0)?;
        if !are_moderate(weights.iter().chain([&curve.middle, &curve.slope]))
            || weights.iter().any(|&weight| weight < 0.0)
        {
            return Err("its weights are out of range".into());
        }
        Ok(Self { language, ..Self::new(&weights, curve) })
    }
}

impl Default for WordModel {
    fn default() -> Self {
        static SHIPPED: LazyLock<WordModel> = LazyLock::new(|| {
            WordModel::from_json(include_bytes!("../../../data/word-model.json")).expect("the shipped model is valid")
        });
        SHIPPED.clone()
    }
}

impl Model for WordModel {
    const KIND: &str = "word";

    fn language(&self) -> Option<Language> {
        self.language
    }
}

impl WordModel {
    pub(super) fn new(weights: &[f64], curve: Curve) -> Self {
        Self { weights: std::array::from_fn(|signal| weights[signal]), curve, language: None }
    }

    /// The same model, for indexes in one language only.
    pub fn for_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The weighted mean of the standardised signals that are there, plus the bonuses.
    #[inline]
    pub(super) fn strength(&self, standard: &Values) -> Option<f64> {
        let mut sum = 0.0;
        let mut total_weight = 0.0;
        let mut bonus = 0.0;
        for ((signal, value), weight) in SIGNALS.iter().zip(standard).zip(self.weights) {
            let Some(value) = value else { continue };
            if signal.role == Role::Bonus {
                bonus += weight * value;
            } else {
                sum += weight * value;
                total_weight += weight;
            }
        }
        (total_weight > 0.0).then(|| sum / total_weight + bonus)
    }

    /// The score, which is 0 where no signal speaks.
    /// What it has above that of a random pair counts only as far as the words have `trust`.
    pub(super) fn score(&self, standard: &Values, trust: f64) -> f64 {
        let Some(strength) = self.strength(standard) else { return 0.0 };
        let score = self.on_curve(strength);
        if trust < 1.0 && strength > 0.0 { trust * score + (1.0 - trust) * self.on_curve(0.0) } else { score }
    }

    fn on_curve(&self, strength: f64) -> f64 {
        // Signals have long tails, which the inverse hyperbolic sine draws in, so that high scores stay apart.
        let below_middle = self.curve.middle.asinh() - strength.asinh();
        HIGHEST_FITTED / (1.0 + (self.curve.slope.min(STEEPEST) * below_middle).exp())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(named: &[(&str, f64)]) -> Values {
        std::array::from_fn(|at| named.iter().find(|(name, _)| *name == SIGNALS[at].name).map(|&(_, value)| value))
    }

    #[test]
    fn a_missing_signal_is_not_a_low_one_and_a_bonus_only_adds() {
        let model = WordModel::new(&[1.0; SIGNALS.len()], Curve { middle: 3.0, slope: 1.0 });
        assert_eq!(model.strength(&values(&[("vectors", 4.0)])), Some(4.0));
        assert_eq!(model.strength(&values(&[("vectors", 4.0), ("links", 0.0)])), Some(2.0));
        assert_eq!(model.strength(&values(&[("characters", 5.0)])), None);
        assert_eq!(model.score(&values(&[("vectors", 2.0), ("characters", 1.0)]), 1.0), HIGHEST_FITTED / 2.0);
    }
}
