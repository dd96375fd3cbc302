//! TextRank: PageRank over words that stand next to each other.

use std::hash::Hash;

use foldhash::HashMap;
use text::Pos;

use crate::analysis::{Analysis, Term};

const DAMPING: f32 = 0.85;
const MAX_ROUNDS: usize = 50;
/// The ranks have settled when none moves by this much in a round.
const TOLERANCE: f32 = 1e-3;
/// Keeps a node whose edges weigh nothing from dividing by zero.
const LEAST_TOTAL: f32 = 1e-12;
/// How many times as much a term of the title weighs.
const TITLE_WEIGHT: f32 = 3.0;

/// The terms of each two nouns or adjectives in a row, the lower first.
pub fn neighbours(document: &Analysis) -> impl Iterator<Item = [u32; 2]> {
    let pairs = document.tokens.iter().zip(document.tokens.iter().skip(1));
    let nominal = pairs.filter(|(a, b)| a.is_nominal() && b.is_nominal() && a.term != b.term);
    nominal.map(|(a, b)| [a.term.min(b.term), a.term.max(b.term)])
}

/// The distinct pairs, sorted, each with how often it comes.
pub fn counted<T: Ord + Copy + Hash>(pairs: impl Iterator<Item = [T; 2]>) -> Vec<([T; 2], f32)> {
    let mut counts = HashMap::<_, f32>::default();
    for pair in pairs {
        *counts.entry(pair).or_default() += 1.0;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|(pair, _)| *pair);
    counts
}

/// The rank of each of so many `nodes`, joined by undirected weighted `edges`.
pub fn rank(nodes: usize, edges: &[([u32; 2], f32)]) -> Vec<f32> {
    let mut totals = vec![LEAST_TOTAL; nodes];
    for &([a, b], weight) in edges {
        totals[a as usize] += weight;
        totals[b as usize] += weight;
    }
    let mut ranks = vec![1.0f32; nodes];
    let mut next = vec![0.0f32; nodes];
    for _ in 0..MAX_ROUNDS {
        next.fill(1.0 - DAMPING);
        for &(ends, weight) in edges {
            let [a, b] = ends.map(|end| end as usize);
            next[a] += DAMPING * weight * ranks[b] / totals[b];
            next[b] += DAMPING * weight * ranks[a] / totals[a];
        }
        std::mem::swap(&mut ranks, &mut next);
        if ranks.iter().zip(&next).all(|(new, old)| (new - old).abs() < TOLERANCE) {
            break;
        }
    }
    ranks
}

/// The plain TextRank of each term of a document.
pub fn by_count(document: &Analysis) -> Vec<f32> {
    rank(document.terms.len(), &counted(neighbours(document)))
}

/// Each rank times the share of the document between the term's first and last place, with more for a term of the title.
pub fn with_span(document: &Analysis, ranks: Vec<f32>) -> Vec<f32> {
    let mut words = 0u32;
    let mut words_before = Vec::with_capacity(document.tokens.len());
    for token in &document.tokens {
        words_before.push(words);
        words += u32::from(token.pos != Pos::Punctuation);
    }
    let weigh = |(term, rank): (&Term, f32)| {
        let spanned = words_before[term.last as usize] - words_before[term.first as usize];
        let span = spanned.max(1) as f32 / words.max(1) as f32;
        let position = if term.first < document.title_tokens { TITLE_WEIGHT } else { 1.0 };
        rank * span * position
    };
    document.terms.iter().zip(ranks).map(weigh).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_has_its_closed_form() {
        // hub = 0.15 + 0.85 × 2 × leaf, and leaf = 0.15 + 0.85 × hub / 2.
        let ranks = rank(4, &counted([[0, 1], [0, 2]].into_iter()));
        for (found, expected) in ranks.iter().zip([1.4595, 0.7703, 0.7703, 0.15]) {
            assert!((found - expected).abs() < 2e-3, "{ranks:?}");
        }
    }
}
