//! From the features of candidates to their chances of being keywords.

use base::{Error, Result};
use learn::dense::keep_best;
use learn::{Growth, Trees};
use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Row, add_priors, as_screened, column_names};
use super::labels::{Label, Target};
use super::priors::{self, Key};
use super::{length, subjects, variants};
use crate::analysis::Analysis;
use crate::keywords::found::{Found, chance};
use crate::keywords::{forest::Forest, table::Table};

const GROWTH: Growth = Growth { trees: 200, depth: 6, rate: 0.07, leaf_weight: 2.0, features: 0.3 };
/// Most candidates are hopeless by a few trees over the cheap features.
const SCREEN_GROWTH: Growth = Growth { trees: 12, depth: 5, rate: 0.4, leaf_weight: 4.0, features: 1.0 };
/// A leaf of the usual weight would hold all the keywords of a small set. It holds one in so many at most.
const KEYWORDS_PER_LEAF_WEIGHT: f32 = 100.0;
/// The priors of training are counted in so many folds.
const FOLDS: usize = 10;
/// So many candidates pass the screen, beside twice as many as were asked for.
const SCREEN_SPARE: usize = 7;
/// After so many trees of the ranker, more candidates are dropped.
const EARLY_TREES: usize = 40;
/// So many then go on, beside twice as many as were asked for.
const EARLY_SPARE: usize = 2;
/// The cuts go as if at least so many keywords were asked for, so that the first ones do not depend on the number.
const USUAL_TOP: usize = 10;
/// The score of a subject in a document without any other candidate.
const LONE_SCORE: f32 = 0.5;

/// The candidates of one document, fully measured, each with its label.
pub struct Example {
    rows: Vec<Row>,
    keys: Vec<Key>,
    pub labels: Vec<Label>,
}

impl Example {
    pub fn new(candidates: &Candidates, labels: Vec<Label>) -> Self {
        let (mut rows, mut keys) = candidates.measure();
        let places: Vec<usize> = (0..rows.len()).collect();
        keys.extend(candidates.measure_closer(&places, &mut rows));
        Self { rows, keys, labels }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Ranker {
    priors: Table,
    /// A model of an earlier version has none, and all its candidates are measured fully.
    screen: Option<Trees>,
    trees: Trees,
}

/// The ranker as a model's file has it.
#[derive(Serialize, Deserialize)]
struct Stored {
    priors: Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    screen: Option<Forest>,
    forest: Forest,
}

impl From<Ranker> for Stored {
    fn from(Ranker { priors, screen, trees }: Ranker) -> Self {
        let screen = screen.map(|screen| Forest::new(&column_names(), screen));
        Self { priors, screen, forest: Forest::new(&column_names(), trees) }
    }
}

impl TryFrom<Stored> for Ranker {
    type Error = String;

    fn try_from(Stored { priors, screen, forest }: Stored) -> Result<Self, String> {
        let screen = screen.map(|screen| screen.into_trees(&column_names())).transpose()?;
        Ok(Self { priors, screen, trees: forest.into_trees(&column_names())? })
    }
}

fn count_priors<'a>(examples: impl Iterator<Item = &'a Example>) -> Table {
    priors::count(examples.map(|example| (&example.keys[..], &example.labels[..])))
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
                rows.extend(&example.rows);
                add_priors(&mut rows[start..], &example.keys, &priors);
                labels.extend(example.labels.iter().map(|label| f64::from(label.of(Target::Keyword))));
            }
        }
        let keywords = labels.iter().sum::<f64>() as f32;
        let fit = |rows: &[Row], growth: Growth| {
            let leaf_weight = growth.leaf_weight.min(keywords / KEYWORDS_PER_LEAF_WEIGHT);
            Trees::fit(rows, &labels, Growth { leaf_weight, ..growth }).map_err(|cause| Error::Training { cause })
        };
        let trees = fit(&rows, GROWTH)?;
        let screened: Vec<Row> = rows.into_iter().map(as_screened).collect();
        let screen = Some(fit(&screened, SCREEN_GROWTH)?);
        Ok(Self { priors: count_priors(examples.iter()), screen, trees })
    }

    /// The candidates that could be among the `top`, each with its chance of being a keyword.
    pub fn rank(&self, document: &Analysis, candidates: Candidates, top: usize) -> Vec<Found> {
        let Field { places, log_odds, .. } = self.finalists(&candidates, top);
        let scored = |(place, log_odds): (usize, f32)| {
            let score = chance(log_odds) * candidates.weights[place];
            (Found { run: candidates.run(place), score }, candidates.occurrences(place))
        };
        let mut found: Vec<(Found, u32)> = places.into_iter().zip(log_odds).map(scored).collect();
        let best = found.iter().map(|(found, _)| found.score).reduce(f32::max).unwrap_or(LONE_SCORE);
        for subject in subjects::find(document, best) {
            // A company's name is a candidate too, with the score that the trees gave it.
            found.retain(|(other, _)| other.run != subject.run);
            let term = document.tokens[subject.run.start].term;
            found.push((subject, document.terms[term as usize].count));
        }
        variants::diversify(document, found, top, length::longness(document))
    }

    /// The candidates that pass the screen and the early trees, with their log-odds by all trees.
    fn finalists(&self, candidates: &Candidates, top: usize) -> Field {
        let room = |spare: usize| top.max(USUAL_TOP).saturating_mul(2).saturating_add(spare);
        let (mut rows, keys) = candidates.measure();
        add_priors(&mut rows, &keys, &self.priors);
        let mut field = Field { places: (0..rows.len()).collect(), rows, log_odds: vec![] };
        if let Some(screen) = &self.screen {
            field.start(screen, usize::MAX);
            field.narrow(room(SCREEN_SPARE), &candidates.weights);
        }
        let keys = candidates.measure_closer(&field.places, &mut field.rows);
        add_priors(&mut field.rows, &keys, &self.priors);
        field.start(&self.trees, EARLY_TREES);
        field.narrow(room(EARLY_SPARE), &candidates.weights);
        self.trees.add(EARLY_TREES..usize::MAX, &field.rows, &mut field.log_odds);
        field
    }
}

/// The candidates that are still in the running.
struct Field {
    /// Among all candidates.
    places: Vec<usize>,
    rows: Vec<Row>,
    log_odds: Vec<f32>,
}

impl Field {
    /// Scores them afresh, by the first `count` of the `trees`.
    fn start(&mut self, trees: &Trees, count: usize) {
        self.log_odds = vec![trees.base(); self.rows.len()];
        trees.add(0..count, &self.rows, &mut self.log_odds);
    }

    /// Keeps the best `count`. The `weights` are those of all candidates.
    fn narrow(&mut self, count: usize, weights: &[f32]) {
        let scores =
            self.log_odds.iter().zip(&self.places).map(|(&log_odds, &place)| chance(log_odds) * weights[place]);
        let mut best: Vec<(f32, u32)> = scores.zip(0..).collect();
        keep_best(&mut best, count, |&found| found);
        let kept = || best.iter().map(|&(_, row)| row as usize);
        self.places = kept().map(|row| self.places[row]).collect();
        self.rows = kept().map(|row| self.rows[row]).collect();
        self.log_odds = kept().map(|row| self.log_odds[row]).collect();
    }
}
