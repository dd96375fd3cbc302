//! The request for clusters.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::documents::{self, Given, Input, Upload, documents_from_json};
use super::{effort::Effort, models::Service, request::Request};
use crate::{ClusterMethod, ClusterOptions, Clustering, Document, Progress, Result, StopWords, WordVectors};

/// Group `documents`, or those in an `upload`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ClusterRequest {
    /// The documents.
    #[serde(deserialize_with = "documents_from_json")]
    #[schemars(with = "Vec<Given>")]
    pub documents: Vec<Document>,
    /// A file of documents.
    pub upload: Option<Upload>,
    /// How many clusters to make; as many as there seem to be, if it is left out.
    pub k: Option<usize>,
    /// The seed of the random choices.
    pub seed: u64,
    /// The method.
    pub method: ClusterMethod,
    /// Where `two-stage` gets its word vectors.
    pub word_vectors: WordVectors,
    /// Words to leave out, beside the built-in ones.
    pub stop_words: Vec<String>,
    /// Add the documents as they were read.
    pub return_inputs: bool,
    /// Add the report.
    pub return_report: bool,
}

/// Clusters, and a line on each document.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Clustered {
    /// The clusters.
    #[serde(flatten)]
    pub clustering: Clustering,
    /// The id and the start of each document.
    pub summaries: Vec<String>,
    /// The documents as they were read, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Vec<Input>>,
    /// The report as HTML, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<String>,
}

impl ClusterRequest {
    /// With the default settings.
    pub fn new(documents: Vec<Document>) -> Self {
        Self { documents, ..Self::default() }
    }

    /// Its settings.
    pub fn options(&self, service: &Service, progress: &Progress) -> ClusterOptions {
        let mut options = ClusterOptions::default();
        options.method = self.method;
        options.k = self.k;
        options.seed = self.seed;
        options.word_vectors = self.word_vectors;
        options.stop_words = StopWords::new(&service.index, &self.stop_words);
        options.progress = progress.clone();
        options
    }
}

impl Request for ClusterRequest {
    type Answer = Clustered;
    const NAME: &str = "cluster";
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len()
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        documents::unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Clustered> {
        let documents = documents::either(&self.documents, self.upload.as_ref(), usize::MAX)?;
        let clustering = crate::cluster(&service.index, &documents, &self.options(service, progress))?;
        Ok(Clustered {
            summaries: documents.iter().map(Document::summary).collect(),
            inputs: self.return_inputs.then(|| documents.iter().map(Input::from).collect()),
            report: self.return_report.then(|| crate::report::page(&clustering, &documents)),
            clustering,
        })
    }
}
