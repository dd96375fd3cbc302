//! The fitted parts of the keyword methods.

use std::sync::LazyLock;

use base::{Error, Result};
use query::{Index, Model};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use text::Language;

use super::boosted::{self, Classifier, Learner};
use super::kl::{self, Kl};
use super::{KeywordMethod, blend::Ranker, collection::Collection, features::Candidates};
use crate::analysis::{Analysis, plain};
use crate::{Document, StopWords};

/// A model for `kl` and, if it was fitted to keywords, for `boosted` or `blend`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeywordModel {
    pub(super) language: Language,
    pub(super) kl: Kl,
    pub(super) boosted: Option<Classifier>,
    pub(super) blend: Option<Ranker>,
    /// A method that it leaves to the shipped model, since that did better on the user's documents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) left_to_default: Option<KeywordMethod>,
}

impl Model for KeywordModel {
    const KIND: &str = "keywords";

    fn language(&self) -> Option<Language> {
        Some(self.language)
    }

    fn is_valid(&self) -> bool {
        self.boosted.as_ref().is_none_or(Classifier::is_valid) && self.blend.as_ref().is_none_or(Ranker::is_valid)
    }
}

/// What to fit a [`KeywordModel`] to.
#[derive(Clone, Copy, Default)]
pub struct KeywordTraining<'a> {
    /// Documents with people's keywords. Without them, only `kl` is fitted.
    pub documents: &'a [Document],
    /// Texts that are similar or not, for `kl`. Without them, the halves of the documents stand in.
    pub pairs: &'a [(&'a str, &'a str, bool)],
    /// Fit `boosted`, with this learner.
    pub learner: Option<Learner>,
    /// Fit `blend`.
    pub blend: bool,
}

impl KeywordModel {
    /// The model that ships with wikirel for a language.
    pub fn shipped(language: Language) -> &'static Self {
        fn load(json: &[u8]) -> KeywordModel {
            KeywordModel::from_json(json).expect("the shipped model is valid")
        }
        static CHINESE: LazyLock<KeywordModel> = LazyLock::new(|| load(include_bytes!("../../data/keywords-zh.json")));
        static ENGLISH: LazyLock<KeywordModel> = LazyLock::new(|| load(include_bytes!("../../data/keywords-en.json")));
        if language == Language::Chinese { &CHINESE } else { &ENGLISH }
    }

    /// Whether it was fitted for `method`.
    pub fn serves(&self, method: KeywordMethod) -> bool {
        method == KeywordMethod::Kl
            || self.left_to_default == Some(method)
            || method == KeywordMethod::Blend && self.blend.is_some()
            || method == KeywordMethod::Boosted && self.boosted.is_some()
    }

    /// The best method that it was fitted for.
    pub fn main_method(&self) -> KeywordMethod {
        [KeywordMethod::Blend, KeywordMethod::Boosted]
            .into_iter()
            .find(|&method| self.serves(method))
            .unwrap_or(KeywordMethod::Kl)
    }

    /// The same weights for `kl`, with `method` answering exactly as it does without a model.
    pub fn leaving_to_default(self, method: KeywordMethod) -> Self {
        Self { boosted: None, blend: None, left_to_default: Some(method), ..self }
    }

    /// Fits a model in the language of `index`.
    pub fn fit(index: &Index, KeywordTraining { documents, pairs, learner, blend }: KeywordTraining) -> Result<Self> {
        let no_stop_words = StopWords::default();
        let analyses = documents
            .par_iter()
            .map(|document| Analysis::new(index, document, &no_stop_words))
            .collect::<Result<Vec<_>>>()?;
        let terms = |text: &str| {
            Analysis::new(index, &Document::numbered([text])[0], &no_stop_words)
                .map(|found| kl::terms(&found, 0..found.tokens.len()))
        };
        let kl = Kl::fit(&match pairs {
            [] => kl::pairs_of_halves(&analyses),
            _ => pairs.par_iter().map(|&(a, b, similar)| Ok((terms(a)?, terms(b)?, similar))).collect::<Result<_>>()?,
        });
        let labels = |at: usize, runs: &mut dyn Iterator<Item = std::ops::Range<usize>>| -> Vec<f64> {
            let gold: Vec<String> = documents[at].keywords.iter().map(|keyword| plain(&index.fold(keyword))).collect();
            runs.map(|run| f64::from(gold.contains(&plain(analyses[at].text(run))))).collect()
        };
        let check = |right: f64| match right >= 5.0 {
            true => Ok(()),
            false => Err(Error::Invalid(
                "hardly any of the keywords stands in its document as a word or phrase, so there is nothing to learn"
                    .into(),
            )),
        };
        let fit_boosted = |learner| {
            let (collection, mut rows, mut all) = (Collection::new(index, &analyses), vec![], vec![]);
            for (at, document) in analyses.iter().enumerate() {
                let (words, own) = boosted::candidates(document, &collection, &kl);
                rows.extend(own);
                all.extend(labels(at, &mut words.into_iter().map(|word| word.run)));
            }
            check(all.iter().sum()).and_then(|()| Classifier::fit(&rows, &all, learner))
        };
        let fit_blend = || {
            let example = |(at, document)| {
                let candidates = Candidates::new(document, &kl);
                let labels = labels(at, &mut candidates.runs.iter().cloned());
                (candidates, labels)
            };
            let examples: Vec<_> = analyses.par_iter().enumerate().map(example).collect();
            check(examples.iter().flat_map(|(_, labels)| labels).sum()).and_then(|()| Ranker::fit(&examples))
        };
        Ok(Self {
            language: index.language(),
            boosted: learner.map(fit_boosted).transpose()?,
            blend: blend.then(fit_blend).transpose()?,
            left_to_default: None,
            kl,
        })
    }
}
