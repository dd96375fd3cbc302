//! Scores pairs of words by any method.

use base::{Progress, Result};
use rayon::prelude::*;
use serde::Serialize;

use super::blend::{self, Blend, Judgement, WordModel};
use super::{esa, evidence::WordEvidence, method::WordMethod, profile::Profile, vectors};
use crate::scores::{highest, tidy};
use crate::{Index, ModelMethod, matrix, senses};

/// How related two words are.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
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

/// Scores pairs of words by one method. It borrows nothing, and clones are cheap.
#[derive(Clone)]
pub struct WordScorer {
    pub(super) index: Index,
    pub(super) method: WordMethod,
    blend: Blend,
}

/// A word with what the method knows of it: articles, or a profile.
pub(super) struct Word<'a> {
    pub key: String,
    articles: Vec<u32>,
    pub profile: Profile<'a>,
    is_known: bool,
}

impl ModelMethod for WordMethod {
    type Model = WordModel;
}

impl Index {
    /// A scorer for pairs of words. It fails if the method needs more than this index holds.
    pub fn word_scorer(&self, method: WordMethod) -> Result<WordScorer> {
        if method.needs_full_index() {
            self.store().require_words(&format!("the method {method}"))?;
        }
        Ok(WordScorer { index: self.clone(), method, blend: Blend::new(self.store(), WordModel::default()) })
    }
}

impl WordScorer {
    /// Uses a trained model in place of the shipped one. Only `blend` has one.
    pub fn with_model(self, model: &WordModel) -> Result<Self> {
        self.method.check_model(model, &self.index)?;
        Ok(Self { blend: Blend::new(self.index.store(), model.clone()), ..self })
    }

    /// How related `a` and `b` are.
    pub fn score(&self, a: &str, b: &str) -> WordScore {
        let words = [self.prepare(a), self.prepare(b)];
        let [first, second] = &words;
        result([a, b], &words, self.judge(first, second).score)
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Option<f64> {
        self.judge(&self.prepare(a), &self.prepare(b)).score
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Vec<Option<f64>> {
        pairs.par_iter().map(|(a, b)| self.value(a.as_ref(), b.as_ref())).collect()
    }

    /// The same, for work that can be stopped and that reports a damaged index.
    pub fn values(
        &self,
        pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)],
        progress: &Progress,
    ) -> Result<Vec<Option<f64>>> {
        let scores = progress.map("Scoring", pairs, |(a, b)| Ok(self.value(a.as_ref(), b.as_ref())))?;
        self.index.check()?;
        Ok(scores)
    }

    /// The results for many pairs, computed in parallel, with their evidence if they are to `explain`.
    pub fn results(&self, pairs: &[(&str, &str)], explain: bool, progress: &Progress) -> Result<Vec<WordScore>> {
        let result = |&(a, b): &(&str, &str)| if explain { self.explain(a, b) } else { Ok(self.score(a, b)) };
        let results = progress.map("Scoring", pairs, result)?;
        self.index.check()?;
        Ok(results)
    }

