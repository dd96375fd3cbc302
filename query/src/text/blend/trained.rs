//! What `train` fits on top of the shipped mix: a linear model over the features and items of a pair.

use std::collections::BTreeMap;

use learn::Sparse;
use learn::linear::{self, Loss, are_moderate};
use serde::{Deserialize, Serialize};

use super::features::{Example, Word, feature_names};
use super::{bag::Bag, comparison::share};
use crate::model::{by_name, from_names};
use crate::scores::highest;

const GRADES: usize = 4;
/// The length of the part of a row that holds the items. It is small, which holds their weights back.
const ITEMS_LENGTH: f32 = 0.7;
/// With this slope, the logistic curve is close to the output itself between 0 and 1, and keeps the order outside.
const SQUASHING_SLOPE: f64 = 5.0;
/// Keeps the highest place in a grade's quarter below the next quarter.
const WITHIN_QUARTER: f64 = 0.999;
/// One in so many of the training pairs counts as less than familiar.
const UNFAMILIAR_PART: usize = 10;
/// Weights are rounded to five decimals, which keeps the file small.
const ROUNDING: f64 = 1e5;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Trained {
    /// Whether it has an output for each of the four grades, or one for the score.
    graded: bool,
    /// The keys of the items that have weights, sorted.
    items: Vec<u64>,
    /// For each feature and then each item, a weight for each output.
    weights: Vec<f64>,
    /// From this share of known words on, a pair is like those of the training. At 0, every pair is.
    familiar: f32,
}

/// The model as its file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    graded: bool,
    features: BTreeMap<String, Vec<f64>>,
    items: Vec<u64>,
    item_weights: Vec<f64>,
    #[serde(default)]
    familiar: f32,
}

fn loss(graded: bool) -> Loss {
    if graded { Loss::Logistic(GRADES) } else { Loss::Squared }
}

impl From<Trained> for Stored {
    fn from(Trained { graded, items, mut weights, familiar }: Trained) -> Self {
        let outputs = loss(graded).outputs();
        let item_weights = weights.split_off(feature_names().count() * outputs);
        Self {
            graded,
            features: by_name(feature_names(), weights.chunks(outputs).map(Vec::from)),
            items,
            item_weights,
            familiar,
        }
    }
}

impl TryFrom<Stored> for Trained {
    type Error = String;

    fn try_from(Stored { graded, features, items, item_weights, familiar }: Stored) -> Result<Self, String> {
        let outputs = loss(graded).outputs();
        let features = from_names(feature_names(), features, vec![0.0; outputs])?;
        let fits =
            features.iter().all(|weights| weights.len() == outputs) && item_weights.len() == items.len() * outputs;
        let weights = [features.concat(), item_weights].concat();
        if !fits || !are_moderate(&weights) {
            return Err("its numbers do not fit together".into());
        }
        Ok(Self { graded, items, weights, familiar })
    }
}

impl Trained {
    /// Fits to examples, each with the `mix` of its signals. The labels are grades, or else lie between 0 and 1.
    pub fn fit(examples: &[(&Example, f64)], labels: &[f64], graded: bool) -> Self {
        let mut counts = BTreeMap::<u64, u32>::new();
        for item in examples.iter().flat_map(|(example, _)| &example.items) {
            *counts.entry(item.key).or_default() += 1;
        }
        let items: Vec<u64> = counts.iter().filter(|&(_, &count)| count > 1).map(|(&key, _)| key).collect();
        // Each pair is judged as if it were new, so its own use of a word does not count.
        let share_if_new =
            |(example, _): &(&Example, f64)| known_share(example.words(), |key| counts.get(&key) > Some(&2));
        let mut shares: Vec<f32> = examples.iter().map(share_if_new).collect();
        shares.sort_by(f32::total_cmp);
        let familiar = shares.get(shares.len() / UNFAMILIAR_PART).copied().unwrap_or(0.0);
        let columns = feature_names().count() + items.len();
        let rows = Sparse::new(columns, examples.iter().map(|&(example, mix)| row(example, mix, &items)));
        let weights = linear::fit(&rows, labels, loss(graded));
        Self {
            graded,
            items,
            familiar,
            weights: weights.into_iter().map(|weight| (weight * ROUNDING).round() / ROUNDING).collect(),
        }
    }

    /// It falls back towards the `mix` for a pair with less than half the familiar share of known words.
    pub fn score(&self, example: &Example, mix: f64) -> f64 {
        let own = self.own_score(example, mix);
        let trust = f64::from(2.0 * self.known_share(example.words()) / self.familiar);
        if self.familiar > 0.0 && trust < 1.0 { mix + trust * (own - mix) } else { own }
    }

    /// Whether it knows as many of a text's words as of most that it was trained on.
    pub fn is_familiar_with(&self, text: &Bag) -> bool {
        self.known_share(text.entries().map(Word::of)) >= self.familiar
    }

    fn known_share(&self, words: impl Iterator<Item = Word>) -> f32 {
        known_share(words, |key| self.items.binary_search(&key).is_ok())
    }

    fn own_score(&self, example: &Example, mix: f64) -> f64 {
        let row = row(example, mix, &self.items);
        if !self.graded {
            let mut output = [0.0];
            linear::predict(&self.weights, &row, &mut output);
            return 1.0 / (1.0 + (SQUASHING_SLOPE * (0.5 - output[0])).exp());
        }
        let mut chances = [0.0; GRADES];
        linear::predict(&self.weights, &row, &mut chances);
        linear::softmax(&mut chances);
        // The likeliest grade picks the quarter of the range, and the expected grade the place in it.
        let likeliest = highest(chances).map_or(0, |(grade, _)| grade);
        let expected: f64 = chances.iter().zip(0..).map(|(chance, grade)| chance * f64::from(grade)).sum();
        (likeliest as f64 + expected / (GRADES - 1) as f64 * WITHIN_QUARTER) / GRADES as f64
    }
}

/// The share of some words, by weight, that have a known item.
fn known_share(words: impl Iterator<Item = Word>, is_known: impl Fn(u64) -> bool) -> f32 {
    let mut known = 0.0;
    let mut total = 0.0;
    for word in words {
        total += word.weight;
        if word.keys().into_iter().any(&is_known) {
            known += word.weight;
        }
    }
    share(known, total)
}

/// The features of an example, and then those of its items that are among the `known` ones.
fn row(example: &Example, mix: f64, known: &[u64]) -> Vec<(u32, f32)> {
    let mut row: Vec<(u32, f32)> = (0..).zip(example.features(mix)).collect();
    let features = row.len();
    for item in &example.items {
        if let Ok(place) = known.binary_search(&item.key) {
            row.push(((features + place) as u32, item.weight));
        }
    }
    let total: f32 = row[features..].iter().map(|(_, weight)| weight).sum();
    for (_, weight) in &mut row[features..] {
        *weight = ITEMS_LENGTH * (*weight / total).sqrt();
    }
    row
}
