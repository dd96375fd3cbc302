//! Fitted models as files: JSON that names its kind and its format version.

use std::path::Path;

use base::{At, Error, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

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

    /// The content of its file.
    fn to_json(&self) -> String {
        serde_json::to_string(&Envelope { wikirel_model: Self::KIND, format: FORMAT, model: self })
            .expect("a model is plain data")
            + "\n"
    }

    /// Reads the content of a file. The error is the cause of the failure.
    fn from_json(json: &[u8]) -> Result<Self, String> {
        let damaged =
            |cause: &dyn std::fmt::Display| format!("not a wikirel model, or a damaged one ({cause}): train it again");
        let head: Envelope<String, serde::de::IgnoredAny> =
            serde_json::from_slice(json).map_err(|cause| damaged(&cause))?;
        if head.format != FORMAT {
            return Err(format!(
                "the model has format version {}, but this wikirel reads version {FORMAT}",
                head.format
            ));
        } else if head.wikirel_model != Self::KIND {
            return Err(format!("this model is for {:?}, not for {:?}", head.wikirel_model, Self::KIND));
        }
        let whole: Envelope<String, Self> = serde_json::from_slice(json).map_err(|cause| damaged(&cause))?;
        Some(whole.model).filter(Self::is_valid).ok_or_else(|| damaged(&"its numbers do not fit together"))
    }

    /// Reads the file at `path`.
    fn load(path: impl AsRef<Path>) -> Result<Self> {
        use std::io::Read;
        let mut json = vec![];
        std::fs::File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut json)).at(&path)?;
        Self::from_json(&json).map_err(|cause| Error::content(&path, cause))
    }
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
