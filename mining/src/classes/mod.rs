//! Sorts documents under labels that the user only names or describes.
//!
//! Each of the `labels` becomes a vector, and a document goes to the nearest. In a collection, `adapting` does better.

mod adapting;
mod labels;

use base::{Error, Progress, Result};
use learn::dense;
use query::{Index, reading::Lexicon};
use serde::{Serialize, Serializer};
use text::Document;

use crate::StopWords;
use crate::space::bags::{Bags, Ranks};
use crate::space::{Shares, Space, pooled_vectors};
pub use labels::{Label, MAX_LABELS};

/// The most documents times labels, which bounds the memory and the size of the answer.
const MAX_SCORES: usize = 50_000_000;
/// Fewer documents than this say too little of their classes.
const LEAST_TO_ADAPT: usize = 30;
/// How sharply the cosines of a lone document become its scores.
const COSINE_SHARPNESS: f32 = 20.0;
/// Scores are rounded to six decimals.
const ROUNDING: f64 = 1e6;

/// How to classify.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ClassOptions {
    /// Judge each document by itself, so that its label does not depend on the others.
    pub alone: bool,
    /// The user's stop words.
    pub stop_words: StopWords,
    /// Where the steps are reported.
    pub progress: Progress,
}

/// The class of a document.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Classified {
    /// The document's id.
    pub id: serde_json::Value,
    /// The name of the label with the highest score. `None` for a document without a word that tells anything.
    pub label: Option<String>,
    /// The name of each label with its share of the document, in the order of the labels. They sum to 1.
    #[serde(serialize_with = "as_object")]
    #[schemars(with = "std::collections::BTreeMap<String, f64>")]
    pub scores: Vec<(String, f64)>,
}

fn as_object<S: Serializer>(scores: &[(String, f64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(scores.iter().map(|(name, score)| (name, score)))
}

/// The class of each document, in order.
pub fn classify(
    index: &Index,
    documents: &[Document],
    labels: &[Label],
    options: &ClassOptions,
) -> Result<Vec<Classified>> {
    let label_vectors = labels::vectors(index, labels)?;
    if documents.len() * labels.len() > MAX_SCORES {
        let what = "the number of documents times that of labels".into();
        return Err(Error::TooLarge { what, limit: MAX_SCORES, unit: "scores" });
    }
    let bags = Bags::new(index, documents, Ranks::None, &options.stop_words, &options.progress)?;
    let pooled = pooled_vectors(Lexicon::of(index).dimensions(), &bags);
    let with_labels =
        |vector: &Vec<f32>| label_vectors.iter().map(|label| dense::dot(vector, label)).collect::<Vec<_>>();
    let cosines = Shares { groups: labels.len(), values: pooled.iter().flat_map(with_labels).collect() };
    let shares = if options.alone || bags.distinct() < LEAST_TO_ADAPT {
        cosines.softened(COSINE_SHARPNESS)
    } else {
        let stage = options.progress.stage("Adapting to the documents", 0)?;
        adapting::adapt(&Space::new(&bags, &pooled, Some(labels.len()), &stage)?, cosines, &stage)?
    };
    index.check()?;

    let unsorted = |document: &Document| Classified { id: document.id.clone(), label: None, scores: vec![] };
    let mut classes: Vec<Classified> = documents.iter().map(unsorted).collect();
    let score =
        |(label, &share): (&Label, &f32)| (label.name.clone(), (f64::from(share) * ROUNDING).round() / ROUNDING);
    for (row, (own, best)) in shares.rows().zip(shares.best_groups()).enumerate() {
        if pooled[row].iter().any(|&value| value != 0.0) {
            let class = &mut classes[bags.places[row]];
            class.label = Some(labels[best].name.clone());
            class.scores = labels.iter().zip(own).map(score).collect();
        }
    }
    Ok(classes)
}
