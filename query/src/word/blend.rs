//! `blend`: a fitted mix of every signal that the index has for two words.

use std::{collections::BTreeMap, sync::LazyLock};

use learn::metrics::mean;
use rand::{RngExt, distr::Distribution, distr::weighted::WeightedIndex};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{esa, meaning::Meaning, profile::Profile};
use crate::Index;
use crate::model::{Model, are_moderate, misfit, unit_labels};

/// The names of the signals. The first three compare words; the rest, the articles that they mean.
pub const SIGNALS: [&str; 7] = ["vectors", "esa", "characters", "definitions", "links", "wlm", "category-content"];
const CHARACTERS: usize = 2;
const FIRST_OF_SENSES: usize = 3;
/// Only words that name the same article score 1.
const HIGHEST: f64 = 0.99;

/// A steeper curve would round whole ranges of pairs to one score.
const STEEPEST: f64 = 3.0;

/// `None` is a missing signal, which is not a low one.
pub type Signals = [Option<f64>; SIGNALS.len()];

/// The weights of `blend` for words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WordModel {
    /// One for each of [`SIGNALS`].
    weights: [f64; SIGNALS.len()],
    /// How many standard deviations above a random pair make a score of one half, and how steeply it rises there.
    curve: [f64; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<::text::Language>,
}

impl Default for WordModel {
    fn default() -> Self {
        static SHIPPED: LazyLock<WordModel> = LazyLock::new(|| {
            WordModel::from_json(include_bytes!("../../data/word-model.json")).expect("the shipped model is valid")
        });
        SHIPPED.clone()
    }
}

impl Model for WordModel {
    const KIND: &str = "word";

    fn language(&self) -> Option<::text::Language> {
        self.language
    }

    fn is_valid(&self) -> bool {
        are_moderate(self.weights.iter().chain(&self.curve)) && self.weights.iter().all(|&weight| weight >= 0.0)
    }
}

/// Labelled pairs of words, as `blend` sees them in one index.
#[derive(Clone)]
pub struct WordExamples {
    /// Standardised; `None` for two names of one article.
    signals: Vec<Option<Signals>>,
    labels: Vec<f64>,
}

impl WordExamples {
    /// The pairs in the places that `keep` accepts.
    pub fn chosen(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (signals, labels) =
            (0..self.labels.len()).filter(|&at| keep(at)).map(|at| (self.signals[at], self.labels[at])).unzip();
        Self { signals, labels }
    }

    /// The same pairs with only the signals that `keep` accepts by name.
    pub fn with_signals(mut self, keep: impl Fn(&str) -> bool) -> Self {
        for signals in self.signals.iter_mut().flatten() {
            signals.iter_mut().zip(SIGNALS).filter(|(_, name)| !keep(name)).for_each(|(signal, _)| *signal = None);
        }
        self
    }
}

impl WordModel {
    /// The same model, for indexes in one language only.
    pub fn for_language(self, language: ::text::Language) -> Self {
        Self { language: Some(language), ..self }
    }

    /// Fits weights to sets of examples, which count alike whatever their size.
    /// They are held near this model's as by `caution` further pairs that agree with it.
    pub fn refit(&self, sets: &[&WordExamples], caution: f64) -> Self {
        const COUNT: usize = SIGNALS.len();
        let numbers: [f64; COUNT + 2] =
            std::array::from_fn(|at| *self.weights.get(at).unwrap_or_else(|| &self.curve[at - COUNT]));
        let model = |numbers: &[f64; COUNT + 2]| Self {
            weights: std::array::from_fn(|at| numbers[at]),
            curve: [numbers[COUNT], numbers[COUNT + 1]],
            language: self.language,
        };
        let pairs: usize = sets.iter().map(|set| set.labels.len()).sum();
        let loss = |tried: &[f64; COUNT + 2]| {
            let moved: f64 = tried[..COUNT].iter().zip(self.weights).map(|(new, old)| (new - old).powi(2)).sum();
            mean(sets.iter().map(|set| misfit(&model(tried).scores(set), &set.labels))) + moved * caution / pairs as f64
        };
        model(&learn::linear::search(numbers, loss))
    }

