//! TextRank: PageRank over words that stand next to each other.

use foldhash::HashMap;

use crate::analysis::Analysis;

const DAMPING: f32 = 0.85;
const MAX_ROUNDS: usize = 50;

/// The terms of each two nouns or adjectives in a row, the lower first.
pub fn neighbours(document: &Analysis) -> impl Iterator<Item = [u32; 2]> {
    let nominal = document
        .tokens
        .windows(2)
        .filter(|pair| pair[0].is_nominal() && pair[1].is_nominal() && pair[0].term != pair[1].term);
    nominal.map(|pair| [pair[0].term.min(pair[1].term), pair[0].term.max(pair[1].term)])
}

/// The distinct pairs, sorted, each with how often it comes.
pub fn counted<T: Ord + Copy + std::hash::Hash>(pairs: impl Iterator<Item = [T; 2]>) -> Vec<([T; 2], f32)> {
    let mut counts = HashMap::<_, f32>::default();
    pairs.for_each(|pair| *counts.entry(pair).or_default() += 1.0);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|(pair, _)| *pair);
    counts
}

/// The rank of each of so many `nodes`, joined by undirected weighted `edges`.
pub fn rank(nodes: usize, edges: &[([u32; 2], f32)]) -> Vec<f32> {
    let mut totals = vec![1e-12f32; nodes];
    edges.iter().for_each(|(ends, weight)| ends.iter().for_each(|&end| totals[end as usize] += weight));
    let (mut ranks, mut next) = (vec![1.0; nodes], vec![0.0; nodes]);
    for _ in 0..MAX_ROUNDS {
        next.fill(1.0 - DAMPING);
        for &([a, b], weight) in edges {
            let (a, b) = (a as usize, b as usize);
            next[a] += DAMPING * weight * ranks[b] / totals[b];
            next[b] += DAMPING * weight * ranks[a] / totals[a];
        }
        std::mem::swap(&mut ranks, &mut next);
        if ranks.iter().zip(&next).all(|(new, old): (&f32, &f32)| (new - old).abs() < 1e-3) {
            break;
        }
    }
    ranks
}

/// The plain TextRank of each term of a document.
pub fn by_count(document: &Analysis) -> Vec<f32> {
    rank(document.terms.len(), &counted(neighbours(document)))
}

/// Each rank times 3 for a term of the title, and times the share of the document between the term's first and last place.
pub fn with_span(document: &Analysis, ranks: Vec<f32>) -> Vec<f32> {
    let mut words = 0u32;
    let is_word = |pos| u32::from(pos != text::Pos::Punctuation);
    let places: Vec<u32> = document.tokens.iter().map(|token| (words, words += is_word(token.pos)).0).collect();
    let weigh = |(term, rank): (&crate::analysis::Term, f32)| {
        let span = (places[term.last as usize] - places[term.first as usize]).max(1) as f32 / words.max(1) as f32;
        rank * span * if term.first < document.title_tokens { 3.0 } else { 1.0 }
    };
    document.terms.iter().zip(ranks).map(weigh).collect()
}
