//! Each query's best candidates in a large list.
//!
//! Shared units and sketches of pooled vectors give every candidate a cheap distance from the query.
//! The method itself then scores only the nearest.

use std::{borrow::Cow, sync::Arc};

use base::{Progress, Result};
use foldhash::HashMap;
use learn::Quantised;
use rayon::prelude::*;
use serde::Serialize;

use super::blend::{Bag, overlap};
use super::{by_sound::BySound, evidence::Wanted, prepared::Prepared, scorer::TextScorer};
use crate::search::{self, Hit, Plan};

/// A list this short is searched exhaustively.
const SHORT_LIST: usize = 300;
/// The inner half of the first ring holds this many more candidates than were asked for.
const EXTRA_CANDIDATES: usize = 70;
/// The distance of a candidate that shares no unit with the query.
const NO_OVERLAP: u16 = 1000;
/// What is added for one whose sketch differs in every bit.
const OPPOSITE_SKETCH: u16 = 800;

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
    /// The candidate, without the spaces around it.
    pub text: String,
    /// Its score with the query.
    pub score: f64,
}

/// A list of candidates, ready for any number of queries from any number of threads.
/// It borrows nothing, and clones are cheap.
#[derive(Clone)]
pub struct Matcher {
    scorer: TextScorer,
    candidates: Arc<Candidates>,
}

/// The candidates that are not blank. The others match nothing.
#[derive(Default)]
struct Candidates {
    texts: Vec<Prepared>,
    /// The place of each in the caller's list.
    places: Vec<usize>,
    /// The candidates that hold each unit.
    postings: HashMap<u64, Vec<u32>>,
    by_sound: BySound,
    /// The weight of each one's units.
    weights: Vec<f32>,
    /// The sketches of their pooled vectors, one after another.
    sketches: Vec<u64>,
}

impl TextScorer {
    /// Prepares `candidates` for matching.
    pub fn matcher(&self, candidates: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Matcher> {
        let mut kept = Candidates { texts: self.prepare_all(candidates, progress)?, ..Candidates::default() };
        kept.places = (0..kept.texts.len()).filter(|&place| !kept.texts[place].is_blank()).collect();
        kept.texts.retain(|text| !text.is_blank());
        let sketch = |text: &Prepared| self.vector(&text.bag).sketch().collect::<Vec<u64>>();
        let post = || {
            for (text, id) in kept.texts.iter().zip(0..) {
                for unit in &text.bag.units {
                    kept.postings.entry(unit.id).or_default().push(id);
                }
                kept.weights.push(text.bag.weight);
            }
        };
        (kept.sketches, ()) = rayon::join(|| kept.texts.par_iter().flat_map_iter(sketch).collect(), post);
        Ok(Matcher { scorer: self.clone(), candidates: Arc::new(kept) })
    }

    /// The vector that a text is sketched by.
    fn vector<'a>(&self, bag: &'a Bag) -> Cow<'a, Quantised<'static>> {
        bag.encoded.as_ref().map_or_else(|| Cow::Owned(Quantised::new(&bag.sum(self.index.lexicon()))), Cow::Borrowed)
    }
}

impl Matcher {
    /// The `top` candidates for `query`. Blank candidates match nothing, and a blank query has no matches.
    pub fn best(&self, query: &str, top: usize) -> Result<Matches> {
        Ok(self.best_of_all(&[query], top, &Progress::default())?.remove(0))
    }

    /// The same for many queries, computed in parallel.
    pub fn best_of_all(
        &self,
        queries: &[impl AsRef<str> + Sync],
        top: usize,
        progress: &Progress,
    ) -> Result<Vec<Matches>> {
        let prepared = self.scorer.prepare_all(queries, progress)?;
        let hits = progress
            .map("Matching", &prepared, |query| Ok(if query.is_blank() { vec![] } else { self.search(query, top) }))?;
        self.scorer.index.check()?;
        let found = |Hit { id, score }: Hit| {
            let text = self.candidates.texts[id as usize].original().into();
            Match { index: self.candidates.places[id as usize], text, score }
        };
        let matches = |(query, hits): (&str, Vec<Hit>)| Matches {
            query: query.into(),
            matches: hits.into_iter().map(found).collect(),
        };
        Ok(queries.iter().map(AsRef::as_ref).zip(hits).map(matches).collect())
    }

    fn search(&self, query: &Prepared, top: usize) -> Vec<Hit> {
        let texts = &self.candidates.texts;
        let first_ring =
            if texts.len() <= SHORT_LIST { SHORT_LIST } else { top.saturating_add(EXTRA_CANDIDATES).saturating_mul(2) };
        let plan = Plan { first_ring, growth: 1.6, max_rings: 3, inner_part: 2, wanted: top, kept: top };
        search::best(&self.distances(&query.bag), NO_OVERLAP + OPPOSITE_SKETCH, &plan, |ring, hits| {
            let hit = |&id: &u32| Hit { id, score: self.scorer.judge(query, &texts[id as usize], Wanted::Score).score };
            hits.extend(ring.iter().map(hit));
        })
    }

    fn distances(&self, query: &Bag) -> Vec<u16> {
        let Candidates { texts, postings, by_sound, weights, sketches, .. } = &*self.candidates;
        let mut shared = vec![0.0f32; weights.len()];
        for unit in &query.units {
            for &candidate in postings.get(&unit.id).into_iter().flatten() {
                shared[candidate as usize] += unit.weight;
            }
        }
        by_sound.add_shared(query, texts, &mut shared);
        // An index without vectors has no sketches.
        let vector = self.scorer.vector(query);
        let mut distances = vector.distances(sketches, 0);
        distances.resize(weights.len(), 0);
        let per_bit = f32::from(OPPOSITE_SKETCH) / vector.values.len().max(1) as f32;
        for ((distance, &shared), &weight) in distances.iter_mut().zip(&shared).zip(weights) {
            let unshared = 1.0 - overlap(shared, query.weight, weight);
            *distance = (f32::from(*distance) * per_bit + f32::from(NO_OVERLAP) * unshared) as u16;
        }
        distances
    }
}