    /// The score of each example, 0 where no signal speaks.
    pub fn scores(&self, examples: &WordExamples) -> Vec<f64> {
        examples
            .signals
            .iter()
            .map(|signals| signals.as_ref().map_or(1.0, |signals| self.score(signals).unwrap_or(0.0)))
            .collect()
    }

    /// The weighted mean of the standardised signals that are there. Shared characters only add to it,
    /// since most related words have none.
    fn strength(&self, standard: &Signals) -> Option<f64> {
        let present =
            (0..SIGNALS.len()).filter(|&at| at != CHARACTERS).filter_map(|at| Some((standard[at]?, self.weights[at])));
        let (sum, weight) =
            present.fold((0.0, 0.0), |(sum, total), (signal, weight)| (sum + signal * weight, total + weight));
        (weight > 0.0).then(|| sum / weight + self.weights[CHARACTERS] * standard[CHARACTERS].unwrap_or(0.0))
    }

    /// Signals have long tails, which the inverse hyperbolic sine draws in, so that high scores stay apart.
    fn score(&self, standard: &Signals) -> Option<f64> {
        let [middle, slope] = self.curve;
        self.strength(standard)
            .map(|strength| HIGHEST / (1.0 + (slope.min(STEEPEST) * (middle.asinh() - strength.asinh())).exp()))
    }
}

/// What `blend` found for two words.
pub struct Blended {
    pub score: Option<f64>,
    pub signals: Signals,
    pub senses: [Option<u32>; 2],
}

/// A model in one index.
#[derive(Clone)]
pub struct Blend {
    model: WordModel,
    scales: [[f64; 2]; SIGNALS.len()],
}

impl Blend {
    pub fn new(index: &Index, model: WordModel) -> Self {
        let scales = SIGNALS.map(|name| index.info().signal_scales.get(name).copied().unwrap_or([0.0, 0.1]));
        Self { model, scales }
    }

    /// One that computes every signal.
    fn thorough(index: &Index) -> Self {
        let model = WordModel::default();
        Self::new(index, WordModel { weights: model.weights.map(|weight| weight.max(1e-6)), ..model })
    }

    fn standardised(&self, signals: &Signals) -> Signals {
        std::array::from_fn(|at| signals[at].map(|signal| (signal - self.scales[at][0]) / self.scales[at][1]))
    }

    pub fn judge(&self, index: &Index, a: &Profile, b: &Profile) -> Blended {
        if let Some(article) = a.synonym.filter(|_| a.synonym == b.synonym) {
            return Blended { score: Some(1.0), signals: Signals::default(), senses: [Some(article); 2] };
        }
        let mut signals = Signals::default();
        signals[0] = a.vector.as_ref().zip(b.vector.as_ref()).map(|(a, b)| f64::from(a.cosine(b)));
        signals[1] = esa::cosine(&a.concepts, &b.concepts).map(f64::sqrt);
        let shared = a.characters.iter().filter(|character| b.characters.binary_search(character).is_ok()).count();
        signals[CHARACTERS] = Some(a.characters.len() * b.characters.len())
            .filter(|&all| all > 0)
            .map(|all| shared as f64 / (all as f64).sqrt());

        let mut senses = [a, b].map(|word| word.meanings.first().map(|meaning| meaning.article));
        let mut strongest = None;
        for (x, y) in a.meanings.iter().flat_map(|x| b.meanings.iter().map(move |y| (x, y))) {
            let mut tried = signals;
            tried[FIRST_OF_SENSES..].copy_from_slice(&self.of_senses(index, x, y));
            let strength = self.model.strength(&self.standardised(&tried));
            if strength > strongest {
                (signals, senses, strongest) = (tried, [Some(x.article), Some(y.article)], strength);
            }
        }
        // That two words share no character is no knowledge of them.
        let is_known = a.is_known() && b.is_known();
        let score = self.model.score(&self.standardised(&signals)).or(Some(0.0)).filter(|_| is_known);
        Blended { score, signals, senses }
    }

