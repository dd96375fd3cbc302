//! Relatedness of two words or phrases.

mod ancestors;
mod blend;
mod category;
mod esa;
mod evidence;
mod links;
mod meaning;
mod method;
mod profile;
mod related;
mod shared;
mod wlm;

use base::{Progress, Result};
use rayon::prelude::*;
use serde::Serialize;

use crate::{Index, Model, highest, tidy};
use blend::{Blend, Blended, Signals};
pub use blend::{SIGNALS as WORD_SIGNALS, WordExamples, WordModel};
pub use evidence::{SharedLink, WordEvidence};
pub use method::WordMethod;
use profile::Profile;
pub use related::Related;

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

/// Scores pairs of words by one method.
#[derive(Clone)]
pub struct WordScorer<'a> {
    index: &'a Index,
    method: WordMethod,
    blend: Blend,
}

/// A word with what the method knows of it: articles, or a profile.
struct Word<'a> {
    key: String,
    articles: Vec<u32>,
    profile: Profile<'a>,
    is_known: bool,
}

impl Index {
    /// A scorer for pairs of words. It fails if the method needs more than this index holds.
    pub fn word_scorer(&self, method: WordMethod) -> Result<WordScorer<'_>> {
        if method.needs_full_index() {
            self.words(&format!("the method {method}"))?;
        }
        Ok(WordScorer { index: self, method, blend: Blend::new(self, WordModel::default()) })
    }
}

/// The pairs of articles in the `a` × `b` matrix, row by row.
fn cells<'a>(a: &'a [u32], b: &'a [u32]) -> impl Iterator<Item = (u32, u32)> + 'a {
    a.iter().flat_map(move |&a| b.iter().map(move |&b| (a, b)))
}

impl<'a> WordScorer<'a> {
    /// Uses a trained model in place of the shipped one. Only `blend` has one.
    pub fn with_model(self, model: &WordModel) -> Result<Self> {
        crate::takes_model(self.method, WordMethod::Blend)?;
        model.check_language(self.index)?;
        Ok(Self { blend: Blend::new(self.index, model.clone()), ..self })
    }

    /// How related `a` and `b` are.
    pub fn score(&self, a: &str, b: &str) -> WordScore {
        let words = [self.prepare(a), self.prepare(b)];
        result([a, b], &words, self.judge(&words[0], &words[1]).score)
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Option<f64> {
        self.judge(&self.prepare(a), &self.prepare(b)).score
    }

    /// The scores of many pairs, computed in parallel.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Vec<Option<f64>> {
        pairs.par_iter().map(|(a, b)| self.value(a.as_ref(), b.as_ref())).collect()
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
        let cells = crate::each_cell(&rows, &columns, progress, |a, b| self.judge(a, b).score.unwrap_or(f64::NAN))?;
        self.index.check().map(|()| cells)
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<WordScore> {
        let words = [self.prepare(a), self.prepare(b)];
        let Blended { score, signals, senses } = self.judge(&words[0], &words[1]);
        let mut evidence = WordEvidence::new(self.index, senses, [&words[0].profile, &words[1].profile])?;
        let of_articles = |method: WordMethod| {
            Some((method.into(), method.between(&self.index.store, &[senses[0]?], &[senses[1]?])[0]))
        };
        let signals: Vec<(&str, f64)> = match self.method {
            WordMethod::Blend => {
                WORD_SIGNALS.into_iter().zip(signals).filter_map(|(name, signal)| Some((name, signal?))).collect()
            }
            method if method.is_of_articles() => method.parts().into_iter().filter_map(of_articles).collect(),
            method => score.map(|score| (method.into(), score)).into_iter().collect(),
        };
        evidence.signals =
            signals.into_iter().filter(|_| score.is_some()).map(|(name, signal)| (name, tidy(signal))).collect();
        self.index.check()?;
        Ok(WordScore { explanation: Some(evidence), ..result([a, b], &words, score) })
    }

    fn prepare(&self, word: &str) -> Word<'a> {
        let (key, of_articles) = (self.index.key(word), self.method.is_of_articles());
        let articles = if of_articles { self.index.senses(word) } else { vec![] };
        let profile = if of_articles { Profile::default() } else { self.index.profile(&key) };
        // Only `blend` backs off to the parts of a word.
        let is_known = match self.method {
            WordMethod::Blend => profile.is_known(),
            WordMethod::Esa => profile.is_listed && !profile.concepts.is_empty(),
            WordMethod::Vectors => profile.vector.is_some() && (profile.is_listed || !profile.senses.is_empty()),
            _ => !articles.is_empty(),
        };
        Word { key, articles, profile, is_known }
    }

    fn judge(&self, a: &Word, b: &Word) -> Blended {
        // A canonical order, so that ties and rounding fall the same way for (a, b) and (b, a).
        if (&a.key, &a.articles) > (&b.key, &b.articles) {
            let found = self.judge(b, a);
            return Blended { senses: [found.senses[1], found.senses[0]], ..found };
        }
        let (x, y) = (&a.profile, &b.profile);
        let mut found = Blended {
            score: None,
            signals: Signals::default(),
            senses: [a, b].map(|word| word.articles.first().copied()),
        };
        match self.method {
            WordMethod::Blend => found = self.blend.judge(self.index, x, y),
            _ if !(a.is_known && b.is_known) => {}
            WordMethod::Esa | WordMethod::Vectors if x.synonym.is_some() && x.synonym == y.synonym => {
                found.score = Some(1.0)
            }
            WordMethod::Esa => found.score = esa::cosine(&x.concepts, &y.concepts),
            WordMethod::Vectors => {
                found.score = x.vector.as_ref().zip(y.vector.as_ref()).map(|(x, y)| x.cosine(y).into())
            }
            method => {
                if let Some((cell, score)) = highest(method.between(&self.index.store, &a.articles, &b.articles)) {
                    (found.score, found.senses) = (
                        Some(score),
                        [Some(a.articles[cell / b.articles.len()]), Some(b.articles[cell % b.articles.len()])],
                    );
                }
            }
        }
        if self.index.check().is_err() {
            found.score = None;
        }
        // 后 and 後 fold alike, but stay two pages.
        let equal = a.key == b.key && !a.key.is_empty() && (a.articles == b.articles || found.score.is_none());
        Blended { score: if equal { Some(1.0) } else { found.score.map(tidy) }, ..found }
    }
}

fn result(given: [&str; 2], words: &[Word; 2], score: Option<f64>) -> WordScore {
    let unknown = given
        .iter()
        .zip(words)
        .filter(|(_, word)| score.is_none() && !word.is_known)
        .map(|(&text, _)| text.into())
        .collect();
    WordScore { a: given[0].into(), b: given[1].into(), score, unknown, explanation: None }
}
