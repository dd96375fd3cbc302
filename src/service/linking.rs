//! The request for the articles that texts mention.

use schemars::JsonSchema;
use serde::Deserialize;

use super::documents::{self, Given, Upload, documents_from_json};
use super::request::{Request, Results};
use super::{effort::Effort, models::Service};
use crate::{DEFAULT_LINK_SCORE, Document, Entities, Progress, Result};

/// Find the articles that `documents` mention, or those in an `upload`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LinkRequest {
    /// The documents. Only their texts are read.
    #[serde(default, deserialize_with = "documents_from_json")]
    #[schemars(with = "Vec<Given>")]
    pub documents: Vec<Document>,
    /// A file of documents.
    pub upload: Option<Upload>,
    /// The lowest score to give.
    #[serde(default = "default_min_score")]
    pub min_score: f64,
}

fn default_min_score() -> f64 {
    DEFAULT_LINK_SCORE
}

impl LinkRequest {
    /// With the default settings.
    pub fn new(documents: Vec<Document>) -> Self {
        Self { documents, upload: None, min_score: default_min_score() }
    }
}

impl Request for LinkRequest {
    type Answer = Results<Entities>;
    const NAME: &str = "link";
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len()
    }

    fn effort(&self, _: &Service) -> Effort {
        if self.holds_file() {
            return Effort::Heavy;
        }
        let effort = Effort::of_documents(self.documents.iter().map(|document| document.text.len()));
        if self.documents.len() == 1 && effort == Effort::Light { Effort::Brief } else { effort }
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        documents::unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let documents = documents::either(&self.documents, self.upload.as_ref(), usize::MAX)?;
        Ok(Results { results: service.index.link_all(&documents, self.min_score, progress)? })
    }
}