    /// The signals of two articles, lowered for unlikely senses. One without weight is not computed.
    fn of_senses(&self, index: &Index, x: &Meaning, y: &Meaning) -> [Option<f64>; SIGNALS.len() - FIRST_OF_SENSES] {
        let signals: [&dyn Fn() -> Option<f64>; SIGNALS.len() - FIRST_OF_SENSES] =
            [&|| x.by_definition(y), &|| x.by_links(y), &|| x.by_in_links(y, &index.store), &|| {
                x.by_categories(y, &index.store)
            }];
        let likelihood = f64::from(x.weight * y.weight).sqrt().sqrt();
        std::array::from_fn(|at| {
            (self.model.weights[FIRST_OF_SENSES + at] > 0.0)
                .then(signals[at])
                .flatten()
                .map(|signal| signal * likelihood)
        })
    }
}

impl Index {
    /// Labelled pairs of words, ready for [`WordModel::refit`].
    pub fn word_examples(&self, pairs: &[(&str, &str)], labels: &[f64]) -> WordExamples {
        let blend = Blend::thorough(self);
        let signals = |&(a, b): &(&str, &str)| {
            let (a, b) = (self.key(a), self.key(b));
            let found = blend.judge(self, &self.profile(&a), &self.profile(&b));
            (a != b && found.score != Some(1.0))
                .then(|| found.score.map_or(Signals::default(), |_| blend.standardised(&found.signals)))
        };
        WordExamples { signals: pairs.par_iter().map(signals).collect(), labels: unit_labels(labels) }
    }

    /// The mean and the standard deviation of each signal, over pairs of words drawn by how common they are.
    /// They let one set of weights serve wikis of any size.
    #[doc(hidden)]
    pub fn calibrate(&self) -> BTreeMap<String, [f64; 2]> {
        const WORDS: usize = 2000;
        const PAIRS: usize = 30_000;
        let (store, mut random) = (&self.store, learn::random(0));
        // Most articles are stubs, so without a vocabulary names are drawn by their links.
        let counts: Vec<u32> = match &store.words {
            Some(words) => words.records.all().iter().map(|word| word.count).collect(),
            None => store.names.records.all().iter().map(|name| name.links).collect(),
        };
        // The cap keeps the few commonest words from being most of the draws.
        let cap = (counts.iter().map(|&count| f64::from(count)).sum::<f64>() * 1e-4).max(5.0);
        let Ok(common) = WeightedIndex::new(counts.iter().map(|&count| f64::from(count).min(cap))) else {
            return BTreeMap::new();
        };
        let profile = |id: usize| match &store.words {
            Some(words) => self.profile(words.spelling(id as u32)),
            None => Profile::of_senses(store, store.names.senses.get(id as u32)),
        };
        let drawn: Vec<(usize, Profile)> =
            common.sample_iter(&mut random).take(WORDS).map(|id| (id, profile(id))).collect();
        let pairs =
            (0..PAIRS).map(|_| [(); 2].map(|()| &drawn[random.random_range(0..WORDS)])).filter(|[a, b]| a.0 != b.0);
        let blend = Blend::thorough(self);
        let signals: Vec<Signals> =
            pairs.collect::<Vec<_>>().par_iter().map(|[a, b]| blend.judge(self, &a.1, &b.1).signals).collect();
        let scale = |at: usize| {
            let values = || signals.iter().filter_map(|signals| signals[at]);
            let middle = mean(values());
            // Shared characters are too rare to measure so, and do not depend on the wiki.
            (values().count() >= 100 && at != CHARACTERS)
                .then(|| [middle, mean(values().map(|value| (value - middle).powi(2))).sqrt().max(0.02)])
        };
        SIGNALS.iter().enumerate().filter_map(|(at, name)| Some((name.to_string(), scale(at)?))).collect()
    }
}
