//! The request for keywords.

use schemars::JsonSchema;
use serde::Deserialize;

use super::documents::{self, Given, Upload, documents_from_json};
use super::request::{Request, Results, default_top};
use super::{effort::Effort, models::Service};
use crate::{
    DEFAULT_TOP, Document, Edges, Graph, KeywordMethod, KeywordOptions, Keywords, Progress, Result, StopWords,
};

/// Find the key phrases of `documents`, or of those in an `upload`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct KeywordsRequest {
    /// The documents.
    #[serde(default, deserialize_with = "documents_from_json")]
    #[schemars(with = "Vec<Given>")]
    pub documents: Vec<Document>,
    /// A file of documents.
    pub upload: Option<Upload>,
    /// How many keywords to give each document.
    #[serde(default = "default_top")]
    pub top: usize,
    /// `blend`, or the method of the trained model, if it is left out.
    pub method: Option<KeywordMethod>,
    /// What the edges of TextRank weigh.
    #[serde(default)]
    pub edges: Edges,
    /// What the graph of TextRank is made of.
    #[serde(default)]
    pub graph: Graph,
    /// Words to leave out, beside the built-in ones.
    #[serde(default)]
    pub stop_words: Vec<String>,
}

impl KeywordsRequest {
    /// With the default settings.
    pub fn new(documents: Vec<Document>) -> Self {
        Self {
            documents,
            upload: None,
            top: DEFAULT_TOP,
            method: None,
            edges: Edges::default(),
            graph: Graph::default(),
            stop_words: vec![],
        }
    }

    /// Its settings, with the method and the model that `service` chooses.
    pub fn options(&self, service: &Service, progress: &Progress) -> KeywordOptions {
        let mut options = KeywordOptions::default();
        options.method = service.method(self.method);
        options.model = service.model_for(options.method).cloned();
        options.top = self.top;
        options.edges = self.edges;
        options.graph = self.graph;
        options.stop_words = StopWords::new(&service.index, &self.stop_words);
        options.progress = progress.clone();
        options
    }
}

impl Request for KeywordsRequest {
    type Answer = Results<Keywords>;
    const NAME: &str = "keywords";
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len().max(self.top)
    }

    fn effort(&self, service: &Service) -> Effort {
        if self.holds_file() {
            return Effort::Heavy;
        }
        let effort =
            Effort::of_documents(self.documents.iter().map(|document| document.title.len() + document.text.len()));
        let is_alone = self.documents.len() == 1 && !service.method(self.method).needs_collection();
        if is_alone && effort == Effort::Light { Effort::Brief } else { effort }
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        documents::unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let documents = documents::either(&self.documents, self.upload.as_ref(), usize::MAX)?;
        Ok(Results { results: crate::keywords(&service.index, &documents, &self.options(service, progress))? })
    }
}