    /// The score of each of `rows` with each of `columns`, row by row, computed in parallel. NaN stands for none.
    pub fn matrix(
        &self,
        rows: &[impl AsRef<str> + Sync],
        columns: &[impl AsRef<str> + Sync],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        let rows: Vec<Word> = rows.par_iter().map(|word| self.prepare(word.as_ref())).collect();
        let columns: Vec<Word> = columns.par_iter().map(|word| self.prepare(word.as_ref())).collect();
        let cells = matrix::each_cell(&rows, &columns, progress, |a, b| self.judge(a, b).score.unwrap_or(f64::NAN))?;
        self.index.check()?;
        Ok(cells)
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<WordScore> {
        let words = [self.prepare(a), self.prepare(b)];
        let [first, second] = &words;
        let judgement = self.judge(first, second);
        let mut evidence = WordEvidence::new(self.index.store(), judgement.senses, &first.profile, &second.profile)?;
        evidence.signals = self.signals(&judgement).into_iter().map(|(name, signal)| (name, tidy(signal))).collect();
        self.index.check()?;
        Ok(WordScore { explanation: Some(evidence), ..result([a, b], &words, judgement.score) })
    }

    /// What a score was made of.
    fn signals(&self, judgement: &Judgement) -> Vec<(&'static str, f64)> {
        let Some(score) = judgement.score else { return vec![] };
        if self.method == WordMethod::Blend {
            return blend::signal_names()
                .zip(judgement.values)
                .filter_map(|(name, value)| Some((name, value?)))
                .collect();
        }
        if !self.method.compares_articles() {
            return vec![(self.method.into(), score)];
        }
        let [Some(a), Some(b)] = judgement.senses else { return vec![] };
        let of_part = |part: WordMethod| (part.into(), part.between(self.index.store(), &[a], &[b])[0]);
        self.method.parts().into_iter().map(of_part).collect()
    }

    pub(super) fn prepare(&self, word: &str) -> Word<'_> {
        let key = self.index.store().key(word);
        if self.method.compares_articles() {
            let articles = senses::listed(self.index.store(), word);
            return Word { key, is_known: !articles.is_empty(), articles, profile: Profile::default() };
        }
        let profile = Profile::new(self.index.lexicon().vocabulary(), &key);
        // Only `blend` backs off to the parts of a word.
        let is_known = match self.method {
            WordMethod::Esa => profile.word.is_some() && !profile.concepts.is_empty(),
            WordMethod::Vectors => profile.vector.is_some() && (profile.word.is_some() || !profile.senses.is_empty()),
            _ => profile.is_known(),
        };
        Word { key, articles: vec![], profile, is_known }
    }

    pub(super) fn judge(&self, a: &Word, b: &Word) -> Judgement {
        // A canonical order, so that ties and rounding fall the same way for (a, b) and (b, a).
        if (&a.key, &a.articles) > (&b.key, &b.articles) {
            let mut judgement = self.judge(b, a);
            judgement.senses.reverse();
            return judgement;
        }
        let mut judgement = self.by_method(a, b);
        // 后 and 後 fold alike, but stay two pages.
        let is_same_word =
            a.key == b.key && !a.key.is_empty() && (a.articles == b.articles || judgement.score.is_none());
        judgement.score = if is_same_word { Some(1.0) } else { judgement.score.map(tidy) };
        if self.index.check().is_err() {
            judgement.score = None;
        }
        judgement
    }

    fn by_method(&self, a: &Word, b: &Word) -> Judgement {
        let store = self.index.store();
        if self.method == WordMethod::Blend {
            return self.blend.judge(store, &a.profile, &b.profile);
        }
        let mut judgement =
            Judgement { senses: [a, b].map(|word| word.articles.first().copied()), ..Judgement::default() };
        if !a.is_known || !b.is_known {
            return judgement;
        }
        if a.profile.shared_synonym(&b.profile).is_some() {
            judgement.score = Some(1.0);
        } else if self.method == WordMethod::Esa {
            judgement.score = esa::cosine(&a.profile.concepts, &b.profile.concepts);
        } else if self.method == WordMethod::Vectors {
            judgement.score = vectors::cosine(&a.profile.vector, &b.profile.vector);
        } else if let Some((cell, score)) = highest(self.method.between(store, &a.articles, &b.articles)) {
            let columns = b.articles.len();
            judgement.score = Some(score);
            judgement.senses = [Some(a.articles[cell / columns]), Some(b.articles[cell % columns])];
        }
        judgement
    }
}

fn result(given: [&str; 2], words: &[Word; 2], score: Option<f64>) -> WordScore {
    let unknown = given.iter().zip(words).filter(|(_, word)| score.is_none() && !word.is_known);
    let unknown = unknown.map(|(&text, _)| text.into()).collect();
    let [a, b] = given.map(String::from);
    WordScore { a, b, score, unknown, explanation: None }
}
