//! From features to a score: the shipped mix, and what `train` fits on top of it.

use std::collections::BTreeMap;

use learn::Sparse;
use learn::linear::{self, Loss};
use learn::metrics::mean;
use serde::{Deserialize, Serialize};

use super::{bag::Bag, features::Features};
use crate::model::{Model, are_moderate, misfit, unit_labels};

/// The names of the parts of `blend` for texts: three that add up, then three that take away.
pub const PARTS: [&str; 6] = ["overlap", "matching", "sequence", "other-numbers", "number-clash", "negation"];
/// The length of the vector of features that name units and words. It is small, which holds their weights back.
const ITEMS_LENGTH: f32 = 0.7;
/// Only equal texts score 1.
const HIGHEST: f64 = 0.99;

/// The weights of `blend` for texts, and the thresholds of its grades.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextModel {
    /// One for each of [`PARTS`].
    weights: [f64; PARTS.len()],
    thresholds: [f64; 3],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trained: Option<Trained>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<::text::Language>,
}

/// A linear model over the features and over which units and words the texts share or do not.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Trained {
    /// Whether it has an output for each of the four grades, or one for the score.
    graded: bool,
    /// The hash of each item's feature, sorted. Their columns follow those of the dense features.
    items: Vec<u64>,
    weights: Vec<f64>,
}

impl Default for TextModel {
    fn default() -> Self {
        Self::from_json(include_bytes!("../../../data/text-model.json")).expect("the shipped model is valid")
    }
}

impl Model for TextModel {
    const KIND: &str = "text";

    fn language(&self) -> Option<::text::Language> {
        self.language
    }

    fn is_valid(&self) -> bool {
        let fits = |own: &Trained| {
            own.weights.len() == (DENSE + own.items.len()) * own.loss().outputs() && are_moderate(&own.weights)
        };
        are_moderate(&self.weights) && self.thresholds.is_sorted() && self.trained.as_ref().is_none_or(fits)
    }
}

/// A pair of texts, as a trained model sees it.
#[derive(Clone)]
pub struct Example {
    features: Features,
    /// The logarithms of the texts' lengths and of the weights that they do not share, and their pooled cosine.
    sizes: [f32; 5],
    /// With the weights of their units or words.
    items: Vec<(u64, f32)>,
}

const DENSE: usize = 20;

impl Example {
    pub fn new(features: Features, short: &Bag, long: &Bag, dimensions: usize) -> Self {
        let mut items = vec![];
        for (side, bag, other) in [(1u64, short, long), (2, long, short)] {
            let units = bag.units.iter().map(|unit| (unit.id, unit.weight, other.has_unit(unit.id)));
            let words =
                bag.entries().map(|word| (!word.id, word.weight, other.entries().any(|found| found.id == word.id)));
            for (id, weight, is_shared) in units.chain(words) {
                // One that is not shared counts by itself, and by the side that has it.
                items.extend(if is_shared { [0, 0] } else { [side, 3] }.map(|role| (id << 2 | role, weight)));
            }
        }
        items.sort_by_key(|item| item.0);
        items.dedup_by_key(|item| item.0);
        let alone = |bag: &Bag, covered: f32| (bag.weight() * (1.0 - covered)).max(0.0).ln_1p();
        let length = |bag: &Bag| (bag.sequence.len() as f32).ln_1p() - 2.5;
        let pooled = learn::dense::dot(&short.pooled(dimensions), &long.pooled(dimensions));
        Self {
            sizes: [
                length(short),
                length(long),
                alone(short, features.covered[0]),
                alone(long, features.covered[1]),
                pooled,
            ],
            features,
            items,
        }
    }

    fn row(&self, base: f64, items: &[u64]) -> Vec<(u32, f32)> {
        let (own, base, [short, long, short_alone, long_alone, pooled]) = (self.features, base as f32, self.sizes);
        let dense: [f32; DENSE] = [
            1.0,
            base,
            base * base,
            own.overlap,
            own.covered[0],
            own.covered[1],
            own.matched[0],
            own.matched[1],
            own.matched[0].min(own.matched[1]),
            own.matched[0].powi(4),
            own.matched[1].powi(4),
            own.sequence,
            own.other_numbers,
            own.number_clash,
            own.negation,
            short,
            long,
            short_alone,
            long_alone,
            pooled,
        ];
        let known: Vec<(usize, f32)> =
            self.items.iter().filter_map(|(item, weight)| Some((items.binary_search(item).ok()?, *weight))).collect();
        let total: f32 = known.iter().map(|(_, weight)| weight).sum();
        let known = known.into_iter().map(|(at, weight)| ((DENSE + at) as u32, ITEMS_LENGTH * (weight / total).sqrt()));
        (0..).zip(dense).chain(known).collect()
    }
}

/// Labelled pairs of texts, as `blend` sees them in one index.
#[derive(Clone)]
pub struct TextExamples {
    pub(super) examples: Vec<Example>,
    pub(super) labels: Vec<f64>,
}

impl Trained {
    fn loss(&self) -> Loss {
        if self.graded { Loss::Logistic(4) } else { Loss::Squared }
    }

