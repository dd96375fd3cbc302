//! From signals to a score and its grade.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use ::text::Language;
use base::{Error, Result};
use learn::linear::are_moderate;
use serde::{Deserialize, Serialize};

use super::signals::{PerSignal, SIGNALS, signal_names};
use super::{features::Example, likeness::MATCHING, signal::Role, trained::Trained};
use crate::Index;
use crate::model::{Model, by_name, from_names};
use crate::scores::{GRADE_THRESHOLDS, HIGHEST_FITTED, grade_by};

/// What `matching` gains in weight when entries are ranked. It was chosen on the tuning sets of COVID-19 and LCQMC.
const RANKING_WEIGHT: f64 = 0.5;

/// The weights of `blend` for texts, and the thresholds of its grades. The default is the shipped model for an index without an encoder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct TextModel {
    pub(in crate::text) weights: PerSignal<f64>,
    pub(in crate::text) thresholds: [f64; 3],
    pub(in crate::text) trained: Option<Arc<Trained>>,
    language: Option<Language>,
}

/// The model as its file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    weights: BTreeMap<String, f64>,
    thresholds: [f64; 3],
    trained: Option<Trained>,
    language: Option<Language>,
}

impl From<TextModel> for Stored {
    fn from(TextModel { weights, thresholds, trained, language }: TextModel) -> Self {
        Self {
            weights: by_name(signal_names(), weights),
            thresholds,
            trained: trained.map(Arc::unwrap_or_clone),
            language,
        }
    }
}

impl TryFrom<Stored> for TextModel {
    type Error = String;

    fn try_from(Stored { weights, thresholds, trained, language }: Stored) -> Result<Self, String> {
        let weights = from_names(signal_names(), weights, 0.0)?;
        if !are_moderate(&weights) || !thresholds.is_sorted() {
            return Err("its weights or thresholds are out of range".into());
        }
        Ok(Self { thresholds, trained: trained.map(Arc::new), language, ..Self::new(&weights) })
    }
}

/// What a score of texts can draw on. Each has shipped weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sources {
    /// What was learned from the dump.
    Dump,
    /// That, and the encoder's table of words.
    Table,
    /// Those, and the encoder itself.
    Encoder,
}

impl Default for TextModel {
    fn default() -> Self {
        Self::shipped(Sources::Dump)
    }
}

impl Model for TextModel {
    const KIND: &str = "text";

    fn language(&self) -> Option<Language> {
        self.language
    }

    fn check_index(&self, index: &Index) -> Result<()> {
        self.check_language(index)?;
        if self.runs_encoder() && index.info().encoder.is_none() {
            return Err(Error::NeedsEncoder);
        }
        Ok(())
    }
}

impl TextModel {
    pub(in crate::text) fn new(weights: &[f64]) -> Self {
        let weights = std::array::from_fn(|signal| weights[signal]);
        Self { weights, thresholds: GRADE_THRESHOLDS, trained: None, language: None }
    }

    pub(crate) fn shipped(sources: Sources) -> Self {
        fn load(json: &[u8]) -> TextModel {
            TextModel::from_json(json).expect("the shipped model is valid")
        }
        static DUMP: LazyLock<TextModel> = LazyLock::new(|| load(include_bytes!("../../../data/text-model.json")));
        static TABLE: LazyLock<TextModel> =
            LazyLock::new(|| load(include_bytes!("../../../data/text-model-table.json")));
        static ENCODER: LazyLock<TextModel> =
            LazyLock::new(|| load(include_bytes!("../../../data/text-model-encoder.json")));
        match sources {
            Sources::Dump => DUMP.clone(),
            Sources::Table => TABLE.clone(),
            Sources::Encoder => ENCODER.clone(),
        }
    }

    /// Whether the signal in this place has any weight. One without is not measured.
    pub(in crate::text) fn weighs(&self, signal: usize) -> bool {
        self.weights[signal] > 0.0
    }

    /// The mix for ranking the entries of a large collection. Those near a query share most of its units,
    /// so it matters more whether every word finds a match.
    pub(in crate::text) fn weigh_for_ranking(&mut self) {
        for (weight, _) in self.weights.iter_mut().zip(SIGNALS).filter(|(_, signal)| signal.name == MATCHING.name) {
            *weight += RANKING_WEIGHT;
        }
    }

    pub(crate) fn runs_encoder(&self) -> bool {
        (0..SIGNALS.len()).any(|signal| SIGNALS[signal].role == Role::Encoder && self.weighs(signal))
    }

    /// The name and the value of each signal that it weighs.
    pub(in crate::text) fn parts(&self, values: &PerSignal<f32>) -> Vec<(&'static str, f64)> {
        (0..SIGNALS.len())
            .filter(|&signal| self.weighs(signal))
            .map(|signal| (SIGNALS[signal].name, values[signal].into()))
            .collect()
    }

    /// The same model, for indexes in one language only.
    pub fn for_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// The weighted mean of the signals of likeness, less a share for each clash.
    pub(in crate::text) fn mix(&self, values: &PerSignal<f32>) -> f64 {
        let with_role = |role: Role| (0..SIGNALS.len()).filter(move |&signal| SIGNALS[signal].role == role);
        let weighted = |signal: usize| self.weights[signal] * f64::from(values[signal]);
        let left_by = |role: Role| with_role(role).map(|signal| (1.0 - weighted(signal)).max(0.0)).product::<f64>();
        let belief_in_words = left_by(Role::Translation);
        let belief_in_encoder = left_by(Role::Doubt);
        let total = |of: &dyn Fn(usize) -> f64| {
            belief_in_words * with_role(Role::Likeness).map(of).sum::<f64>()
                + belief_in_encoder * with_role(Role::Encoder).map(of).sum::<f64>()
        };
        let likeness = total(&weighted) / total(&|signal| self.weights[signal]).max(f64::EPSILON);
        // A clash matters the more, the more alike the rest is.
        let kept: f64 = with_role(Role::Clash).map(|signal| (1.0 - weighted(signal) * likeness).max(0.0)).product();
        likeness * kept
    }

    /// The score of a pair of texts, without what was trained on top of the mix.
    pub(in crate::text) fn plain_score(&self, values: &PerSignal<f32>) -> f64 {
        self.mix(values).min(HIGHEST_FITTED)
    }

    pub(in crate::text) fn score(&self, example: &Example) -> f64 {
        match &self.trained {
            Some(trained) => trained.score(example, self.mix(&example.signals)).min(HIGHEST_FITTED),
            None => self.plain_score(&example.signals),
        }
    }

    pub(crate) fn grade(&self, score: f64) -> u8 {
        grade_by(&self.thresholds, score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clash_costs_more_between_texts_that_are_more_alike() {
        let model = TextModel::new(&[0.5; SIGNALS.len()]);
        let score = |likeness: f32| {
            model.mix(&std::array::from_fn(|signal| match SIGNALS[signal].role {
                Role::Likeness | Role::Encoder => likeness,
                Role::Doubt | Role::Translation => 0.5,
                Role::Clash => f32::from(SIGNALS[signal].name == "negation"),
            }))
        };
        assert_eq!([score(1.0), score(0.5)], [0.5, 0.375]);
    }
}
