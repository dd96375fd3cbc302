//! Relatedness of two words or phrases.

mod ancestors;
mod category;
mod evidence;
mod links;
mod shared;

use base::Result;
use rayon::prelude::*;
use serde::Serialize;
use store::Store;

use crate::{Index, highest, tidy};
pub use evidence::{SharedLink, WordEvidence};

/// A way to score two words. `docs/methods.md` has the formulas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum WordMethod {
    /// The length of the path through the category tree.
    Category,
    /// `Category`, lowered for articles of unequal depth.
    CategoryDepth,
    /// The targets that both articles link to.
    Links,
    /// `CategoryDepth` and `Links` together.
    #[default]
    Structure,
}

/// How related two words are.
#[derive(Clone, Debug, Serialize)]
pub struct WordScore {
    /// The first word, as given.
    pub a: String,
    /// The second.
    pub b: String,
    /// From 0 to 1; `None` if the method knows nothing of a word.
    pub score: Option<f64>,
    /// The words that the method knows nothing of.
    pub unknown: Vec<String>,
    /// The evidence, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<WordEvidence>,
}

/// Scores pairs of words by one method.
#[derive(Clone)]
pub struct WordScorer<'a> {
    index: &'a Index,
    method: WordMethod,
}

impl Index {
    /// A scorer for pairs of words.
    pub fn word_scorer(&self, method: WordMethod) -> Result<WordScorer<'_>> {
        Ok(WordScorer { index: self, method })
    }
}

/// The pairs of articles in the `a` × `b` matrix, row by row.
fn cells<'a>(a: &'a [u32], b: &'a [u32]) -> impl Iterator<Item = (u32, u32)> + 'a {
    a.iter().flat_map(move |&a| b.iter().map(move |&b| (a, b)))
}

impl WordMethod {
    /// The score of each article of `a` with each of `b`, row by row.
    pub(crate) fn between(self, store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
        let mut scores = match self {
            Self::Category => category::by_length(store, a, b),
            Self::CategoryDepth => category::by_length_and_depth(store, a, b),
            Self::Links => links::scores(&store.graph, a, b),
            Self::Structure => {
                let both =
                    category::by_length_and_depth(store, a, b).into_iter().zip(links::scores(&store.graph, a, b));
                both.map(|(category, links)| 0.75 * category + 0.25 * links).collect()
            }
        };
        scores.iter_mut().zip(cells(a, b)).filter(|(_, (a, b))| a == b).for_each(|(score, _)| *score = 1.0);
        scores
    }

    /// The methods that it is made of.
    fn signals(self) -> Vec<Self> {
        match self {
            Self::Structure => vec![Self::Category, Self::CategoryDepth, Self::Links],
            Self::CategoryDepth => vec![Self::Category, self],
            _ => vec![self],
        }
    }
}

impl WordScorer<'_> {
    /// How related `a` and `b` are.
    pub fn score(&self, a: &str, b: &str) -> WordScore {
        self.judge(a, b).0
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Vec<WordScore> {
        pairs.par_iter().map(|(a, b)| self.score(a.as_ref(), b.as_ref())).collect()
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<WordScore> {
        let (score, senses) = self.judge(a, b);
        let mut evidence = WordEvidence::between(self.index, senses)?;
        if let [Some(a), Some(b)] = senses {
            let signal = |method: WordMethod| (method.into(), tidy(method.between(&self.index.store, &[a], &[b])[0]));
            evidence.signals = self.method.signals().into_iter().map(signal).collect();
        }
        Ok(WordScore { explanation: Some(evidence), ..score })
    }

    /// The score, and the senses that gave it.
    fn judge(&self, a: &str, b: &str) -> (WordScore, [Option<u32>; 2]) {
        // A canonical order, so that ties fall the same way for (a, b) and (b, a).
        let (first, second) = if a <= b { (a, b) } else { (b, a) };
        let (rows, columns) = (self.index.senses(first), self.index.senses(second));
        let best = highest(self.method.between(&self.index.store, &rows, &columns));
        let mut senses = match best {
            Some((cell, _)) => [Some(rows[cell / columns.len()]), Some(columns[cell % columns.len()])],
            None => [rows.first().copied(), columns.first().copied()],
        };
        senses.rotate_left(usize::from(a > b));
        let equal = || Some(self.index.key(a)).is_some_and(|key| !key.is_empty() && key == self.index.key(b));
        let score = best.map(|(_, score)| tidy(score)).or_else(|| equal().then_some(1.0));
        let unknown = [a, b].into_iter().zip(senses).filter(|(_, sense)| score.is_none() && sense.is_none());
        let unknown = unknown.map(|(word, _)| word.to_owned()).collect();
        (WordScore { a: a.into(), b: b.into(), score, unknown, explanation: None }, senses)
    }
}
