//! Scores the phrasings that the sieve puts nearest to a query, and gives each entry once.

use std::sync::Arc;

use ::text::{Entry, Fields};
use base::{Progress, Result};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use serde::Serialize;

use super::shelf::{Candidate, Owner, Shelf};
use super::sieve::{self, FARTHEST};
use crate::search::{self, DEFAULT_TOP, Hit, Plan};
use crate::text::evidence::{TextEvidence, Wanted};
use crate::text::{prepared::Prepared, scorer::TextScorer};

/// A list this short is searched exhaustively.
const SHORT_LIST: usize = 300;
/// The inner half of the first ring holds this many more phrasings than the entries that were asked for have.
const EXTRA_CANDIDATES: usize = 70;
/// From so many phrasings on, threads share the candidates of one query, so many at a time.
const LARGE_LIST: usize = 20_000;
const JUDGED_TOGETHER: usize = 16;

/// The best entries for a query.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Matches {
    /// The query's own id, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The query, as given.
    pub query: String,
    /// Best first. None has a score of 0.
    pub matches: Vec<Match>,
}

/// An entry that matches a query.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Match {
    /// Its place among the candidates, from 0. An entry of a stored collection has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// Its id. That of a candidate without one is its place.
    pub id: String,
    /// Its best phrasing, without the spaces around it.
    pub text: String,
    /// That phrasing's score with the query.
    pub score: f64,
    /// Its other fields.
    pub fields: Fields,
    /// The evidence, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<TextEvidence>,
}

/// Which matches to give. A number stands for so many, with the other settings as they are by default.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The most for each query.
    pub top: usize,
    /// The lowest score, from 0 to 1.
    pub min_score: f64,
    /// Whether to add the evidence.
    pub explain: bool,
}

impl MatchOptions {
    /// With every setting given.
    pub fn new(top: usize, min_score: f64, explain: bool) -> Self {
        Self { top, min_score, explain }
    }
}

impl From<usize> for MatchOptions {
    fn from(top: usize) -> Self {
        Self::new(top, 0.0, false)
    }
}

impl Default for MatchOptions {
    fn default() -> Self {
        DEFAULT_TOP.into()
    }
}

/// Entries, ready for any number of queries from any number of threads. It borrows nothing, and clones are cheap.
#[derive(Clone)]
pub struct Matcher {
    scorer: TextScorer,
    /// For every query but those that a trained model is familiar with.
    untrained: TextScorer,
    shelf: Arc<dyn Shelf>,
    /// Whether the scorer gives a query the kind of vector that the phrasings were sketched by.
    compares_sketches: bool,
}

impl Matcher {
    pub(super) fn new(scorer: &TextScorer, shelf: Arc<dyn Shelf>, compares_sketches: bool) -> Self {
        let mut untrained = scorer.clone();
        untrained.model.trained = None;
        if shelf.sieve().entries >= sieve::MIN_ENTRIES_FOR_RARITY {
            untrained.model.weigh_for_ranking();
        }
        Self { scorer: scorer.clone(), untrained, shelf, compares_sketches }
    }

    /// One model scores all candidates of a query, since the scores of two would not rank together.
    fn scorer_for(&self, query: &Prepared) -> &TextScorer {
        let is_familiar = self.scorer.model.trained.as_ref().is_some_and(|model| model.is_familiar_with(&query.bag));
        if is_familiar { &self.scorer } else { &self.untrained }
    }

    /// The best entries for `query`. Blank phrasings match nothing, and a blank query has no matches.
    pub fn best(&self, query: &str, options: impl Into<MatchOptions>) -> Result<Matches> {
        Ok(self.best_of_all(&[query], options, &Progress::default())?.remove(0))
    }

