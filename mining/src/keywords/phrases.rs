//! The papers' candidates: runs of nouns and adjectives, which weigh as much as their heaviest word.

use std::ops::Range;

use foldhash::HashSet;

use super::found::Found;
use crate::analysis::Analysis;

const MAX_WORDS: usize = 4;

/// The candidates of a document, given the weight of each of its terms. A part of a longer one is none.
pub fn weighted(document: &Analysis, weights: &[f32]) -> Vec<Found> {
    let runs = nominal_runs(document);
    let mut passed = HashSet::default();
    for run in &runs {
        let parts = run.clone().flat_map(|start| (start + 1..=run.end).map(move |end| start..end));
        passed.extend(parts.filter(|part| part != run).map(|part| terms(document, part)));
    }
    let mut found = vec![];
    for run in runs {
        let is_new = passed.insert(terms(document, run.clone()));
        if is_new && document.text(run.clone()).chars().nth(1).is_some() {
            let score =
                document.tokens[run.clone()].iter().map(|token| weights[token.term as usize]).fold(0.0, f32::max);
            found.push(Found { run, score });
        }
    }
    found
}

fn nominal_runs(document: &Analysis) -> Vec<Range<usize>> {
    let mut runs = vec![];
    // From the end, so that a run that is too long keeps its head noun with the words nearest to it.
    let mut end = document.tokens.len();
    while end > 0 {
        let belongs =
            |&place: &usize| document.tokens[place].is_nominal() && (place + 1 == end || document.continues(place + 1));
        match (0..end).rev().take(MAX_WORDS).take_while(belongs).last() {
            Some(start) => {
                runs.push(start..end);
                end = start;
            }
            None => end -= 1,
        }
    }
    runs.reverse();
    runs
}

/// The terms of a run, as a key that is the same wherever they come.
fn terms(document: &Analysis, run: Range<usize>) -> [u32; MAX_WORDS] {
    let tokens = &document.tokens[run];
    std::array::from_fn(|place| tokens.get(place).map_or(store::NONE, |token| token.term))
}
