//! Relatedness of two short texts.

mod matching;
mod structure;
mod surface;

use std::collections::BTreeMap;

use base::{Error, Result};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Index, tidy};

/// The longest text that can be scored. Matching compares every word with every other.
pub const MAX_TEXT_CHARS: usize = 10_000;

/// A way to score two texts. `docs/methods.md` has the formulas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TextMethod {
    /// The share of words in common.
    Form,
    /// How far the common words keep their order.
    Order,
    /// How related the nouns are, paired off.
    Matching,
    /// `Form`, `Order` and `Matching` together.
    #[default]
    Structure,
    /// `Structure`, with more weight on nouns that belong to a text's main theme.
    StructureClustered,
}

/// How related two texts are.
#[derive(Clone, Debug, Serialize)]
pub struct TextScore {
    /// The first text, as given.
    pub a: String,
    /// The second.
    pub b: String,
    /// From 0 to 1.
    pub score: f64,
    /// From 0, unrelated, to 3, the same.
    pub grade: u8,
    /// What the score is made of.
    pub parts: BTreeMap<&'static str, f64>,
    /// The evidence, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<TextEvidence>,
}

/// The evidence for a text score.
#[derive(Clone, Debug, Default, Serialize)]
pub struct TextEvidence {
    /// The words of each text that were compared.
    pub words: [Vec<String>; 2],
    /// The score of each word of the first text with each of the second.
    pub matrix: Vec<Vec<f64>>,
    /// The pairs that were matched, best first.
    pub matches: Vec<MatchedWords>,
}

/// A word of each text, matched.
#[derive(Clone, Debug, Serialize)]
pub struct MatchedWords {
    /// The word of the first text.
    pub a: String,
    /// The word of the second.
    pub b: String,
    /// How related they are.
    pub score: f64,
    /// Their row and column in the matrix.
    pub cell: [usize; 2],
}

impl TextEvidence {
    fn new(words: [Vec<String>; 2], matrix: Vec<Vec<f64>>, pairs: &[(usize, usize)]) -> Self {
        let matched = |&(row, column): &(usize, usize)| MatchedWords {
            a: words[0][row].clone(),
            b: words[1][column].clone(),
            score: matrix[row][column],
            cell: [row, column],
        };
        Self { matches: pairs.iter().map(matched).collect(), words, matrix }
    }

    fn swapped(self) -> Self {
        let [a, b] = self.words;
        let matrix = (0..b.len()).map(|column| self.matrix.iter().map(|row| row[column]).collect()).collect();
        Self::new([b, a], matrix, &self.matches.iter().map(|found| (found.cell[1], found.cell[0])).collect::<Vec<_>>())
    }
}

struct Judgement {
    score: f64,
    parts: Vec<(&'static str, f64)>,
    evidence: TextEvidence,
}

/// Scores pairs of texts by one method.
#[derive(Clone)]
pub struct TextScorer<'a> {
    index: &'a Index,
    method: TextMethod,
}

impl Index {
    /// A scorer for pairs of short texts.
    pub fn text_scorer(&self, method: TextMethod) -> Result<TextScorer<'_>> {
        Ok(TextScorer { index: self, method })
    }
}

fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_CHARS && text.chars().nth(MAX_TEXT_CHARS).is_some() {
        let start: String = text.chars().take(20).collect();
        return Err(Error::TooLarge(format!(
            "the text that starts {start:?} is longer than the limit of {MAX_TEXT_CHARS} characters"
        )));
    }
    Ok(())
}

impl TextScorer<'_> {
    /// How related `a` and `b` are. It fails only for a text longer than [`MAX_TEXT_CHARS`].
    pub fn score(&self, a: &str, b: &str) -> Result<TextScore> {
        self.judge(a, b, false)
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Result<Vec<TextScore>> {
        pairs.par_iter().map(|(a, b)| self.score(a.as_ref(), b.as_ref())).collect()
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<TextScore> {
        self.judge(a, b, true)
    }

    fn judge(&self, a: &str, b: &str, explain: bool) -> Result<TextScore> {
        check_length(a).and(check_length(b))?;
        // A canonical order, so that ties fall the same way for (a, b) and (b, a), in either script.
        let (a_key, b_key) = (self.index.key(a), self.index.key(b));
        let swap = (&a_key, a) > (&b_key, b);
        let (first, second) = if swap { (b, a) } else { (a, b) };
        let Judgement { score, parts, evidence } = structure::judge(self.index, self.method, first, second);
        let score = if a_key == b_key && !a_key.is_empty() { 1.0 } else { tidy(score) };
        Ok(TextScore {
            a: a.into(),
            b: b.into(),
            score,
            grade: crate::grade(score),
            parts: parts.into_iter().map(|(name, part)| (name, tidy(part))).collect(),
            explanation: explain.then(|| if swap { evidence.swapped() } else { evidence }),
        })
    }
}