    /// The same for many queries, computed in parallel.
    pub fn best_of_all(
        &self,
        queries: &[impl AsRef<str> + Sync],
        options: impl Into<MatchOptions>,
        progress: &Progress,
    ) -> Result<Vec<Matches>> {
        let options = options.into();
        crate::scores::check_min_score(options.min_score)?;
        let mut prepared = self.scorer.prepare_all(queries, progress)?;
        for query in &mut prepared {
            self.shelf.sieve().weigh(&mut query.bag);
        }
        let found = progress.map("Matching", &prepared, |query| self.matches(query, options))?;
        self.scorer.index.check()?;
        let result = |(query, matches): (&str, _)| Matches { id: None, query: query.into(), matches };
        Ok(queries.iter().map(AsRef::as_ref).zip(found).map(result).collect())
    }

    /// The same for queries that may have ids, which their results then carry.
    pub fn best_for_entries(
        &self,
        queries: &[Entry],
        options: MatchOptions,
        progress: &Progress,
    ) -> Result<Vec<Matches>> {
        let texts: Vec<&str> = queries.iter().map(Entry::text).collect();
        let mut results = self.best_of_all(&texts, options, progress)?;
        for (result, query) in results.iter_mut().zip(queries) {
            result.id = Some(query.id.clone()).filter(|id| !id.is_empty());
        }
        Ok(results)
    }

    fn matches(&self, query: &Prepared, options: MatchOptions) -> Result<Vec<Match>> {
        if query.is_blank() {
            return Ok(vec![]);
        }
        let found = |(Hit { id: place, score }, candidate): (Hit, Arc<Candidate>)| {
            let Owner { index, id, fields } = self.shelf.owner(place)?;
            let evidence = || self.scorer.judge(query, &candidate.text, self.scorer.evidence()).evidence;
            let explanation = options.explain.then(evidence).flatten();
            Ok(Match { index, id, text: candidate.text.original().into(), score, fields, explanation })
        };
        let hits = self.search(query, options.top)?.into_iter();
        hits.filter(|(hit, _)| hit.score > 0.0 && hit.score >= options.min_score).map(found).collect()
    }

    /// The best phrasing of each of the `top` entries.
    fn search(&self, query: &Prepared, top: usize) -> Result<Vec<(Hit, Arc<Candidate>)>> {
        let vector = self.compares_sketches.then(|| sieve::vector(&query.bag, self.scorer.index.lexicon()));
        let distances = self.shelf.sieve().distances(&query.bag, vector.as_deref());
        let scorer = self.scorer_for(query);
        let mut scored = HashMap::default();
        let mut fault = None;
        let hits = search::best(&distances, FARTHEST, &self.plan(top), |ring, hits| {
            let judge = |&place: &u32| -> Result<_> {
                let candidate = self.shelf.candidate(place, &self.scorer)?;
                Ok((Hit { id: place, score: scorer.judge(query, &candidate.text, Wanted::Score).score }, candidate))
            };
            // The candidates of a large collection are seldom in its cache, and must be read first.
            let judged: Result<Vec<_>> = match self.shelf.sieve().phrasings {
                ..LARGE_LIST => ring.iter().map(judge).collect(),
                _ => base::on_threads(|| ring.par_iter().with_min_len(JUDGED_TOGETHER).map(judge).collect()),
            };
            for (hit, candidate) in judged.map_err(|error| fault = Some(error)).unwrap_or_default() {
                hits.push(hit);
                scored.insert(hit.id, candidate);
            }
            hits.sort_unstable_by(Hit::best_first);
            let mut entries = HashSet::default();
            hits.retain(|hit| entries.insert(scored[&hit.id].entry));
        });
        fault.map_or_else(|| Ok(hits.into_iter().map(|hit| (hit, scored[&hit.id].clone())).collect()), Err)
    }

    fn plan(&self, top: usize) -> Plan {
        let sieve = self.shelf.sieve();
        let wanted_phrasings = top.saturating_mul(sieve.phrasings.div_ceil(sieve.entries.max(1)));
        let first_ring = if sieve.phrasings <= SHORT_LIST {
            usize::MAX
        } else {
            wanted_phrasings.saturating_add(EXTRA_CANDIDATES).saturating_mul(2)
        };
        Plan { first_ring, growth: 1.6, max_rings: 3, inner_part: 2, wanted: top, kept: top }
    }
}
