//! Fits models to users' own labels, and tells by cross-validation whether that was worth it.

use std::hash::{DefaultHasher, Hash, Hasher};

use learn::metrics::{mean, spearman};
use serde::Serialize;

use crate::eval::{self, both};
use crate::files::Pair;
use crate::{Document, Error, Index, Model, Progress, Result, TextModel, WordModel};
use crate::{KeywordMethod, KeywordModel, KeywordOptions, KeywordTraining, Keywords, Learner};

pub(crate) const FOLDS: usize = 5;
const MIN_PAIRS: usize = 10;
/// A user's pairs must outweigh about this many to move the word weights far.
const CAUTION: f64 = 5.0;

/// How a trained model and the default do on examples that the former was not fitted to.
#[derive(Clone, Debug, Serialize)]
pub struct Gain {
    /// How many examples there were.
    pub examples: usize,
    /// Into how many parts they were split.
    pub folds: usize,
    /// The name of the metric.
    pub metric: &'static str,
    /// The metric for the default.
    pub default: f64,
    /// The metric for the trained model.
    pub trained: f64,
    /// Their difference.
    pub gain: f64,
    /// The share of right grades for the default and the trained model, where the labels are grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<[f64; 2]>,
    /// The metric for what was fitted, if that did worse than the default. The trained model is then the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<f64>,
}

impl Gain {
    pub(crate) fn new(examples: usize, metric: &'static str, default: f64, trained: f64) -> Self {
        Self {
            examples,
            folds: FOLDS,
            metric,
            default,
            trained,
            gain: trained - default,
            accuracy: None,
            rejected: None,
        }
    }

    fn is_loss(&self) -> bool {
        self.gain < 0.0 || self.accuracy.is_some_and(|[default, trained]| trained < default)
    }

    /// The figures when the default takes the place of what was fitted.
    fn rejecting(self) -> Self {
        let accuracy = self.accuracy.map(|[default, _]| [default; 2]);
        Self { trained: self.default, gain: 0.0, accuracy, rejected: Some(self.trained), ..self }
    }
}

/// Writes a model to a file, by the rule of [`files::Destination`].
pub fn save<M: Model>(model: &M, path: impl AsRef<std::path::Path>) -> Result<()> {
    use base::At;
    let destination = files::Destination::check(&path, files::OutputKind::Model(M::KIND), &[])?;
    destination.write(|out| out.write_all(model.to_json().as_bytes()).at(&path))
}

/// The labels, and the fold of each pair. Pairs with the same first text share a fold, so that a
/// query which was seen in training does not flatter the result.
fn split(pairs: &[Pair]) -> Result<(Vec<f64>, Vec<usize>)> {
    if pairs.len() < MIN_PAIRS || pairs.iter().all(|pair| pair.label == pairs[0].label) {
        return Err(Error::Invalid(format!("training needs at least {MIN_PAIRS} pairs, and scores that differ")));
    }
    let fold = |text: &dyn Fn(&Pair) -> (&str, &str)| -> Vec<usize> {
        let hash = |pair| {
            let mut hasher = DefaultHasher::new();
            text(pair).hash(&mut hasher);
            hasher.finish() as usize % FOLDS
        };
        pairs.iter().map(hash).collect()
    };
    let by_first = fold(&|pair| (&pair.a, ""));
    let is_lopsided = (0..FOLDS).any(|fold| 2 * by_first.iter().filter(|&&own| own == fold).count() > pairs.len());
    Ok((
        pairs.iter().map(|pair| pair.label).collect(),
        if is_lopsided { fold(&|pair| (&pair.a, &pair.b)) } else { by_first },
    ))
}

/// Each example's score from the model that `scores` fits without that example's fold.
fn held_out(folds: &[usize], progress: &Progress, scores: impl Fn(usize) -> Vec<f64>) -> Result<Vec<f64>> {
    let stage = progress.stage("Cross-validating", FOLDS)?;
    let by_fold = (0..FOLDS).map(|fold| Ok((scores(fold), stage.advance(1)?).0)).collect::<Result<Vec<_>>>()?;
    Ok(folds.iter().enumerate().map(|(at, &fold)| by_fold[fold][at]).collect())
}

fn gain(default: &[f64], trained: &[f64], labels: &[f64]) -> Gain {
    Gain::new(
        labels.len(),
        "spearman",
        spearman(default, labels).unwrap_or(0.0),
        spearman(trained, labels).unwrap_or(0.0),
    )
}

