//! Scores pairs of texts by any method.

use std::collections::BTreeMap;

use base::{Progress, Result};
use serde::Serialize;

use super::blend::{self, TextModel};
use super::evidence::{Judgement, TextEvidence, Wanted};
use super::{method::TextMethod, prepared::Prepared, structure};
use crate::scores::tidy;
use crate::{Index, ModelMethod, matrix};

/// How a sentence ends makes no other text of it.
const SENTENCE_ENDS: [char; 5] = ['。', '.', '!', '?', ' '];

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

/// Scores pairs of texts by one method. It borrows nothing, and clones are cheap.
///
/// Its calls fail only for a text longer than [`crate::MAX_TEXT_CHARS`], and for a damaged index.
#[derive(Clone)]
pub struct TextScorer {
    pub(super) index: Index,
    method: TextMethod,
    model: TextModel,
}

impl ModelMethod for TextMethod {
    type Model = TextModel;
}

impl Index {
    /// A scorer for pairs of short texts.
    pub fn text_scorer(&self, method: TextMethod) -> TextScorer {
        TextScorer { index: self.clone(), method, model: TextModel::default() }
    }

    /// A unit vector for a text: its words' vectors, weighted by their rarity. All zeros if it knows none of them.
    pub fn embed(&self, text: &str) -> Result<Vec<f32>> {
        self.store().require_words("a text's vector")?;
        let vector = Prepared::new(self.lexicon(), text, TextMethod::Blend)?.bag.pooled(self.dimensions());
        self.check()?;
        Ok(vector)
    }

    /// The vectors of many texts, computed in parallel.
    pub fn embed_all(&self, texts: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Vec<f32>>> {
        progress.map("Embedding", texts, |text| self.embed(text.as_ref()))
    }
}

impl TextScorer {
    /// Uses a trained model in place of the shipped one. Only `blend` has one.
    pub fn with_model(self, model: &TextModel) -> Result<Self> {
        self.method.check_model(model, &self.index)?;
        Ok(Self { model: model.clone(), ..self })
    }

    /// How related `a` and `b` are.
    pub fn score(&self, a: &str, b: &str) -> Result<TextScore> {
        self.result(a, b, Wanted::Parts)
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Result<f64> {
        Ok(self.judge_texts(a, b, Wanted::Score)?.score)
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<TextScore> {
        self.result(a, b, Wanted::Evidence)
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Result<Vec<f64>> {
        self.values(pairs, &Progress::default())
    }

    /// The same, for work that can be stopped.
    pub fn values(
        &self,
        pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        progress.map("Scoring", pairs, |(a, b)| self.value(a.as_ref(), b.as_ref()))
    }

    /// The results for many pairs, computed in parallel, with their evidence if they are to `explain`.
    pub fn results(&self, pairs: &[(&str, &str)], explain: bool, progress: &Progress) -> Result<Vec<TextScore>> {
        let wanted = if explain { Wanted::Evidence } else { Wanted::Parts };
        progress.map("Scoring", pairs, |(a, b)| self.result(a, b, wanted))
    }

    /// The score of each of `rows` with each of `columns`, row by row, computed in parallel.
    pub fn matrix(
        &self,
        rows: &[impl AsRef<str> + Sync],
        columns: &[impl AsRef<str> + Sync],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        let rows = self.prepare_all(rows, progress)?;
        let columns = self.prepare_all(columns, progress)?;
        let cells = matrix::each_cell(&rows, &columns, progress, |a, b| self.judge(a, b, Wanted::Score).score)?;
        self.index.check()?;
        Ok(cells)
    }

    /// The grade of a score, from 0 to 3.
    pub fn grade(&self, score: f64) -> u8 {
        self.model.grade(score)
    }

    pub(super) fn prepare(&self, text: &str) -> Result<Prepared> {
        Prepared::new(self.index.lexicon(), text, self.method)
    }

    pub(super) fn prepare_all(&self, texts: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Prepared>> {
        progress.map("Reading texts", texts, |text| self.prepare(text.as_ref()))
    }

    fn result(&self, a: &str, b: &str, wanted: Wanted) -> Result<TextScore> {
        let Judgement { score, parts, evidence } = self.judge_texts(a, b, wanted)?;
        let parts = parts.into_iter().map(|(name, part)| (name, tidy(part))).collect();
        Ok(TextScore { a: a.into(), b: b.into(), score, grade: self.grade(score), parts, explanation: evidence })
    }

    fn judge_texts(&self, a: &str, b: &str, wanted: Wanted) -> Result<Judgement> {
        let judgement = self.judge(&self.prepare(a)?, &self.prepare(b)?, wanted);
        self.index.check()?;
        Ok(judgement)
    }

    pub(super) fn judge(&self, a: &Prepared, b: &Prepared, wanted: Wanted) -> Judgement {
        // A canonical order, so that ties fall the same way for (a, b) and (b, a), in either script.
        if (a.folded(), a.original()) > (b.folded(), b.original()) {
            let mut judgement = self.judge(b, a, wanted);
            judgement.evidence = judgement.evidence.map(TextEvidence::transposed);
            return judgement;
        }
        let mut judgement = match self.method {
            TextMethod::Blend => blend::judge(&self.model, &a.bag, &b.bag, self.index.lexicon(), wanted),
            method => structure::judge(self.index.store(), method, &a.words, &b.words, wanted),
        };
        judgement.score = if self.are_equal(a, b) { 1.0 } else { tidy(judgement.score) };
        judgement
    }

    fn are_equal(&self, a: &Prepared, b: &Prepared) -> bool {
        if a.folded() == b.folded() {
            return !a.is_blank();
        }
        let [a, b] = [a, b].map(|text| text.folded().trim_end_matches(SENTENCE_ENDS));
        self.method == TextMethod::Blend && !a.is_empty() && a == b
    }
}
