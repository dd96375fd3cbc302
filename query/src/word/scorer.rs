//! Scores pairs of words by any method.

use base::{Progress, Result};
use rayon::prelude::*;
use serde::Serialize;

use super::blend::{self, Blend, Judgement, WordModel};
use super::{encoded, esa, evidence::WordEvidence, method::WordMethod, profile::Profile, vectors};
use crate::scores::{highest, tidy};
use crate::{Index, ModelMethod, matrix, senses};

/// The encoder is run for so many pairs at a time, which bounds the memory.
const ENCODED_TOGETHER: usize = 4096;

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
    /// The words that the index lacks, and that were pieced together. Their scores are drawn towards unrelated.
    pub guessed: Vec<String>,
    /// The evidence, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<WordEvidence>,
}

/// Scores pairs of words by one method. It borrows nothing, and clones are cheap.
#[derive(Clone)]
pub struct WordScorer {
    pub(super) index: Index,
    pub(super) method: WordMethod,
    pub(super) blend: Blend,
}

/// A word with what the method knows of it: articles, or a profile.
pub(super) struct Word<'a> {
    pub key: String,
    articles: Vec<u32>,
    pub profile: Profile<'a>,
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
        self.result([a, b], &self.prepare_pair(a, b))
    }

    /// The score alone.
    pub fn value(&self, a: &str, b: &str) -> Option<f64> {
        let [first, second] = self.prepare_pair(a, b);
        self.judge(&first, &second).score
    }

    /// The score with its evidence.
    pub fn explain(&self, a: &str, b: &str) -> Result<WordScore> {
        let explained = self.explained([a, b], &self.prepare_pair(a, b))?;
        self.index.check()?;
        Ok(explained)
    }

    /// The scores of many pairs, computed in parallel. A damaged index gives none.
    pub fn score_all(&self, pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)]) -> Vec<Option<f64>> {
        self.values(pairs, &Progress::default()).unwrap_or_else(|_| vec![None; pairs.len()])
    }

    /// The same, for work that can be stopped and that reports a damaged index.
    pub fn values(
        &self,
        pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)],
        progress: &Progress,
    ) -> Result<Vec<Option<f64>>> {
        self.each_pair(pairs, progress, |_, [a, b]| Ok(self.judge(a, b).score))
    }

    /// The results for many pairs, computed in parallel, with their evidence if they are to `explain`.
    pub fn results(&self, pairs: &[(&str, &str)], explain: bool, progress: &Progress) -> Result<Vec<WordScore>> {
        self.each_pair(pairs, progress, |given, words| {
            if explain { self.explained(given, words) } else { Ok(self.result(given, words)) }
        })
    }

    /// The score of each of `rows` with each of `columns`, row by row, computed in parallel. NaN stands for none.
    pub fn matrix(
        &self,
        rows: &[impl AsRef<str> + Sync],
        columns: &[impl AsRef<str> + Sync],
        progress: &Progress,
    ) -> Result<Vec<f64>> {
        let rows = self.prepare_all(rows, progress)?;
        let columns = self.prepare_all(columns, progress)?;
        let cells = matrix::each_cell(&rows, &columns, progress, |a, b| self.judge(a, b).score.unwrap_or(f64::NAN))?;
        self.index.check()?;
        Ok(cells)
    }

    /// Pairs with a word that the encoder must be run for are put off, so that it runs on all of them together.
    fn each_pair<T: Send>(
        &self,
        pairs: &[(impl AsRef<str> + Sync, impl AsRef<str> + Sync)],
        progress: &Progress,
        finish: impl Fn([&str; 2], &[Word; 2]) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut results = progress.map("Scoring", pairs, |(a, b)| {
            let given = [a.as_ref(), b.as_ref()];
            let words = given.map(|word| self.prepare(word));
            let is_ready = !words.iter().any(|word| word.profile.awaits_encoder);
            is_ready.then(|| finish(given, &words)).transpose()
        })?;
        let put_off: Vec<usize> = (0..pairs.len()).filter(|&place| results[place].is_none()).collect();
        for places in put_off.chunks(ENCODED_TOGETHER) {
            let given: Vec<[&str; 2]> =
                places.iter().map(|&place| &pairs[place]).map(|(a, b)| [a.as_ref(), b.as_ref()]).collect();
            let words = self.prepare_all(given.as_flattened(), progress)?;
            for ((&place, given), words) in places.iter().zip(given).zip(words.as_chunks().0) {
                results[place] = Some(finish(given, words)?);
            }
        }
        self.index.check()?;
        Ok(results.into_iter().flatten().collect())
    }

    fn result(&self, given: [&str; 2], words: &[Word; 2]) -> WordScore {
        let [first, second] = words;
        let score = self.judge(first, second).score;
        let those = |are: &dyn Fn(&Word) -> bool| {
            given.iter().zip(words).filter(|(_, word)| are(word)).map(|(&text, _)| text.into()).collect()
        };
        let unknown = those(&|word| score.is_none() && !self.knows(word));
        let guessed = those(&|word| self.method == WordMethod::Blend && word.profile.guess.is_some());
        let [a, b] = given.map(String::from);
        WordScore { a, b, score, unknown, guessed, explanation: None }
    }

    fn explained(&self, given: [&str; 2], words: &[Word; 2]) -> Result<WordScore> {
        let [first, second] = words;
        let judgement = self.judge(first, second);
        let mut evidence = WordEvidence::new(self.index.store(), judgement.senses, &first.profile, &second.profile)?;
        evidence.add_ambiguity(self.index.lexicon(), given)?;
        evidence.signals = self.signals(&judgement).into_iter().map(|(name, signal)| (name, tidy(signal))).collect();
        Ok(WordScore { explanation: Some(evidence), ..self.result(given, words) })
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

    /// A word as the index's tables know it.
    pub(super) fn prepare(&self, word: &str) -> Word<'_> {
        let lexicon = self.index.lexicon();
        let key = lexicon.word_key(word);
        if self.method.compares_articles() {
            let articles = senses::listed(lexicon.store(), lexicon.page_name(word));
            return Word { key, articles, profile: Profile::default() };
        }
        let mut profile = Profile::new(lexicon.vocabulary(), &key);
        profile.awaits_encoder &= self.method == WordMethod::Blend;
        Word { key, articles: vec![], profile }
    }

    /// Adds what only running the encoder can tell of some words.
    pub(super) fn complete(&self, words: &mut [Word], progress: &Progress) -> Result<()> {
        encoded::fill_in(
            self.index.store(),
            words.iter_mut().map(|word| (word.key.as_str(), &mut word.profile)),
            progress,
        )
    }

    fn prepare_pair(&self, a: &str, b: &str) -> [Word<'_>; 2] {
        let mut words = [self.prepare(a), self.prepare(b)];
        // An encoder that fails marks the index as damaged, and there is then no score.
        let _ = self.complete(&mut words, &Progress::default());
        words
    }

    fn prepare_all(&self, given: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Word<'_>>> {
        let mut words: Vec<Word> =
            base::on_threads(|| given.par_iter().map(|word| self.prepare(word.as_ref())).collect());
        self.complete(&mut words, progress)?;
        Ok(words)
    }

    /// Only `blend` backs off to the parts of a word.
    fn knows(&self, Word { articles, profile, .. }: &Word) -> bool {
        match self.method {
            WordMethod::Blend => profile.is_known(),
            WordMethod::Esa => profile.word.is_some() && !profile.concepts.is_empty(),
            WordMethod::Vectors => profile.vector.is_some() && (profile.word.is_some() || !profile.senses.is_empty()),
            _ => !articles.is_empty(),
        }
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
        if !self.knows(a) || !self.knows(b) {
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
