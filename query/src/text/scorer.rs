//! Scores pairs of texts by any method.

use std::collections::BTreeMap;

use base::{Progress, Result};
use learn::Quantised;
use serde::Serialize;
use store::Encoding;

use super::blend::{self, Sources, TextModel};
use super::evidence::{Judgement, TextEvidence, Wanted};
use super::{method::TextMethod, prepared::Prepared, structure};
use crate::scores::tidy;
use crate::{Index, ModelMethod, matrix};

/// The encoder is run for so many pairs at a time, which bounds the memory.
const ENCODED_TOGETHER: usize = 32_768;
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
    pub(crate) index: Index,
    pub(super) method: TextMethod,
    pub(super) model: TextModel,
    /// How many words of each text an explanation holds.
    explained_words: usize,
}

impl ModelMethod for TextMethod {
    type Model = TextModel;
}

impl Index {
    /// A scorer for pairs of short texts.
    pub fn text_scorer(&self, method: TextMethod) -> TextScorer {
        let sources = match (&self.info().encoder, method) {
            (Some(_), TextMethod::Blend) => Sources::Encoder,
            (Some(_), TextMethod::Quick) => Sources::Table,
            _ => Sources::Dump,
        };
        TextScorer { index: self.clone(), method, model: TextModel::shipped(sources), explained_words: usize::MAX }
    }
}

impl TextScorer {
    /// Uses a trained model in place of the shipped one. Only `blend` has one.
    pub fn with_model(self, model: &TextModel) -> Result<Self> {
        self.method.check_model(model, &self.index)?;
        Ok(Self { model: model.clone(), ..self })
    }

    /// Explains only the first `most` words of each text, since the matrix of two long texts has millions of cells.
    /// Scores, parts and clashes are still those of the whole texts.
    pub fn explaining_first_words(self, most: usize) -> Self {
        Self { explained_words: most, ..self }
    }

    /// What to ask of a judgement that is to be explained.
    pub(super) fn evidence(&self) -> Wanted {
        Wanted::Evidence(self.explained_words)
    }

    /// Whether it runs the index's encoder, which takes milliseconds for a text where the rest takes microseconds.
    pub fn runs_encoder(&self) -> bool {
        self.model.runs_encoder()
    }

    /// Loads the segmenter and any encoder now, side by side, which otherwise the first text waits for.
    pub fn warm_up(&self) {
        std::thread::scope(|threads| {
            threads.spawn(|| self.index.warm_up());
            if let Some(encoding) = self.encoding() {
                // A model that cannot be loaded fails again for the first text.
                let _ = encoding.model();
            }
        });
    }

