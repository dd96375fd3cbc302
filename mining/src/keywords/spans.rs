//! Where the keywords stand in a document's text.

use std::ops::Range;

use serde::Serialize;
use text::Spellings;

use crate::analysis::Analysis;

/// A part of a text, in code points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Span {
    /// Its first code point, from 0.
    pub start: usize,
    /// The one after its last.
    pub end: usize,
}

/// For each of some `runs` of tokens, all the runs with the same terms. It takes one pass over the document.
pub fn occurrences(document: &Analysis, runs: &[Range<usize>]) -> Vec<Vec<Range<usize>>> {
    let tokens = &document.tokens;
    let mut starting_with = vec![vec![]; document.terms.len()];
    for (keyword, run) in runs.iter().enumerate() {
        starting_with[tokens[run.start].term as usize].push(keyword);
    }
    let terms = |run: Range<usize>| tokens[run].iter().map(|token| token.term);
    let mut found = vec![vec![]; runs.len()];
    for (start, token) in tokens.iter().enumerate() {
        for &keyword in &starting_with[token.term as usize] {
            let here = start..tokens.len().min(start + runs[keyword].len());
            if terms(here.clone()).eq(terms(runs[keyword].clone())) {
                found[keyword].push(here);
            }
        }
    }
    found
}

/// Where some bytes of the folded document stand in its text, unless they are in its title.
pub fn in_text(document: &Analysis, spellings: &Spellings, bytes: &Range<usize>) -> Option<Span> {
    let Range { start, end } = spellings.code_points(bytes);
    Some(Span { start: start.checked_sub(document.text_start)?, end: end - document.text_start })
}
