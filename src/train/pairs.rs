//! Training on labelled pairs.

use learn::metrics::spearman;
use query::{TextExamples, WordExamples};

use super::{folds, gain::Gain};
use crate::eval::{self, both};
use crate::files::Pair;
use crate::{Index, Progress, Result, TextMethod, TextModel, WordModel};

/// A user's pairs must outweigh about this many to move the word weights far.
const REGULARISATION: f64 = 5.0;

/// Fits the weights of `blend` for words to labelled pairs.
pub fn word(index: &Index, pairs: &[Pair], progress: &Progress) -> Result<(WordModel, Gain)> {
    folds::check_enough(pairs)?;
    let labels = eval::labels(pairs);
    let folds = folds::of_pairs(pairs);
    let examples = WordExamples::new(index, &both(pairs), &labels)?;
    let default = WordModel::default();
    let fit = |examples: &WordExamples| WordExamples::fit(&[examples], &default, REGULARISATION);
    let without = |fold| Ok(examples.scores(&fit(&examples.chosen(|place| folds[place] != fold))));
    let trained = folds::held_out(&folds, progress, without)?;
    let gain = by_spearman(&examples.scores(&default), &trained, &labels);
    if gain.is_loss() {
        return Ok((default.for_language(index.language()), gain.rejecting()));
    }
    Ok((fit(&examples).for_language(index.language()), gain))
}

/// Fits a model of `blend` for texts, with the thresholds of its grades, to labelled pairs.
pub fn text(index: &Index, pairs: &[Pair], progress: &Progress) -> Result<(TextModel, Gain)> {
    folds::check_enough(pairs)?;
    let labels = eval::labels(pairs);
    let folds = folds::of_pairs(pairs);
    let examples = TextExamples::new(&index.text_scorer(TextMethod::Blend), &both(pairs), &labels, progress)?;
    let default = examples.scores(examples.default_model());
    let without = |fold| Ok(examples.scores(&examples.train(|place| folds[place] != fold)));
    let trained = folds::held_out(&folds, progress, without)?;
    let accuracy = |scores: &[f64]| eval::accuracy(scores, &labels, query::grade);
    let accuracy = accuracy(&default).zip(accuracy(&trained)).map(Into::into);
    let gain = Gain { accuracy, ..by_spearman(&default, &trained, &labels) };
    if gain.is_loss() {
        return Ok((examples.default_model().clone().for_language(index.language()), gain.rejecting()));
    }
    Ok((examples.train(|_| true).for_language(index.language()), gain))
}

fn by_spearman(default: &[f64], trained: &[f64], labels: &[f64]) -> Gain {
    let correlation = |scores| spearman(scores, labels).unwrap_or(0.0);
    Gain::new(labels.len(), "spearman", correlation(default), correlation(trained))
}
