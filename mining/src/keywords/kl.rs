//! `kl`: a word weighs by how much better it tells similar texts from others.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::table::{Table, key};
use crate::analysis::Analysis;

/// The weight of each word that was seen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kl {
    weights: Table,
    /// That of a word that was not: the mean over words seen once, which are the most like it.
    unseen: f32,
}

/// The terms of a run of a document's tokens.
pub fn terms(document: &Analysis, run: std::ops::Range<usize>) -> HashSet<u64> {
    document.tokens[run].iter().map(|token| document.terms[token.term as usize].entry.id).collect()
}

/// Pairs for when the user has none: a document's halves are similar, and halves of two documents are not.
pub fn pairs_of_halves(documents: &[Analysis]) -> Vec<(HashSet<u64>, HashSet<u64>, bool)> {
    let first = |at: usize| terms(&documents[at], 0..documents[at].tokens.len() / 2);
    let second = |at: usize| terms(&documents[at], documents[at].tokens.len() / 2..documents[at].tokens.len());
    (0..documents.len())
        .flat_map(|at| {
            [(first(at), second(at), true), (first(at), second((at + documents.len() / 2) % documents.len()), false)]
        })
        .collect()
}

impl Kl {
    /// Fits to the terms of two texts and whether they are similar.
    pub fn fit(pairs: &[(HashSet<u64>, HashSet<u64>, bool)]) -> Self {
        // For dissimilar and for similar pairs: how often a text has the word, and how often the other has it too.
        let mut counts = HashMap::<u64, [[f32; 2]; 2]>::default();
        for (a, b, similar) in pairs {
            for (word, other) in a.iter().map(|word| (word, b)).chain(b.iter().map(|word| (word, a))) {
                let [seen, shared] = &mut counts.entry(*word).or_default()[usize::from(*similar)];
                (*seen, *shared) = (*seen + 1.0, *shared + f32::from(other.contains(word)));
            }
        }
        let weight = |counts: &[[f32; 2]; 2]| {
            let [q, p] = counts.map(|[seen, shared]| (shared + 1.0) / (seen + 2.0));
            p * (p / q).ln() + (1.0 - p) * ((1.0 - p) / (1.0 - q)).ln()
        };
        let counts: BTreeMap<u64, _> = counts.into_iter().collect();
        let seen = |counts: &[[f32; 2]; 2]| counts[0][0] + counts[1][0];
        let unseen = learn::metrics::mean(
            counts.values().filter(|counts| seen(counts) <= 2.0).map(|counts| weight(counts).into()),
        ) as f32;
        Self {
            weights: counts
                .iter()
                .filter(|(_, counts)| seen(counts) > 1.0)
                .map(|(&word, counts)| (key(0, word), weight(counts)))
                .collect(),
            unseen,
        }
    }

    /// The weight of each term of a document.
    pub fn weights(&self, document: &Analysis) -> Vec<f32> {
        document.terms.iter().map(|term| self.weights.get(key(0, term.entry.id)).unwrap_or(self.unseen)).collect()
    }
}
