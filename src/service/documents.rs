use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effort, Request, Results, Service, ten};
use crate::{
    ClusterMethod, ClusterOptions, Clustering, Document, Edges, Error, Graph, KeywordMethod, KeywordOptions, Keywords,
    Progress, Result, StopWords, WordVectors,
};
use files::{Documents, ReadOptions, Source};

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
    fn bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Whole(document) => document.title.len() + document.text.len(),
        }
    }

    /// The documents. One without an id gets its place, from 0.
    pub fn documents(given: Vec<Self>) -> Vec<Document> {
        let document = |given| match given {
            Self::Text(text) => Document { text, ..Document::default() },
            Self::Whole(document) => document,
        };
        files::numbered(given.into_iter().map(document).collect(), 0)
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
    /// The sheet of a workbook.
    sheet: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
}

/// Moves up to one more than `most` documents from the `upload` to `given`.
fn unpack(given: &mut Vec<Given>, upload: &mut Option<Upload>, most: usize) -> Result<()> {
    let Some(Upload { name, base64, lines, encoding, sheet, columns }) = upload.take() else { return Ok(()) };
    if !given.is_empty() {
        return Err(Error::Invalid("give either documents or an upload".into()));
    }
    let content = BASE64_STANDARD
        .decode(base64.replace(['\r', '\n'], ""))
        .map_err(|cause| Error::Invalid(format!("the upload is not base64: {cause}")))?;
    let documents = Documents::open(
        Source::upload(&name, content),
        lines,
        &ReadOptions { encoding, sheet, columns, ..Default::default() },
    )?;
    *given =
        documents.take(most.saturating_add(1)).map(|document| document.map(Given::Whole)).collect::<Result<_>>()?;
    Ok(())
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

impl KeywordsRequest {
    fn method(&self, service: &Service) -> KeywordMethod {
        self.method.or(service.keyword_model.as_ref().map(|model| model.main_method())).unwrap_or_default()
    }
}

impl Request for KeywordsRequest {
    type Answer = Results<Keywords>;
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len().max(self.top).max(2)
    }

    fn effort(&self, service: &Service) -> Effort {
        if self.holds_file() {
            return Effort::Heavy;
        }
        let effort = Effort::of_documents(self.documents.iter().map(Given::bytes));
        let is_alone = self.documents.len() == 1 && !self.method(service).needs_collection();
        if is_alone { effort.on_one_thread() } else { effort }
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(mut self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        self.unpack(usize::MAX)?;
        let (index, method, model) = (&service.index, self.method(service), service.keyword_model.as_ref());
        let Self { documents, top, edges, graph, stop_words, .. } = self;
        let (model, stop_words) = (model.filter(|model| model.serves(method)), StopWords::new(index, stop_words));
        let options = KeywordOptions { method, top, edges, graph, model, stop_words, progress: progress.clone() };
        crate::keywords(index, &Given::documents(documents), &options).map(|results| Results { results })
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
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.documents.len().max(2)
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn holds_file(&self) -> bool {
        self.upload.is_some()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        unpack(&mut self.documents, &mut self.upload, most)
    }

    fn answer(mut self, service: &Service, progress: &Progress) -> Result<Clustered> {
        self.unpack(usize::MAX)?;
        let Self { documents, k, seed, method, word_vectors, stop_words, .. } = self;
        let (documents, stop_words) = (Given::documents(documents), StopWords::new(&service.index, stop_words));
        let options = ClusterOptions { method, k, seed, word_vectors, stop_words, progress: progress.clone() };
        let clustering = crate::cluster(&service.index, &documents, &options)?;
        Ok(Clustered { clustering, summaries: documents.iter().map(Document::summary).collect() })
    }
}