    /// How related `a` and `b` are.
    pub fn score(&self, a: &str, b: &str) -> Result<TextScore> {
        Ok(self.results(&[(a, b)], false, &Progress::default())?.remove(0))
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Result<f64> {
        Ok(self.score_all(&[(a, b)])?[0])
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<TextScore> {
        Ok(self.results(&[(a, b)], true, &Progress::default())?.remove(0))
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
        self.each_pair(pairs, progress, |_, a, b| self.judge(a, b, Wanted::Score).score)
    }

    /// The results for many pairs, computed in parallel, with their evidence if they are to `explain`.
    pub fn results(&self, pairs: &[(&str, &str)], explain: bool, progress: &Progress) -> Result<Vec<TextScore>> {
        let wanted = if explain { self.evidence() } else { Wanted::Parts };
        self.each_pair(pairs, progress, |&(a, b), first, second| {
            let Judgement { score, parts, evidence } = self.judge(first, second, wanted);
            let parts = parts.into_iter().map(|(name, part)| (name, tidy(part))).collect();
            TextScore { a: a.into(), b: b.into(), score, grade: self.grade(score), parts, explanation: evidence }
        })
    }

    /// The score of each of `rows` with each of `columns`, row by row, computed in parallel.
    pub fn matrix(
        &self,
        rows: &[impl AsRef<str> + Sync],
        columns: &[impl AsRef<str> + Sync],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        let all: Vec<&str> = rows.iter().map(AsRef::as_ref).chain(columns.iter().map(AsRef::as_ref)).collect();
        let prepared = self.prepare_all(&all, progress)?;
        let (rows, columns) = prepared.split_at(rows.len());
        let cells = matrix::each_cell(rows, columns, progress, |a, b| self.judge(a, b, Wanted::Score).score)?;
        self.index.check()?;
        Ok(cells)
    }

    /// The grade of a score, from 0 to 3.
    pub fn grade(&self, score: f64) -> u8 {
        self.model.grade(score)
    }

    /// The index's encoder, if it is to be run.
    pub(crate) fn encoding(&self) -> Option<&Encoding> {
        self.index.store().encoding.as_ref().filter(|_| self.runs_encoder())
    }

    /// Reads a text, without running the encoder.
    pub(crate) fn read(&self, text: &str) -> Result<Prepared> {
        Prepared::new(self.index.lexicon(), text, self.method)
    }

    /// Reads texts, and runs the encoder on all of them together.
    pub(crate) fn prepare_all(&self, texts: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Prepared>> {
        if self.encoding().is_some_and(|encoding| !encoding.is_loaded()) {
            self.warm_up();
        }
        let mut prepared = base::on_threads(|| progress.map("Reading texts", texts, |text| self.read(text.as_ref())))?;
        if let Some(encoding) = self.encoding() {
            // The encoder reads the normalised text too, so scripts and spellings of numbers do not matter to it.
            let folded: Vec<&str> = prepared.iter().map(Prepared::folded).collect();
            let vectors = encoding.model()?.encode(&folded, progress)?;
            for (text, vector) in prepared.iter_mut().zip(vectors) {
                text.bag.encoded = Some(Quantised::new(&vector));
            }
        }
        Ok(prepared)
    }

    /// What `finish` makes of each pair, given its two texts as prepared.
    pub(super) fn each_pair<A: AsRef<str> + Sync, B: AsRef<str> + Sync, T: Send>(
        &self,
        pairs: &[(A, B)],
        progress: &Progress,
        finish: impl Fn(&(A, B), &Prepared, &Prepared) -> T + Sync,
    ) -> Result<Vec<T>> {
        let mut results = vec![];
        if self.runs_encoder() {
            for some in pairs.chunks(ENCODED_TOGETHER) {
                let texts: Vec<&str> = some.iter().flat_map(|(a, b)| [a.as_ref(), b.as_ref()]).collect();
                let prepared = self.prepare_all(&texts, progress)?;
                let with_texts: Vec<_> = some.iter().zip(prepared.as_chunks().0).collect();
                results.extend(progress.map("Scoring", &with_texts, |&(pair, [a, b])| Ok(finish(pair, a, b)))?);
            }
        } else {
            results = progress.map("Scoring", pairs, |pair @ (a, b)| {
                Ok(finish(pair, &self.read(a.as_ref())?, &self.read(b.as_ref())?))
            })?;
        }
        self.index.check()?;
        Ok(results)
    }

    pub(crate) fn judge(&self, a: &Prepared, b: &Prepared, wanted: Wanted) -> Judgement {
        // A canonical order, so that ties fall the same way for (a, b) and (b, a), in either script.
        if (a.folded(), a.original()) > (b.folded(), b.original()) {
            let mut judgement = self.judge(b, a, wanted);
            judgement.evidence = judgement.evidence.map(TextEvidence::transposed);
            return judgement;
        }
        let mut judgement = match self.method {
            TextMethod::Quick | TextMethod::Blend => {
                blend::judge(&self.model, &a.bag, &b.bag, self.index.lexicon(), wanted)
            }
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
        self.method.is_mix() && !a.is_empty() && a == b
    }
}
