//! `blend`: boosted trees over the features of short runs of words.

use base::{Error, Result};
use foldhash::HashMap;
use learn::dense::keep_best;
use learn::{Growth, Trees};
use serde::{Deserialize, Serialize};

use super::features::{COUNT, Candidates, FEATURES, Key};
use super::{Found, table::Table};
use crate::analysis::Analysis;

const GROWTH: Growth = Growth { trees: 200, depth: 6, rate: 0.07, leaf_weight: 4.0, features: 0.5 };
/// After so many trees, only so many candidates go on, beside twice as many as were asked for.
const CUTS: [(usize, usize); 2] = [(12, 30), (50, 4)];
/// A prior is drawn towards the overall rate as by this many keywords.
const SMOOTHING: f32 = 1.0;
/// Few abstracts have more tokens than this.
const ABSTRACT_TOKENS: f32 = 220.0;
const FOLDS: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ranker {
    /// The logarithm of how much more often than usual a candidate with each key was a keyword.
    priors: Table,
    trees: Trees,
}

fn priors<'a>(examples: impl Iterator<Item = &'a (Candidates, Vec<f64>)>) -> Table {
    // For each key: how many candidates had it, how many of those were keywords, in how many documents, and the last of those.
    let (mut counts, mut all) = (HashMap::<u32, (f32, f32, u32, usize)>::default(), (0.0, 0.0));
    for (document, (candidates, labels)) in (1..).zip(examples) {
        all = (all.0 + labels.len() as f32, all.1 + labels.iter().sum::<f64>() as f32);
        for key in &candidates.keys {
            let (seen, right, documents, last) = counts.entry(key.key).or_default();
            (*seen, *right) = (*seen + 1.0, *right + labels[key.candidate as usize] as f32);
            *documents += u32::from(std::mem::replace(last, document) != document);
        }
    }
    let rate = all.1 / all.0.max(1.0);
    let prior = |(key, (seen, right, documents, _)): (u32, (f32, f32, u32, usize))| {
        (documents >= 2).then(|| (key, ((right + SMOOTHING) / (seen * rate + SMOOTHING)).ln()))
    };
    counts.into_iter().filter_map(prior).collect()
}

fn add_priors(rows: &mut [[f32; FEATURES]], keys: &[Key], priors: &Table) {
    for &Key { candidate, prior, share, key } in keys {
        rows[candidate as usize][usize::from(prior)] += share * priors.get(key).unwrap_or(0.0);
    }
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
                add_priors(&mut rows[start..], &candidates.keys, &others);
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
    pub fn rank(
        &self,
        document: &Analysis,
        Candidates { mut runs, mut rows, keys }: Candidates,
        top: usize,
    ) -> Vec<Found> {
        add_priors(&mut rows, &keys, &self.priors);
        let (mut odds, mut done) = (vec![self.trees.base(); rows.len()], 0);
        for (trees, kept) in CUTS {
            self.trees.add(std::mem::replace(&mut done, trees)..trees, &rows, &mut odds);
            let mut best: Vec<(f32, u32)> = odds.iter().copied().zip(0..).collect();
            keep_best(&mut best, top.max(10).saturating_mul(2).saturating_add(kept), |&found| found);
            (runs, (rows, odds)) =
                best.into_iter().map(|(odds, at)| (runs[at as usize].clone(), (rows[at as usize], odds))).unzip();
        }
        self.trees.add(done..usize::MAX, &rows, &mut odds);
        // The trees learned from abstracts, where a keyword may come once and may hold another. In a long
        // document, a phrase that comes once is an aside, and variants of one phrase would fill the list.
        let longness = ((document.tokens.len() as f32 - ABSTRACT_TOKENS) / ABSTRACT_TOKENS).clamp(0.0, 1.0);
        let repeated = |row: &[f32; FEATURES]| row[COUNT] / (row[COUNT] + 3.0 * longness);
        let mut found: Vec<Found> = runs
            .into_iter()
            .zip(odds)
            .zip(&rows)
            .map(|((run, odds), row)| Found { run, score: super::chance(odds) * repeated(row) })
            .collect();
        for place in 0..found.len().min(if longness > 0.0 { top.min(100) } else { 0 }) {
            found[place..].sort_by(|a, b| b.score.total_cmp(&a.score).then(a.run.start.cmp(&b.run.start)));
            let chosen = document.text(found[place].run.clone());
            let overlaps = |other: &&mut Found| {
                Some(document.text(other.run.clone()))
                    .is_some_and(|text| text.contains(chosen) || chosen.contains(text))
            };
            found[place + 1..].iter_mut().filter(overlaps).for_each(|other| other.score *= 1.0 - 0.5 * longness);
        }
        found
    }
}
