//! Each query's best candidates in a large list.
//!
//! A cheap score of all candidates, from their shared units and sketches of their pooled vectors,
//! picks a shortlist. The method itself scores that from the top down, for as long as it finds better ones.

use base::{Progress, Result};
use foldhash::HashMap;
use learn::dense::{Packed, best_first, keep_best};
use rayon::prelude::*;
use serde::Serialize;

use super::blend::{Bag, overlap};
use super::{Text, TextScorer};

/// A list this short is searched exhaustively.
const SHORT: usize = 300;
/// A round scores this many more than were asked for.
const ROUND: usize = 70;
const MAX_ROUNDS: usize = 5;
/// What agreement of all the sketch's bits is worth beside full overlap.
const SKETCH_WEIGHT: f32 = 0.4;

/// The best candidates for a query.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Matches {
    /// The query, as given.
    pub query: String,
    /// Best first.
    pub matches: Vec<Match>,
}

/// A candidate for a query.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Match {
    /// Its place among the candidates, from 0.
    pub index: usize,
    /// The candidate, as given.
    pub text: String,
    /// Its score with the query.
    pub score: f64,
}

/// A list of candidates, ready for any number of queries from any number of threads.
pub struct Matcher<'a> {
    scorer: &'a TextScorer<'a>,
    candidates: Vec<Text<'a>>,
    /// The candidates that hold each unit.
    postings: HashMap<u64, Vec<u32>>,
    totals: Vec<f32>,
    sketches: Vec<u64>,
}

impl<'a> TextScorer<'a> {
    /// Prepares `candidates` for matching.
    pub fn matcher(&'a self, candidates: &'a [impl AsRef<str> + Sync], progress: &Progress) -> Result<Matcher<'a>> {
        let stage = progress.stage("Preparing candidates", candidates.len())?;
        let mut matcher = Matcher {
            scorer: self,
            candidates: vec![],
            postings: HashMap::default(),
            totals: vec![],
            sketches: vec![],
        };
        for part in candidates.chunks(8192) {
            let prepare = |text: &'a _| {
                Text::new(self.index, AsRef::<str>::as_ref(text), true)
                    .map(|text| (self.pooled(&text.bag).sketch().collect::<Vec<_>>(), text))
            };
            for (sketch, text) in part.par_iter().map(prepare).collect::<Result<Vec<_>>>()? {
                text.bag.units.iter().for_each(|unit| {
                    matcher.postings.entry(unit.id).or_default().push(matcher.candidates.len() as u32)
                });
                matcher.totals.push(text.bag.weight());
                matcher.sketches.extend(sketch);
                matcher.candidates.push(text);
            }
            stage.advance(part.len())?;
        }
        Ok(matcher)
    }

    fn pooled(&self, bag: &Bag) -> Packed<'static> {
        Packed::new(&bag.pooled(self.index.dimensions()))
    }
}

impl Matcher<'_> {
    /// The `top` candidates for `query`. Blank candidates match nothing, and a blank query has no matches.
    pub fn best(&self, query: &str, top: usize) -> Result<Matches> {
        let own = Text::new(self.scorer.index, query, true)?;
        let round = top.saturating_add(if self.candidates.len() <= SHORT { SHORT } else { ROUND });
        let shortlist = if own.is_blank() { vec![] } else { self.shortlist(&own, round.saturating_mul(MAX_ROUNDS)) };
        let mut best: Vec<(f64, u32)> = vec![];
        for part in shortlist.chunks(round) {
            let before = best.clone();
            let score = |&(_, index): &(f32, u32)| {
                (self.scorer.judge(&own, &self.candidates[index as usize], false).score, index)
            };
            best.extend(part.iter().map(score));
            best.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            best.truncate(top);
            if best == before {
                break;
            }
        }
        let found = |(score, index): (f64, u32)| Match {
            index: index as usize,
            text: self.candidates[index as usize].given.into(),
            score,
        };
        self.scorer.index.check()?;
        Ok(Matches { query: query.into(), matches: best.into_iter().map(found).collect() })
    }

    /// The `size` candidates with the highest cheap score, best first.
    fn shortlist(&self, own: &Text, size: usize) -> Vec<(f32, u32)> {
        let mut cheap = vec![0.0f32; self.candidates.len()];
        for unit in &own.bag.units {
            self.postings
                .get(&unit.id)
                .into_iter()
                .flatten()
                .for_each(|&candidate| cheap[candidate as usize] += unit.weight);
        }
        let own_total = own.bag.weight();
        cheap.iter_mut().zip(&self.totals).for_each(|(shared, &total)| *shared = overlap(*shared, own_total, total));
        let per_bit = 2.0 * SKETCH_WEIGHT / self.scorer.index.dimensions().max(1) as f32;
        let distances = self.scorer.pooled(&own.bag).distances(&self.sketches, 0);
        cheap.iter_mut().zip(distances).for_each(|(score, distance)| *score -= per_bit * f32::from(distance));

        let (mut floor, mut shortlist) = (f32::MIN, vec![]);
        for (score, candidate) in cheap.into_iter().zip(0..) {
            if score > floor && !self.candidates[candidate as usize].is_blank() {
                shortlist.push((score, candidate));
                if shortlist.len() / 2 >= size {
                    keep_best(&mut shortlist, size, |&found| found);
                    floor = shortlist.iter().map(|found| found.0).fold(f32::MAX, f32::min);
                }
            }
        }
        keep_best(&mut shortlist, size, |&found| found);
        shortlist.sort_unstable_by(|&a, &b| best_first(a, b));
        shortlist
    }
}
