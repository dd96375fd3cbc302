//! `kl`: a word weighs by how much better it tells similar texts from others.

use std::collections::BTreeMap;

use foldhash::HashSet;
use learn::metrics::mean;
use serde::{Deserialize, Serialize};

use super::found::Found;
use super::table::{Table, key};
use crate::analysis::{Analysis, Token};

/// Keeps the keys of words apart from others. Models store the keys, so it must never change.
const ROLE: u64 = 0;
/// A word that is seen no more often than this is rare.
const RARE: f32 = 2.0;

/// The weight of each word that was seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kl {
    weights: Table,
    /// That of a word that was not: the mean over rare words, which are the most like it.
    unseen: f32,
}

/// The terms of two texts.
pub struct TermPair {
    pub a: HashSet<u64>,
    pub b: HashSet<u64>,
    pub are_similar: bool,
}

pub fn terms(document: &Analysis, tokens: &[Token]) -> HashSet<u64> {
    tokens.iter().map(|token| document.entry(token).id).collect()
}

/// Pairs for when the user has none: a document's halves are similar, and halves of two documents are not.
pub fn pairs_of_halves(documents: &[Analysis]) -> Vec<TermPair> {
    let first_half = |document: &Analysis| terms(document, &document.tokens[..document.tokens.len() / 2]);
    let second_half = |document: &Analysis| terms(document, &document.tokens[document.tokens.len() / 2..]);
    let mut pairs = vec![];
    for (place, document) in documents.iter().enumerate() {
        let far_one = &documents[(place + documents.len() / 2) % documents.len()];
        pairs.push(TermPair { a: first_half(document), b: second_half(document), are_similar: true });
        pairs.push(TermPair { a: first_half(document), b: second_half(far_one), are_similar: false });
    }
    pairs
}

/// How often a text of a pair has a word, and how often the other text has it too.
#[derive(Default)]
struct Sharing {
    seen: f32,
    shared: f32,
}

impl Sharing {
    /// With Laplace's smoothing.
    fn chance(&self) -> f32 {
        (self.shared + 1.0) / (self.seen + 2.0)
    }
}

#[derive(Default)]
struct Counts {
    similar: Sharing,
    dissimilar: Sharing,
}

impl Counts {
    fn seen(&self) -> f32 {
        self.similar.seen + self.dissimilar.seen
    }

    /// The Kullback-Leibler divergence between being shared in similar pairs and in others.
    fn divergence(&self) -> f32 {
        let p = self.similar.chance();
        let q = self.dissimilar.chance();
        p * (p / q).ln() + (1.0 - p) * ((1.0 - p) / (1.0 - q)).ln()
    }
}

impl Kl {
    pub fn fit(pairs: &[TermPair]) -> Self {
        let mut counts = BTreeMap::<u64, Counts>::new();
        for TermPair { a, b, are_similar } in pairs {
            for (own, other) in [(a, b), (b, a)] {
                for word in own {
                    let counts = counts.entry(*word).or_default();
                    let sharing = if *are_similar { &mut counts.similar } else { &mut counts.dissimilar };
                    sharing.seen += 1.0;
                    sharing.shared += f32::from(other.contains(word));
                }
            }
        }
        let rare = counts.values().filter(|counts| counts.seen() <= RARE);
        let repeated = counts.iter().filter(|(_, counts)| counts.seen() > 1.0);
        Self {
            weights: repeated.map(|(&word, counts)| (key(ROLE, word), counts.divergence())).collect(),
            unseen: mean(rare.map(|counts| counts.divergence().into())) as f32,
        }
    }

    fn weight(&self, term: u64) -> f32 {
        self.weights.get(key(ROLE, term)).unwrap_or(self.unseen)
    }

    /// The weight of each term of a document.
    pub fn weights(&self, document: &Analysis) -> Vec<f32> {
        document.terms.iter().map(|term| self.weight(term.entry.id)).collect()
    }

    pub(super) fn rank(&self, document: &Analysis) -> Vec<Found> {
        document.topical_terms().map(|(_, term)| Found { run: term.run(), score: self.weight(term.entry.id) }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_that_all_pairs_share_weighs_nothing() {
        let set = |words: &[u64]| words.iter().copied().collect();
        let kl = Kl::fit(&[
            TermPair { a: set(&[1, 2]), b: set(&[1, 2]), are_similar: true },
            TermPair { a: set(&[1, 2]), b: set(&[1]), are_similar: false },
        ]);
        // p = 3/4 and q = 1/3.
        let expected = 0.75 * 2.25f32.ln() + 0.25 * 0.375f32.ln();
        assert_eq!(kl.weight(1), 0.0);
        assert!((kl.weight(2) - expected).abs() < 1e-3);
    }
}
