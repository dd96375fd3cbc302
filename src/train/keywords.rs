//! Training on documents with keywords.

use super::folds::{self, FOLDS, MIN_EXAMPLES};
use super::gain::Gain;
use crate::files::Pair;
use crate::{Document, Error, Index, Progress, Result, eval};
use crate::{KeywordMethod, KeywordModel, KeywordOptions, KeywordTraining, Learner};

/// The gain is measured on so many keywords of each document.
const JUDGED: usize = 5;

/// Fits a model for keywords: `blend`, or with a `learner` the method `boosted`, or without documents only `kl`.
/// Pairs whose label is in the upper half of its range count as similar. Without documents there is no gain to report.
pub fn keywords(
    index: &Index,
    documents: &[Document],
    pairs: &[Pair],
    learner: Option<Learner>,
    progress: &Progress,
) -> Result<(KeywordModel, Option<Gain>)> {
    if documents.is_empty() || !pairs.is_empty() {
        folds::check_enough(pairs)?;
    }
    let pairs = similar_or_not(pairs);
    let fit = |documents: &[Document]| {
        let mut training = KeywordTraining::default();
        training.pairs = &pairs;
        if !documents.is_empty() {
            training.documents = documents;
            training.learner = learner;
            training.blend = learner.is_none();
        }
        KeywordModel::fit(index, training)
    };
    if documents.is_empty() {
        return Ok((fit(&[])?, None));
    }
    let method = if learner.is_some() { KeywordMethod::Boosted } else { KeywordMethod::Blend };
    let gain = cross_validate(index, documents, method, fit, progress)?;
    let model = fit(documents)?;
    Ok(if gain.is_loss() { (model.leaving_to_default(method), Some(gain.rejecting())) } else { (model, Some(gain)) })
}

fn similar_or_not(pairs: &[Pair]) -> Vec<(&str, &str, bool)> {
    let lowest = pairs.iter().map(|pair| pair.label).fold(f64::MAX, f64::min);
    let highest = pairs.iter().map(|pair| pair.label).fold(f64::MIN, f64::max);
    pairs.iter().map(|pair| (&*pair.a, &*pair.b, pair.label > lowest.midpoint(highest))).collect()
}

fn cross_validate(
    index: &Index,
    documents: &[Document],
    method: KeywordMethod,
    fit: impl Fn(&[Document]) -> Result<KeywordModel>,
    progress: &Progress,
) -> Result<Gain> {
    if documents.len() < MIN_EXAMPLES {
        return Err(Error::TooFewExamples { needed: MIN_EXAMPLES, what: "documents to train on" });
    }
    let top = eval::keywords_needed(documents, JUDGED)?;
    let find = |model: Option<KeywordModel>| {
        let mut options = KeywordOptions::default();
        options.method = method;
        options.top = top;
        options.model = model;
        crate::keywords(index, documents, &options)
    };
    let folds: Vec<usize> = (0..documents.len()).map(|place| place % FOLDS).collect();
    let without = |fold| {
        let others = documents.iter().zip(&folds).filter(|&(_, &own)| own != fold);
        let others: Vec<Document> = others.map(|(document, _)| document.clone()).collect();
        find(Some(fit(&others)?))
    };
    let trained = eval::keyword_agreement(index, documents, &folds::held_out(&folds, progress, without)?, JUDGED);
    let default = eval::keyword_agreement(index, documents, &find(None)?, JUDGED);
    Ok(match method {
        KeywordMethod::Boosted => {
            Gain::new(documents.len(), "precision_at_5", default.precision_at_n, trained.precision_at_n)
        }
        _ => Gain::new(documents.len(), "f1_at_5", default.f1_at_5, trained.f1_at_5),
    })
}
