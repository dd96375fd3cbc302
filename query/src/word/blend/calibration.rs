//! Measures each signal over random pairs of words, which lets one set of weights serve wikis of any size.

use std::collections::BTreeMap;

use learn::metrics::mean;
use rand::{RngExt, distr::Distribution, distr::weighted::WeightedIndex};
use rayon::prelude::*;
use store::Store;

use super::judging::Blend;
use super::signals::{SIGNALS, Values};
use crate::reading::Vocabulary;
use crate::word::{profile::Profile, signal::Role};

const WORDS: usize = 2000;
const PAIRS: usize = 30_000;
/// No word is drawn more often than one with this share of all occurrences, or the commonest would be most of the draws.
const MAX_SHARE: f64 = 1e-4;
/// In a tiny wiki, that share is less than a word.
const MIN_CAP: f64 = 5.0;
/// A signal that fewer pairs have is left uncalibrated.
const MIN_VALUES: usize = 100;
const MIN_DEVIATION: f64 = 0.02;

/// The mean and the standard deviation of each signal, over pairs of words drawn by how common they are.
pub fn calibrate(store: &Store) -> BTreeMap<String, [f64; 2]> {
    let measured = measure_random_pairs(store);
    let mut scales = BTreeMap::new();
    for (place, signal) in SIGNALS.iter().enumerate().filter(|(_, signal)| signal.role == Role::Mean) {
        let values: Vec<f64> = measured.iter().filter_map(|values| values[place]).collect();
        if values.len() >= MIN_VALUES {
            let middle = mean(values.iter().copied());
            let variance = mean(values.iter().map(|value| (value - middle).powi(2)));
            scales.insert(signal.name.into(), [middle, variance.sqrt().max(MIN_DEVIATION)]);
        }
    }
    scales
}

fn measure_random_pairs(store: &Store) -> Vec<Values> {
    // Most articles are stubs, so without a vocabulary names are drawn by their links.
    let counts: Vec<f64> = match &store.words {
        Some(words) => words.records.all().iter().map(|word| word.count.into()).collect(),
        None => store.names.records.all().iter().map(|name| name.links.into()).collect(),
    };
    let cap = (counts.iter().sum::<f64>() * MAX_SHARE).max(MIN_CAP);
    let Ok(by_count) = WeightedIndex::new(counts.iter().map(|count| count.min(cap))) else { return vec![] };
    let mut random = learn::random(0);
    let ids: Vec<usize> = by_count.sample_iter(&mut random).take(WORDS).collect();
    let profile = |&id: &usize| match &store.words {
        Some(words) => Profile::new(Vocabulary { store, language: store.info.language }, words.spelling(id as u32)),
        None => Profile::of_senses(store, store.names.likely_senses(id as u32)),
    };
    let profiles: Vec<Profile> = ids.iter().map(profile).collect();

    let mut pairs = vec![];
    for _ in 0..PAIRS {
        let a = random.random_range(0..WORDS);
        let b = random.random_range(0..WORDS);
        if ids[a] != ids[b] {
            pairs.push((&profiles[a], &profiles[b]));
        }
    }
    let blend = Blend::measuring_all(store);
    pairs.par_iter().map(|(a, b)| blend.judge(store, a, b).values).collect()
}
