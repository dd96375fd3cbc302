use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Request, Results, Service, ten};
use crate::files::{self, ReadOptions, Source};
use crate::{
    ClusterMethod, ClusterOptions, Clustering, Document, Edges, Error, Graph, KeywordMethod, KeywordOptions, Keywords,
    Progress, Result, StopWords, WordVectors,
};

/// A document, or just its text.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a document must be a string, or an object whose field text is one")]
pub enum Given {
    /// Its text.
    Text(String),
    /// With a title, an id, or labels.
    Whole(Document),
}

impl Given {
    /// The documents. One without an id gets its place, from 0.
    pub fn documents(given: Vec<Self>) -> Vec<Document> {
        let document = |given| match given {
            Self::Text(text) => Document { text, ..Document::default() },
            Self::Whole(document) => document,
        };
        files::numbered(given.into_iter().map(document).collect())
    }
}

/// The content of a file, in any form that the command line reads.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Upload {
    /// Only its ending matters, which tells a table from a text. Nothing is opened.
    name: String,
    base64: String,
    /// Take each line of a text file as a document.
    #[serde(default)]
    lines: bool,
    encoding: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
}

fn documents(given: Vec<Given>, upload: Option<Upload>) -> Result<Vec<Document>> {
    let Some(Upload { name, base64, lines, encoding, columns }) = upload else { return Ok(Given::documents(given)) };
    if !given.is_empty() {
        return Err(Error::Invalid("give either documents or an upload".into()));
    }
    let content =
        BASE64_STANDARD.decode(base64).map_err(|cause| Error::Invalid(format!("the upload is not base64: {cause}")))?;
    files::read_upload(Source::upload(&name, content), lines, &ReadOptions { encoding, columns })
}

/// Find the key phrases of `documents`, or of those in an `upload`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeywordsRequest {
    #[serde(default)]
    documents: Vec<Given>,
    upload: Option<Upload>,
    #[serde(default = "ten")]
    top: usize,
    /// `blend`, or the method of the trained model, if it is left out.
    method: Option<KeywordMethod>,
    #[serde(default)]
    edges: Edges,
    #[serde(default)]
    graph: Graph,
    #[serde(default)]
    stop_words: Vec<String>,
}

impl Request for KeywordsRequest {
    type Answer = Results<Keywords>;

    fn items(&self) -> usize {
        self.documents.len().max(self.top).max(2)
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let (Self { top, edges, graph, .. }, index, model) = (&self, &service.index, service.keyword_model.as_ref());
        let method = self.method.or(model.map(|model| model.main_method())).unwrap_or_default();
        let (model, stop_words) = (model.filter(|model| model.serves(method)), StopWords::new(index, &self.stop_words));
        let options = KeywordOptions {
            method,
            top: *top,
            edges: *edges,
            graph: *graph,
            model,
            stop_words,
            progress: progress.clone(),
        };
        crate::keywords(index, &documents(self.documents, self.upload)?, &options).map(|results| Results { results })
    }
}

/// Group `documents`, or those in an `upload`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClusterRequest {
    #[serde(default)]
    documents: Vec<Given>,
    upload: Option<Upload>,
    /// As many as there seem to be, if it is left out.
    k: Option<usize>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    method: ClusterMethod,
    #[serde(default)]
    word_vectors: WordVectors,
    #[serde(default)]
    stop_words: Vec<String>,
}

/// Clusters, and a line on each document.
#[derive(Serialize, JsonSchema)]
pub struct Clustered {
    /// The clusters.
    #[serde(flatten)]
    pub clustering: Clustering,
    /// The id and the start of each document.
    pub summaries: Vec<String>,
}

impl Request for ClusterRequest {
    type Answer = Clustered;

    fn items(&self) -> usize {
        self.documents.len().max(2)
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Clustered> {
        let Self { documents: given, upload, k, seed, method, word_vectors, stop_words } = self;
        let (documents, stop_words) = (documents(given, upload)?, StopWords::new(&service.index, stop_words));
        let clustering = crate::cluster(
            &service.index,
            &documents,
            &ClusterOptions { method, k, seed, word_vectors, stop_words, progress: progress.clone() },
        )?;
        Ok(Clustered { clustering, summaries: documents.iter().map(Document::summary).collect() })
    }
}