/// Fits the weights of `blend` for words to labelled pairs.
pub fn word(index: &Index, pairs: &[Pair], progress: &Progress) -> Result<(WordModel, Gain)> {
    let ((labels, folds), default) = (split(pairs)?, WordModel::default());
    let examples = index.word_examples(&both(pairs), &labels);
    let without = |fold| default.refit(&[&examples.chosen(|at| folds[at] != fold)], CAUTION).scores(&examples);
    let gain = gain(&default.scores(&examples), &held_out(&folds, progress, without)?, &labels);
    let (model, gain) =
        if gain.is_loss() { (default, gain.rejecting()) } else { (default.refit(&[&examples], CAUTION), gain) };
    Ok((model.for_language(index.language()), gain))
}

/// Fits a model of `blend` for texts, with the thresholds of its grades, to labelled pairs.
pub fn text(index: &Index, pairs: &[Pair], progress: &Progress) -> Result<(TextModel, Gain)> {
    let (labels, folds) = split(pairs)?;
    let examples = index.text_examples(&both(pairs), &labels)?;
    let default = TextModel::default().scores(&examples);
    let trained =
        held_out(&folds, progress, |fold| TextModel::train(&examples, |at| folds[at] != fold).scores(&examples))?;
    let accuracy = |scores: &[f64]| {
        mean(scores.iter().zip(&labels).map(|(&score, &label)| f64::from(f64::from(query::grade(score)) == label)))
    };
    let accuracy = query::are_grades(&labels).then(|| [accuracy(&default), accuracy(&trained)]);
    let gain = Gain { accuracy, ..gain(&default, &trained, &labels) };
    let (model, gain) = if gain.is_loss() {
        (TextModel::default(), gain.rejecting())
    } else {
        (TextModel::train(&examples, |_| true), gain)
    };
    Ok((model.for_language(index.language()), gain))
}

/// Fits a model for keywords: `blend`, or with a `learner` the method `boosted`, or without documents only `kl`.
/// Pairs whose label is in the upper half of its range count as similar. Without documents there is no gain to report.
pub fn keywords(
    index: &Index,
    documents: &[Document],
    pairs: &[Pair],
    learner: Option<Learner>,
    progress: &Progress,
) -> Result<(KeywordModel, Option<Gain>)> {
    let labels = if pairs.is_empty() && !documents.is_empty() { vec![] } else { split(pairs)?.0 };
    let middle =
        (labels.iter().copied().fold(f64::MAX, f64::min) + labels.iter().copied().fold(f64::MIN, f64::max)) / 2.0;
    let pairs: Vec<(&str, &str, bool)> = pairs.iter().map(|pair| (&*pair.a, &*pair.b, pair.label > middle)).collect();
    if documents.is_empty() {
        return Ok((KeywordModel::fit(index, KeywordTraining { pairs: &pairs, ..Default::default() })?, None));
    } else if documents.len() < MIN_PAIRS {
        return Err(Error::Invalid(format!("training needs at least {MIN_PAIRS} documents")));
    }
    let fit = |documents: &[Document]| {
        KeywordModel::fit(index, KeywordTraining { documents, pairs: &pairs, learner, blend: learner.is_none() })
    };
    let method = if learner.is_some() { KeywordMethod::Boosted } else { KeywordMethod::Blend };
    let options = KeywordOptions { method, top: eval::keywords_needed(documents, 5)?, ..Default::default() };
    let (stage, mut held_out) = (progress.stage("Cross-validating", FOLDS)?, vec![]);
    for fold in 0..FOLDS {
        let others: Vec<Document> = documents
            .iter()
            .enumerate()
            .filter(|(at, _)| at % FOLDS != fold)
            .map(|(_, document)| document.clone())
            .collect();
        held_out.push(crate::keywords(
            index,
            documents,
            &KeywordOptions { model: Some(&fit(&others)?), ..options.clone() },
        )?);
        stage.advance(1)?;
    }
    let trained: Vec<Keywords> = (0..documents.len()).map(|at| held_out[at % FOLDS][at].clone()).collect();
    let [default, trained] = [crate::keywords(index, documents, &options)?, trained]
        .map(|found| eval::keyword_agreement(index, documents, &found, 5));
    let gain = match learner {
        Some(_) => Gain::new(documents.len(), "precision_at_5", default.precision_at_n, trained.precision_at_n),
        None => Gain::new(documents.len(), "f1_at_5", default.f1_at_5, trained.f1_at_5),
    };
    let model = fit(documents)?;
    Ok(if gain.is_loss() { (model.leaving_to_default(method), Some(gain.rejecting())) } else { (model, Some(gain)) })
}
