//! The request to group the near-duplicates of a list.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::documents::{Given, documents_from_json};
use super::request::{Request, Results};
use super::{effort::Effort, models::Service};
use crate::{DEFAULT_DUPLICATE_SCORE, Document, Grouped, Progress, Result, TextMethod};

/// A text is scored with about so many others at worst.
const SCORES_PER_TEXT: usize = 8;

/// Group the near-duplicates of a list of short texts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DedupRequest {
    /// The texts: strings, or objects with `text` and `id`.
    #[serde(deserialize_with = "documents_from_json")]
    #[schemars(with = "Vec<Given>")]
    pub texts: Vec<Document>,
    /// What each text must score with the leader of its group, by the method `quick`.
    #[serde(default = "default_min_score")]
    pub min_score: f64,
}

/// The group of a text.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Duplicate {
    /// The text's id, or else its place from 0.
    pub id: serde_json::Value,
    /// Groups count from 0, in the order in which they first occur.
    pub group: usize,
    /// Whether it leads its group. Keeping only the leaders leaves one text of each.
    pub leader: bool,
}

fn default_min_score() -> f64 {
    DEFAULT_DUPLICATE_SCORE
}

impl DedupRequest {
    /// With the default settings.
    pub fn new(texts: Vec<Document>) -> Self {
        Self { texts, min_score: default_min_score() }
    }
}

impl Request for DedupRequest {
    type Answer = Results<Duplicate>;
    const NAME: &str = "dedup";

    fn items(&self) -> usize {
        self.texts.len()
    }

    fn effort(&self, service: &Service) -> Effort {
        let sizes = self.texts.iter().map(|document| document.text.len());
        Effort::of_text_pairs(service, TextMethod::Quick, sizes.flat_map(|size| [(size, size); SCORES_PER_TEXT]))
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let texts: Vec<&str> = self.texts.iter().map(|document| document.text.as_str()).collect();
        let groups = crate::dedup(&service.index, &texts, self.min_score, progress)?;
        let duplicate = |(document, grouped): (&Document, Grouped)| Duplicate {
            id: document.id.clone(),
            group: grouped.group,
            leader: grouped.is_leader,
        };
        Ok(Results { results: self.texts.iter().zip(groups).map(duplicate).collect() })
    }
}
