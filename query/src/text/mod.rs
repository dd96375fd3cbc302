//! Relatedness of two short texts.

mod blend;
mod matcher;
mod matching;
mod structure;
mod surface;

use std::{collections::BTreeMap, sync::LazyLock};

use base::{Error, Progress, Result};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Index, Model, tidy};
use blend::Bag;
pub use blend::{TEXT_PARTS, TextExamples, TextModel};
pub use matcher::{Match, Matcher, Matches};

/// The longest text that can be scored. Matching compares every word with every other.
pub const MAX_TEXT_CHARS: usize = 10_000;

base::choices! {
    /// A way to score two texts. `docs/methods.md` has the formulas.
    pub enum TextMethod {
        /// The share of words in common.
        Form,
        /// How far the common words keep their order.
        Order,
        /// How related the nouns are, paired off.
        Matching,
        /// `Form`, `Order` and `Matching` together.
        Structure,
        /// `Structure`, with more weight on nouns that belong to a text's main theme.
        StructureClustered,
        /// A fitted mix of shared characters, related words, their order, and clashes of number or negation.
        #[default]
        Blend,
    }
}

/// How related two texts are.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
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
#[derive(Clone, Debug, Default, Serialize, schemars::JsonSchema)]
pub struct TextEvidence {
    /// The words of each text that were compared.
    pub words: [Vec<String>; 2],
    /// The score of each word of the first text with each of the second.
    pub matrix: Vec<Vec<f64>>,
    /// The pairs that were matched, best first.
    pub matches: Vec<MatchedWords>,
}

/// A word of each text, matched.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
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
    evidence: Option<TextEvidence>,
}

/// A text, ready to be compared.
struct Text<'a> {
    given: &'a str,
    folded: String,
    /// Empty unless it was asked for.
    bag: Bag,
}

impl<'a> Text<'a> {
    fn new(index: &Index, given: &'a str, with_bag: bool) -> Result<Self> {
        check_length(given)?;
        let (given, folded) = (given.trim(), index.fold(given.trim()));
        Ok(Self { bag: if with_bag { Bag::new(index, &folded) } else { Bag::default() }, given, folded })
    }

    fn is_blank(&self) -> bool {
        self.given.is_empty()
    }
}

/// Scores pairs of texts by one method.
#[derive(Clone)]
pub struct TextScorer<'a> {
    index: &'a Index,
    method: TextMethod,
    model: &'a TextModel,
}

impl Index {
    /// A scorer for pairs of short texts.
    pub fn text_scorer(&self, method: TextMethod) -> TextScorer<'_> {
        static SHIPPED: LazyLock<TextModel> = LazyLock::new(TextModel::default);
        TextScorer { index: self, method, model: &SHIPPED }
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

impl<'a> TextScorer<'a> {
    /// Uses a trained model in place of the shipped one. Only `blend` has one.
    pub fn with_model(self, model: &'a TextModel) -> Result<Self> {
        crate::takes_model(self.method, TextMethod::Blend)?;
        model.check_language(self.index)?;
        Ok(Self { model, ..self })
    }

    /// How related `a` and `b` are. Like all here, it fails only for a text longer than [`MAX_TEXT_CHARS`].
    pub fn score(&self, a: &str, b: &str) -> Result<TextScore> {
        self.result(a, b, false)
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Result<f64> {
        let score = self.judge(&self.prepare(a)?, &self.prepare(b)?, false).score;
        self.index.check().map(|()| score)
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<TextScore> {
        self.result(a, b, true)
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Result<Vec<f64>> {
        pairs.par_iter().map(|(a, b)| self.value(a.as_ref(), b.as_ref())).collect()
    }

    /// The score of each of `rows` with each of `columns`, row by row, computed in parallel.
    pub fn matrix(
        &self,
        rows: &[impl AsRef<str> + Sync],
        columns: &[impl AsRef<str> + Sync],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        let rows = rows.par_iter().map(|text| self.prepare(text.as_ref())).collect::<Result<Vec<_>>>()?;
        let columns = columns.par_iter().map(|text| self.prepare(text.as_ref())).collect::<Result<Vec<_>>>()?;
        let cells = crate::each_cell(&rows, &columns, progress, |a, b| self.judge(a, b, false).score)?;
        self.index.check().map(|()| cells)
    }

    /// The grade of a score, from 0 to 3.
    pub fn grade(&self, score: f64) -> u8 {
        self.model.grade(score)
    }

    fn prepare<'t>(&'t self, text: &'t str) -> Result<Text<'t>> {
        Text::new(self.index, text, self.method == TextMethod::Blend)
    }

    fn result(&self, a: &str, b: &str, explain: bool) -> Result<TextScore> {
        let Judgement { score, parts, evidence } = self.judge(&self.prepare(a)?, &self.prepare(b)?, explain);
        self.index.check()?;
        let parts = parts.into_iter().map(|(name, part)| (name, tidy(part))).collect();
        Ok(TextScore {
            a: a.into(),
            b: b.into(),
            score,
            grade: self.grade(score),
            parts,
            explanation: evidence.filter(|_| explain),
        })
    }

    fn judge(&self, a: &Text, b: &Text, explain: bool) -> Judgement {
        // A canonical order, so that ties fall the same way for (a, b) and (b, a), in either script.
        if (&a.folded, a.given) > (&b.folded, b.given) {
            let found = self.judge(b, a, explain);
            return Judgement { evidence: found.evidence.filter(|_| explain).map(TextEvidence::swapped), ..found };
        }
        let found = match self.method {
            TextMethod::Blend => blend::judge(self.index, self.model, a, b, explain),
            method => structure::judge(self.index, method, a, b),
        };
        // How a sentence ends makes no other text of it.
        let [x, y] = [a, b].map(|text| text.folded.trim_end_matches(['。', '.', '!', '?', ' ']));
        let equal =
            !a.is_blank() && a.folded == b.folded || self.method == TextMethod::Blend && !x.is_empty() && x == y;
        Judgement { score: if equal { 1.0 } else { tidy(found.score) }, ..found }
    }
}
