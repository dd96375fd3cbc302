//! Measures the signals of two words, and chooses their senses.

use store::Store;

use super::model::WordModel;
use super::signals::{PerSignal, SIGNALS, Values};
use crate::word::{meaning::Meaning, profile::Profile, signal::Measure};

/// The mean and the standard deviation of a signal that the index has not calibrated.
const USUAL_SCALE: [f64; 2] = [0.0, 0.1];

/// What was found for two words.
#[derive(Default)]
pub struct Judgement {
    /// `None` if a word is unknown.
    pub score: Option<f64>,
    /// The signals as they were measured.
    pub values: Values,
    /// The article that each word was taken to mean.
    pub senses: [Option<u32>; 2],
}

/// A model in one index.
#[derive(Clone)]
pub struct Blend {
    model: WordModel,
    /// The mean and the standard deviation of each signal there.
    scales: PerSignal<[f64; 2]>,
}

impl Blend {
    pub fn new(store: &Store, model: WordModel) -> Self {
        let scale = |signal: usize| store.info.signal_scales.get(SIGNALS[signal].name).copied().unwrap_or(USUAL_SCALE);
        Self { model, scales: std::array::from_fn(scale) }
    }

    /// One that measures every signal, also those that the shipped model gives no weight.
    pub(super) fn measuring_all(store: &Store) -> Self {
        const NEGLIGIBLE: f64 = 1e-6;
        let mut model = WordModel::default();
        model.weights = model.weights.map(|weight| weight.max(NEGLIGIBLE));
        Self::new(store, model)
    }

    /// How many standard deviations each signal lies above that of a random pair.
    pub(super) fn standardised(&self, values: &Values) -> Values {
        std::array::from_fn(|signal| {
            let [mean, deviation] = self.scales[signal];
            Some((values[signal]? - mean) / deviation)
        })
    }

    pub fn judge(&self, store: &Store, a: &Profile, b: &Profile) -> Judgement {
        if let Some(article) = a.shared_synonym(b) {
            return Judgement { score: Some(1.0), senses: [Some(article); 2], ..Judgement::default() };
        }
        let of_words: Values = std::array::from_fn(|signal| match SIGNALS[signal].measure {
            Measure::Words(measure) => measure(a, b),
            Measure::Senses(_) => None,
        });
        let mut values = of_words;
        let mut senses = [a, b].map(|word| word.meanings.first().map(|meaning| meaning.article));
        let mut strongest = None;
        for x in &a.meanings {
            for y in &b.meanings {
                let tried = self.with_senses(store, of_words, x, y);
                let strength = self.model.strength(&self.standardised(&tried));
                if strength > strongest {
                    strongest = strength;
                    values = tried;
                    senses = [Some(x.article), Some(y.article)];
                }
            }
        }
        let score =
            (a.is_known() && b.is_known()).then(|| self.model.score(&self.standardised(&values), a.trust_with(b)));
        Judgement { score, values, senses }
    }

    /// Adds the signals of two articles, lowered for unlikely senses. One without weight is not measured.
    #[inline]
    fn with_senses(&self, store: &Store, mut values: Values, x: &Meaning, y: &Meaning) -> Values {
        // The root of the geometric mean, so that a rare sense is lowered but can still win.
        let likelihood = f64::from(x.weight * y.weight).sqrt().sqrt();
        for ((signal, value), weight) in SIGNALS.iter().zip(&mut values).zip(self.model.weights) {
            if let Measure::Senses(measure) = signal.measure
                && weight > 0.0
            {
                *value = measure(store, x, y).map(|measured| measured * likelihood);
            }
        }
        values
    }
}
