//! How often a query finds its entry, and which threshold tells best when it has none.

use learn::metrics::{mean, ranks};
use serde::Serialize;

use crate::{Document, Entry, Error, Matcher, Progress, Result};

/// An entry below this rank counts as not found.
const DEPTH: usize = 10;
/// The names of the field that holds the id of a query's entry.
const EXPECTED: [&str; 4] = ["expected", "expected_id", "期望", "期望id"];

/// How well queries find the entries that they should.
#[derive(Clone, Debug, Serialize)]
pub struct MatchAgreement {
    /// How many queries there are.
    pub queries: usize,
    /// How many of them have an entry.
    pub answerable: usize,
    /// The share of those whose entry comes first.
    pub top_1: f64,
    /// The mean over those of one over the entry's rank, or of 0 below the tenth.
    pub mrr: f64,
    /// The chance that a query with an entry has a higher top score than one without, if there are both.
    pub auc: Option<f64>,
    /// The threshold that answers most queries rightly, where no answer is right for a query without an entry.
    pub min_score: f64,
    /// The share of the first matches from that score on that are right.
    pub precision: f64,
    /// The share of the queries with an entry that get it first with that threshold.
    pub recall: f64,
}

struct Outcome {
    top_score: f64,
    is_answerable: bool,
    /// That of the expected entry, from 1.
    rank: Option<usize>,
}

impl Outcome {
    fn is_right(&self) -> bool {
        self.rank == Some(1)
    }
}

/// Matches queries whose field `expected` is the id of an entry, or empty if none answers them.
pub fn matching(matcher: &Matcher, queries: &[Entry], progress: &Progress) -> Result<MatchAgreement> {
    let queries: Vec<&Entry> = queries.iter().filter(|query| !query.text().is_empty()).collect();
    let expected: Vec<Option<String>> = queries.iter().map(|query| expected(query)).collect();
    if expected.iter().all(Option::is_none) {
        return Err(Error::TooFewExamples { needed: 1, what: "query with the id of an entry in the field expected" });
    }
    let texts: Vec<&str> = queries.iter().map(|query| query.text()).collect();
    let found = matcher.best_of_all(&texts, DEPTH, progress)?;
    let outcome = |(found, expected): (crate::Matches, Option<String>)| Outcome {
        top_score: found.matches.first().map_or(0.0, |best| best.score),
        is_answerable: expected.is_some(),
        rank: found.matches.iter().position(|found| Some(&found.id) == expected.as_ref()).map(|place| place + 1),
    };
    Ok(agreement(found.into_iter().zip(expected).map(outcome).collect()))
}

fn expected(query: &Entry) -> Option<String> {
    let (_, id) = query.fields.iter().find(|(name, _)| EXPECTED.contains(&name.to_lowercase().as_str()))?;
    Some(Document::id_text(id)).filter(|text| !id.is_null() && !text.is_empty())
}

fn agreement(mut outcomes: Vec<Outcome>) -> MatchAgreement {
    outcomes.sort_by(|a, b| a.top_score.total_cmp(&b.top_score));
    let answerable = || outcomes.iter().filter(|outcome| outcome.is_answerable);
    let min_score = best_threshold(&outcomes);
    let is_given = |outcome: &Outcome| outcome.top_score > 0.0 && outcome.top_score >= min_score;
    let given = outcomes.iter().filter(|outcome| is_given(outcome));
    MatchAgreement {
        queries: outcomes.len(),
        answerable: answerable().count(),
        top_1: mean(answerable().map(|outcome| f64::from(outcome.is_right()))),
        mrr: mean(answerable().map(|outcome| outcome.rank.map_or(0.0, |rank| 1.0 / rank as f64))),
        auc: auc(&outcomes),
        min_score,
        precision: mean(given.map(|outcome| f64::from(outcome.is_right()))),
        recall: mean(answerable().map(|outcome| f64::from(outcome.is_right() && is_given(outcome)))),
    }
}

/// `outcomes` have rising scores. The threshold lies midway between two of them, to carry over to new queries.
fn best_threshold(outcomes: &[Outcome]) -> f64 {
    let mut best = (0, 0.0);
    let mut gain = 0;
    for pair in outcomes.windows(2) {
        let [refused, next] = [&pair[0], &pair[1]];
        // A wrong answer is better withheld too.
        gain += if refused.is_right() { -1 } else { 1 };
        if refused.top_score < next.top_score && gain > best.0 {
            best = (gain, refused.top_score.midpoint(next.top_score));
        }
    }
    best.1
}

/// By the rank-sum formula of Mann and Whitney.
fn auc(outcomes: &[Outcome]) -> Option<f64> {
    let ranks = ranks(&outcomes.iter().map(|outcome| outcome.top_score).collect::<Vec<_>>());
    let mean_rank = |is_answerable: bool| {
        let own: Vec<f64> = ranks
            .iter()
            .zip(outcomes)
            .filter(|(_, own)| own.is_answerable == is_answerable)
            .map(|(&rank, _)| rank)
            .collect();
        (!own.is_empty()).then(|| mean(own))
    };
    Some(0.5 + (mean_rank(true)? - mean_rank(false)?) / outcomes.len() as f64)
}