    fn score(&self, example: &Example, base: f64) -> f64 {
        let mut outputs = [0.0; 4];
        linear::predict(&self.weights, &example.row(base, &self.items), &mut outputs[..self.loss().outputs()]);
        if !self.graded {
            // Close to the output itself between 0 and 1, and keeps the order outside.
            return 1.0 / (1.0 + (5.0 * (0.5 - outputs[0])).exp());
        }
        // The likeliest grade picks the quarter, and the expected grade the place in it.
        linear::softmax(&mut outputs);
        let expected: f64 = outputs.iter().zip(0..).map(|(chance, grade)| chance * f64::from(grade)).sum();
        (crate::highest(outputs).map_or(0, |(grade, _)| grade) as f64 + expected / 3.0 * 0.999) / 4.0
    }
}

pub fn parts(features: &Features) -> [f64; PARTS.len()] {
    let Features { overlap, matched, sequence, other_numbers, number_clash, negation, .. } = *features;
    [overlap, matched[0].min(matched[1]), sequence, other_numbers, number_clash, negation].map(f64::from)
}

impl TextModel {
    /// The same model, for indexes in one language only.
    pub fn for_language(self, language: ::text::Language) -> Self {
        Self { language: Some(language), ..self }
    }

    fn mix(&self, features: &Features) -> f64 {
        let terms: [f64; PARTS.len()] = std::array::from_fn(|at| parts(features)[at] * self.weights[at]);
        let likeness = terms[..3].iter().sum::<f64>() / self.weights[..3].iter().sum::<f64>().max(1e-9);
        // A clash matters the more, the more alike the rest is.
        terms[3..].iter().fold(likeness, |score, clash| score * (1.0 - clash * likeness).max(0.0))
    }

    /// The score of two texts. Only a trained model needs the whole `example`.
    pub(crate) fn score(&self, features: &Features, example: impl FnOnce() -> Example) -> f64 {
        let base = self.mix(features);
        self.trained.as_ref().map_or(base, |trained| trained.score(&example(), base)).min(HIGHEST)
    }

    pub(crate) fn grade(&self, score: f64) -> u8 {
        self.thresholds.iter().filter(|&&threshold| score >= threshold).count() as u8
    }

    /// The score of each example.
    pub fn scores(&self, set: &TextExamples) -> Vec<f64> {
        set.examples.iter().map(|example| self.score(&example.features, || example.clone())).collect()
    }

    /// Fits the few weights of the shipped mix to sets from several domains, which count alike.
    /// The parts that `keep` does not accept by name get none.
    pub fn fit_across(sets: &[&TextExamples], keep: impl Fn(&str) -> bool) -> Self {
        let model = |tried: &[f64; PARTS.len()]| {
            let weights = std::array::from_fn(|at| if keep(PARTS[at]) { tried[at] } else { 0.0 });
            Self { weights, thresholds: [0.25, 0.5, 0.75], trained: None, language: None }
        };
        let labels: Vec<Vec<f64>> = sets.iter().map(|set| unit_labels(&set.labels)).collect();
        // Held near an even start, so that one domain's quirk cannot switch a part off.
        const START: [f64; PARTS.len()] = [0.6, 0.3, 0.1, 0.15, 0.15, 0.15];
        let loss = |tried: &[f64; PARTS.len()]| {
            let moved: f64 = tried.iter().zip(START).map(|(new, old)| (new - old).powi(2)).sum();
            mean(sets.iter().zip(&labels).map(|(set, labels)| misfit(&model(tried).scores(set), labels))) + 0.05 * moved
        };
        model(&linear::search(START, loss))
    }

    /// Fits a model of one domain to the examples in the places that `chosen` accepts.
    pub fn train(set: &TextExamples, chosen: impl Fn(usize) -> bool) -> Self {
        let (base, graded) = (Self::default(), crate::are_grades(&set.labels));
        let labels = if graded { set.labels.clone() } else { unit_labels(&set.labels) };
        let (examples, labels): (Vec<&Example>, Vec<f64>) =
            set.examples.iter().zip(labels).enumerate().filter(|(at, _)| chosen(*at)).map(|(_, pair)| pair).unzip();
        let mut counts = BTreeMap::<u64, u32>::new();
        examples.iter().flat_map(|example| &example.items).for_each(|&(item, _)| *counts.entry(item).or_default() += 1);
        let mut trained = Trained {
            graded,
            items: counts.into_iter().filter(|&(_, count)| count > 1).map(|(item, _)| item).collect(),
            weights: vec![],
        };
        let rows = Sparse::new(
            DENSE + trained.items.len(),
            examples.iter().map(|example| example.row(base.mix(&example.features), &trained.items)),
        );
        trained.weights = linear::fit(&rows, &labels, trained.loss())
            .into_iter()
            .map(|weight| (weight * 1e5).round() / 1e5)
            .collect();

        // Other labels are cut into four equal bands, and each grade gets its band's share of the pairs.
        let mut scores: Vec<f64> =
            examples.iter().map(|example| trained.score(example, base.mix(&example.features)).min(HIGHEST)).collect();
        scores.sort_by(f64::total_cmp);
        let threshold = |band: f64| {
            scores.get(labels.iter().filter(|&&label| label < band).count()).copied().unwrap_or(1.0).max(1e-9)
        };
        Self {
            thresholds: if graded { base.thresholds } else { base.thresholds.map(threshold) },
            trained: Some(trained),
            ..base
        }
    }
}
