//! Fitted models as files: JSON that names its kind and its format version.

use std::{io::Read, path::Path};

use base::{At, Error, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned, de::IgnoredAny};
use text::Language;

use crate::Index;

/// The version of the model format that this program writes and reads.
const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Envelope<Kind, Body> {
    wikirel_model: Kind,
    format: u32,
    model: Body,
}

/// Something that `wikirel train` fits.
pub trait Model: Serialize + DeserializeOwned {
    /// What it scores: `word`, `text` or `keywords`.
    const KIND: &str;

    /// Whether its numbers fit together, so that using it cannot fail.
    fn is_valid(&self) -> bool;

    /// The language of the index that it was trained with. The shipped weights for words and texts suit any.
    fn language(&self) -> Option<Language>;

    /// Fails if it was trained for another language than that of `index`.
    fn check_language(&self, index: &Index) -> Result<()> {
        match self.language() {
            Some(own) if own != index.language() => Err(Error::Invalid(format!(
                "the model is for {}, but the index is for {}",
                own.code(),
                index.language().code()
            ))),
            _ => Ok(()),
        }
    }

    /// The content of its file.
    fn to_json(&self) -> String {
        serde_json::to_string(&Envelope { wikirel_model: Self::KIND, format: FORMAT, model: self })
            .expect("a model is plain data")
            + "\n"
    }

    /// Reads the content of a file. The error is the cause of the failure.
    fn from_json(json: &[u8]) -> Result<Self, String> {
        let head: Envelope<String, IgnoredAny> = serde_json::from_slice(json).map_err(damaged)?;
        if head.format != FORMAT {
            return Err(format!(
                "the model has format version {}, but this wikirel reads version {FORMAT}",
                head.format
            ));
        } else if head.wikirel_model != Self::KIND {
            return Err(format!("this model is for {:?}, not for {:?}", head.wikirel_model, Self::KIND));
        }
        let whole: Envelope<String, Self> = serde_json::from_slice(json).map_err(damaged)?;
        Some(whole.model).filter(Self::is_valid).ok_or_else(|| damaged("its numbers do not fit together"))
    }

    /// Reads the file at `path`.
    fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_json(&read(path.as_ref())?).map_err(|cause| Error::content(&path, cause))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut json = vec![];
    std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut json)).at(path).map(|_| json)
}

fn damaged(cause: impl std::fmt::Display) -> String {
    format!("not a wikirel model, or a damaged one ({cause}): train it again")
}

/// The [`Model::KIND`] of the model in a file.
pub fn model_kind(path: &Path) -> Result<String> {
    let head: Envelope<String, IgnoredAny> =
        serde_json::from_slice(&read(path)?).map_err(|cause| Error::content(path, damaged(cause)))?;
    Ok(head.wikirel_model)
}

/// Whether all `weights` are of a size whose sums stay finite.
pub fn are_moderate<'a>(weights: impl IntoIterator<Item = &'a f64>) -> bool {
    weights.into_iter().all(|weight| weight.abs() < 1e6)
}

/// Labels scaled to lie between 0 and 1. They must not all be the same.
pub(crate) fn unit_labels(labels: &[f64]) -> Vec<f64> {
    let (low, high) = labels.iter().fold((f64::MAX, f64::MIN), |(low, high), &label| (low.min(label), high.max(label)));
    labels.iter().map(|label| (label / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0).max(f64::MIN_POSITIVE)).collect()
}

/// How badly `scores` fit labels from 0 to 1. Sets differ in what their scales mean, so the order
/// counts most, and the distance only spreads the scores over their range.
pub(crate) fn misfit(scores: &[f64], labels: &[f64]) -> f64 {
    let distance = learn::metrics::mean(scores.iter().zip(labels).map(|(score, label)| (score - label).powi(2)));
    1.0 - learn::metrics::spearman(scores, labels).unwrap_or(0.0) + 0.3 * distance
}
