//! `blend`: boosted trees over the features of short runs of words.

use base::{Error, Result};
use foldhash::HashMap;
use learn::dense::keep_best;
use learn::{Growth, Trees};
use serde::{Deserialize, Serialize};

use super::features::{Candidates, FEATURES, PRIORS};
use super::{Found, table::Table};

const GROWTH: Growth = Growth { trees: 200, depth: 6, rate: 0.07, leaf_weight: 8.0 };
/// After so many trees, only so many candidates go on, beside twice as many as were asked for.
const CUTS: [(usize, usize); 2] = [(12, 40), (50, 4)];
/// A prior is drawn towards the overall rate as by this many keywords.
const SMOOTHING: f32 = 1.0;
const FOLDS: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ranker {
    /// The logarithm of how much more often than usual a candidate with each key was a keyword.
    priors: Table,
    trees: Trees,
}

fn priors<'a>(examples: impl Iterator<Item = &'a (Candidates, Vec<f64>)>) -> Table {
    let (mut counts, mut all) = (HashMap::<u32, [f32; 2]>::default(), [0.0, 0.0]);
    for (keys, &label) in examples.flat_map(|(candidates, labels)| candidates.keys.iter().zip(labels)) {
        let count = |[seen, right]: &mut [f32; 2]| (*seen, *right) = (*seen + 1.0, *right + label as f32);
        keys.iter().for_each(|&key| count(counts.entry(key).or_default()));
        count(&mut all);
    }
    let rate = all[1] / all[0].max(1.0);
    let prior = |(key, [seen, right]): (u32, [f32; 2])| {
        (seen >= 3.0).then(|| (key, ((right + SMOOTHING) / (seen * rate + SMOOTHING)).ln()))
    };
    counts.into_iter().filter_map(prior).collect()
}

fn with_priors(row: &mut [f32; FEATURES], keys: &[u32; PRIORS], priors: &Table) {
    row.iter_mut().zip(keys).for_each(|(feature, &key)| *feature = priors.get(key).unwrap_or(0.0));
}

impl Ranker {
    /// Fits to the candidates of some documents, each with its label.
    pub fn fit(examples: &[(Candidates, Vec<f64>)]) -> Result<Self> {
        let (mut rows, mut labels) = (vec![], vec![]);
        // The trees must see priors as they will be for new documents: counted without the document itself.
        for fold in 0..FOLDS {
            let others =
                priors(examples.iter().enumerate().filter(|(at, _)| at % FOLDS != fold).map(|(_, example)| example));
            for (candidates, own) in examples.iter().skip(fold).step_by(FOLDS) {
                let start = rows.len();
                rows.extend(&candidates.rows);
                rows[start..].iter_mut().zip(&candidates.keys).for_each(|(row, keys)| with_priors(row, keys, &others));
                labels.extend(own);
            }
        }
        // A leaf of the usual weight would be all the keywords of a small set.
        let leaf_weight = GROWTH.leaf_weight.min(labels.iter().sum::<f64>() as f32 / 100.0);
        Ok(Self {
            priors: priors(examples.iter()),
            trees: Trees::fit(&rows, &labels, Growth { leaf_weight, ..GROWTH }).map_err(Error::Invalid)?,
        })
    }

    pub fn is_valid(&self) -> bool {
        self.trees.is_valid(FEATURES)
    }

    /// The candidates that could be among the `top`, each with its chance of being a keyword.
    pub fn rank(&self, Candidates { mut runs, mut rows, keys }: Candidates, top: usize) -> Vec<Found> {
        rows.iter_mut().zip(&keys).for_each(|(row, keys)| with_priors(row, keys, &self.priors));
        let (mut odds, mut done) = (vec![self.trees.base(); rows.len()], 0);
        for (trees, kept) in CUTS {
            self.trees.add(std::mem::replace(&mut done, trees)..trees, &rows, &mut odds);
            let mut best: Vec<(f32, u32)> = odds.iter().copied().zip(0..).collect();
            keep_best(&mut best, top.max(10).saturating_mul(2).saturating_add(kept), |&found| found);
            (runs, (rows, odds)) =
                best.into_iter().map(|(odds, at)| (runs[at as usize].clone(), (rows[at as usize], odds))).unzip();
        }
        self.trees.add(done..usize::MAX, &rows, &mut odds);
        runs.into_iter().zip(odds).map(|(run, odds)| Found { run, score: super::chance(odds) }).collect()
    }
}
