//! From the features of candidates to their chances of being keywords.

use base::{Error, Result};
use learn::dense::keep_best;
use learn::{Growth, Trees};
use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Row, add_priors, column_names};
use super::priors;
use crate::analysis::Analysis;
use crate::keywords::found::{Found, chance};
use crate::keywords::{forest::Forest, table::Table};

const GROWTH: Growth = Growth { trees: 200, depth: 6, rate: 0.07, leaf_weight: 4.0, features: 0.5 };
/// A leaf of the usual weight would hold all the keywords of a small set. It holds one in so many at most.
const KEYWORDS_PER_LEAF_WEIGHT: f32 = 100.0;
/// The priors of training are counted in so many folds.
const FOLDS: usize = 10;
/// Most candidates are hopeless after a few trees, and are dropped in these steps.
const CUTS: [Cut; 2] = [Cut { after_trees: 12, spare: 30 }, Cut { after_trees: 50, spare: 4 }];
/// The cuts go as if at least so many keywords were asked for, so that the first ones do not depend on the number.
const USUAL_TOP: usize = 10;
/// Few abstracts have more tokens than this.
const ABSTRACT_TOKENS: f32 = 220.0;
/// In a long document, a phrase that comes so often keeps half of its chance.
const HALF_WEIGHT_COUNT: f32 = 3.0;
/// In a long document, a variant of a better keyword loses this share of its chance.
const VARIANT_PENALTY: f32 = 0.5;
/// Only so many of the first keywords lower their variants, which bounds the time.
const MAX_DIVERSIFIED: usize = 100;

struct Cut {
    after_trees: usize,
    /// So many candidates go on, beside twice as many as were asked for.
    spare: usize,
}

/// The candidates of one document, each with 1 if it is a keyword and else 0.
pub struct Example {
    pub candidates: Candidates,
    pub labels: Vec<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Ranker {
    priors: Table,
    trees: Trees,
}

/// The ranker as a model's file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    priors: Table,
    forest: Forest,
}

impl From<Ranker> for Stored {
    fn from(Ranker { priors, trees }: Ranker) -> Self {
        Self { priors, forest: Forest::new(&column_names(), trees) }
    }
}

impl TryFrom<Stored> for Ranker {
    type Error = String;

    fn try_from(Stored { priors, forest }: Stored) -> Result<Self, String> {
        Ok(Self { priors, trees: forest.into_trees(&column_names())? })
    }
}

fn count_priors<'a>(examples: impl Iterator<Item = &'a Example>) -> Table {
    priors::count(examples.map(|example| (&example.candidates.keys[..], &example.labels[..])))
}

impl Ranker {
    pub fn fit(examples: &[Example]) -> Result<Self> {
        let mut rows: Vec<Row> = vec![];
        let mut labels: Vec<f64> = vec![];
        // The trees must see priors as they will be for new documents: counted without the document itself.
        for fold in 0..FOLDS {
            let others = examples.iter().enumerate().filter(|(place, _)| place % FOLDS != fold);
            let priors = count_priors(others.map(|(_, example)| example));
            for example in examples.iter().skip(fold).step_by(FOLDS) {
                let start = rows.len();
                rows.extend(&example.candidates.rows);
                add_priors(&mut rows[start..], &example.candidates.keys, &priors);
                labels.extend(&example.labels);
            }
        }
        let keywords = labels.iter().sum::<f64>() as f32;
        let growth = Growth { leaf_weight: GROWTH.leaf_weight.min(keywords / KEYWORDS_PER_LEAF_WEIGHT), ..GROWTH };
        let trees = Trees::fit(&rows, &labels, growth).map_err(|cause| Error::Training { cause })?;
        Ok(Self { priors: count_priors(examples.iter()), trees })
    }

    /// The candidates that could be among the `top`, each with its chance of being a keyword.
    pub fn rank(&self, document: &Analysis, candidates: Candidates, top: usize) -> Vec<Found> {
        let Candidates { runs, counts, mut rows, keys } = candidates;
        add_priors(&mut rows, &keys, &self.priors);
        // The trees learned from abstracts, where a keyword may come once and may hold another. In a long
        // document, a phrase that comes once is an aside, and variants of one phrase would fill the list.
        let longness = ((document.tokens.len() as f32 - ABSTRACT_TOKENS) / ABSTRACT_TOKENS).clamp(0.0, 1.0);
        let scored = |(candidate, log_odds): (usize, f32)| {
            let count = counts[candidate] as f32;
            let repetition = count / (count + HALF_WEIGHT_COUNT * longness);
            Found { run: runs[candidate].clone(), score: chance(log_odds) * repetition }
        };
        let mut found: Vec<Found> = self.best_log_odds(rows, top).map(scored).collect();
        if longness > 0.0 {
            lower_variants(document, &mut found, top.min(MAX_DIVERSIFIED), 1.0 - VARIANT_PENALTY * longness);
        }
        found
    }

    /// The places of the rows that pass the cuts, with their log-odds.
    fn best_log_odds(&self, mut rows: Vec<Row>, top: usize) -> impl Iterator<Item = (usize, f32)> {
        let mut places: Vec<usize> = (0..rows.len()).collect();
        let mut log_odds = vec![self.trees.base(); rows.len()];
        let mut trees_done = 0;
        for Cut { after_trees, spare } in CUTS {
            self.trees.add(trees_done..after_trees, &rows, &mut log_odds);
            trees_done = after_trees;
            let mut best: Vec<(f32, u32)> = log_odds.into_iter().zip(0..).collect();
            keep_best(&mut best, top.max(USUAL_TOP).saturating_mul(2).saturating_add(spare), |&found| found);
            places = best.iter().map(|&(_, row)| places[row as usize]).collect();
            rows = best.iter().map(|&(_, row)| rows[row as usize]).collect();
            log_odds = best.iter().map(|&(log_odds, _)| log_odds).collect();
        }
        self.trees.add(trees_done..usize::MAX, &rows, &mut log_odds);
        places.into_iter().zip(log_odds)
    }
}

/// Takes the best phrase `count` times, and each time lowers by `factor` the others that hold it or are part of it.
fn lower_variants(document: &Analysis, found: &mut [Found], count: usize, factor: f32) {
    for place in 0..count.min(found.len()) {
        found[place..].sort_by(|a, b| b.score.total_cmp(&a.score).then(a.run.start.cmp(&b.run.start)));
        let chosen = document.text(found[place].run.clone());
        for other in &mut found[place + 1..] {
            let text = document.text(other.run.clone());
            if text.contains(chosen) || chosen.contains(text) {
                other.score *= factor;
            }
        }
    }
}
