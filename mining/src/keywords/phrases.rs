//! The papers' candidates: runs of nouns and adjectives, which weigh as much as their heaviest word.

use foldhash::HashSet;

use super::Found;
use crate::analysis::Analysis;

const MAX_WORDS: usize = 4;

/// The candidates of a document, given the weight of each of its terms.
pub fn weighted(document: &Analysis, weights: &[f32]) -> Vec<Found> {
    let (tokens, mut runs, mut end) = (&document.tokens, vec![], document.tokens.len());
    // From the end, so that a run that is too long keeps its head noun with the words nearest to it.
    while end > 0 {
        let belongs = |&at: &usize| tokens[at].is_nominal() && (at + 1 == end || document.continues(at + 1));
        let start = (0..end).rev().take(MAX_WORDS).take_while(belongs).last();
        runs.extend(start.map(|start| start..end));
        end = start.unwrap_or(end - 1);
    }
    let key = |run: std::ops::Range<usize>| {
        tokens[run].iter().fold(0u128, |key, token| key << 32 | u128::from(token.term + 1))
    };
    let mut passed = HashSet::default();
    for run in &runs {
        let parts = run.clone().flat_map(|start| (start + 1..=run.end).map(move |end| start..end));
        passed.extend(parts.filter(|part| part != run).map(key));
    }
    let candidates = runs
        .into_iter()
        .rev()
        .filter(|run| passed.insert(key(run.clone())) && document.text(run.clone()).chars().nth(1).is_some());
    candidates
        .map(|run| Found {
            score: tokens[run.clone()].iter().map(|token| weights[token.term as usize]).fold(0.0, f32::max),
            run,
        })
        .collect()
}

/// The single words of a document that can be keywords, each with the place of its term.
pub fn words(document: &Analysis) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
    let topical = document.terms.iter().enumerate().filter(|(_, term)| document.is_topical(term));
    topical.map(|(at, term)| (at, term.first as usize..term.first as usize + 1))
}
