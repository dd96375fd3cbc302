//! `keywords` and `cluster`.

use std::path::PathBuf;

use serde::Serialize;
use wikirel::files::{Destination, OutputKind};
use wikirel::service::{ClusterRequest, Clustered, KeywordsRequest, Request, Service};
use wikirel::{ClusterMethod, DEFAULT_TOP, Document, Edges, Graph, Index, KeywordMethod, KeywordModel, Progress};
use wikirel::{Result, WordVectors, files};

use super::options::{Inputs, count, one_of};
use super::output::{self, Output, Record, details, listed, plain};
use super::progress::{self, note};

#[derive(clap::Args)]
pub struct Documents {
    /// JSON Lines, CSV or .xlsx files with a field `text`; text files; or folders of them
    #[arg(required = true, value_name = "DOCS")]
    pub paths: Vec<PathBuf>,
    /// Take each line of a text file as a document
    #[arg(long)]
    pub lines: bool,
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub output: Output,
}

impl Documents {
    /// Reads them while the segmenter loads.
    pub fn read(&self, index: &Index) -> Result<Vec<Document>> {
        let read = || files::read_documents(&self.paths, self.lines, &self.inputs.reading());
        let (documents, ()) = rayon::join(read, || index.warm_up());
        documents
    }
}

#[derive(clap::Args)]
pub struct StopList {
    /// Words to leave out, one a line, beside the built-in ones
    #[arg(long, value_name = "FILE", alias = "stopwords")]
    stop_words: Option<PathBuf>,
}

impl StopList {
    pub fn read(&self) -> Result<Vec<String>> {
        let words = self.stop_words.as_deref().map(files::read_text).transpose()?.unwrap_or_default();
        Ok(words.lines().map(String::from).collect())
    }
}

/// The options that `keywords` and `eval keywords` share.
#[derive(clap::Args)]
pub struct KeywordSettings {
    /// How many keywords to give each document
    #[arg(long, value_name = "N", default_value_t = DEFAULT_TOP, value_parser = count())]
    top: usize,
    /// What the edges of TextRank weigh
    #[arg(long, value_parser = one_of::<Edges>(), default_value_t)]
    edges: Edges,
    /// What the graph of TextRank is made of
    #[arg(long, value_parser = one_of::<Graph>(), default_value_t)]
    graph: Graph,
    #[command(flatten)]
    stop_list: StopList,
}

impl KeywordSettings {
    /// A request with these settings, and no documents yet.
    pub fn request(&self) -> Result<KeywordsRequest> {
        let mut request = KeywordsRequest::new(vec![]);
        request.top = self.top;
        request.edges = self.edges;
        request.graph = self.graph;
        request.stop_words = self.stop_list.read()?;
        Ok(request)
    }
}

#[derive(clap::Args)]
pub struct Keywords {
    #[command(flatten)]
    documents: Documents,
    /// The method [default: blend, or that of --model]
    #[arg(long, value_parser = one_of::<KeywordMethod>())]
    method: Option<KeywordMethod>,
    /// A model from `wikirel train`, in place of the shipped one
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    settings: KeywordSettings,
}

impl Keywords {
    pub fn run(self) -> Result<()> {
        let Documents { paths, lines, inputs, output } = &self.documents;
        let service = inputs.service::<KeywordModel>(self.model.as_deref())?;
        let method = service.method(self.method);
        service.check_uses_model(method)?;
        let mut request = self.settings.request()?;
        request.method = Some(method);
        if method.needs_collection() {
            request.documents = self.documents.read(&service.index)?;
            return output.print(&request.answer(&service, &progress::show())?.results);
        }
        let batches = files::document_batches(paths.clone(), *lines, inputs.reading());
        // The model and the segmenter take about as long to load.
        rayon::join(|| KeywordModel::shipped(service.index.language()), || service.index.warm_up());
        let options = request.options(&service, &Progress::default());
        output.stream(batches, |documents| wikirel::keywords(&service.index, documents, &options))
    }
}

impl Record for wikirel::Keywords {
    const COLUMNS: &[&str] =
        &["id", "keywords.text", "keywords.score", "keywords.title", "keywords.start", "keywords.end"];

    fn describe(&self) -> String {
        format!(
            "{}\t{}",
            plain(&Document::id_text(&self.id)),
            listed(self.keywords.iter().map(|keyword| &keyword.text))
        )
    }
}

/// The options that `cluster` and `eval clusters` share.
#[derive(clap::Args)]
pub struct ClusterSettings {
    /// How many clusters to make [default: as many as there seem to be]
    #[arg(long, short, value_parser = count())]
    k: Option<usize>,
    /// The seed of the random choices
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Where two-stage gets its word vectors
    #[arg(long, value_parser = one_of::<WordVectors>(), default_value_t)]
    word_vectors: WordVectors,
    #[command(flatten)]
    stop_list: StopList,
}

impl ClusterSettings {
    /// A request with these settings, and no documents yet.
    pub fn request(&self) -> Result<ClusterRequest> {
        let mut request = ClusterRequest::default();
        request.k = self.k;
        request.seed = self.seed;
        request.word_vectors = self.word_vectors;
        request.stop_words = self.stop_list.read()?;
        Ok(request)
    }
}

#[derive(clap::Args)]
pub struct Cluster {
    #[command(flatten)]
    documents: Documents,
    /// The method
    #[arg(long, value_parser = one_of::<ClusterMethod>(), default_value_t)]
    method: ClusterMethod,
    /// Also write a page with a map of the documents
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    settings: ClusterSettings,
}

/// A document's line for programs.
#[derive(Serialize)]
struct Placed<'a> {
    id: &'a serde_json::Value,
    cluster: Option<usize>,
    cluster_label: Option<&'a str>,
}

impl Cluster {
    pub fn run(self) -> Result<()> {
        if let Some(report) = &self.report {
            let mut inputs: Vec<_> = self.documents.paths.iter().map(PathBuf::as_path).collect();
            inputs.extend(self.documents.inputs.word_files());
            inputs.extend(self.settings.stop_list.stop_words.as_deref());
            Destination::check(report, OutputKind::Report, &inputs)?;
        }
        let service = Service::from(self.documents.inputs.open()?);
        let mut request = self.settings.request()?;
        request.method = self.method;
        request.documents = self.documents.read(&service.index)?;
        let found = request.answer(&service, &progress::show())?;
        if let Some(report) = &self.report {
            wikirel::write_report(&found.clustering, &request.documents, report)?;
        }
        if self.documents.output.is_for_people() {
            return describe_clusters(&found);
        }
        let wikirel::Clustering { clusters, documents } = &found.clustering;
        let label = |cluster: usize| clusters[cluster].label.as_str();
        let placed = documents.iter().map(|member| Placed {
            id: &member.id,
            cluster: member.cluster,
            cluster_label: member.cluster.map(label),
        });
        self.documents.output.print(&placed.collect::<Vec<_>>())
    }
}

fn describe_clusters(Clustered { clustering, summaries, .. }: &Clustered) -> Result<()> {
    for wikirel::Cluster { cluster, label, size, keywords, typical } in &clustering.clusters {
        let typical = typical.iter().map(|&place| ("typical", plain(&summaries[place])));
        let details = details([("keywords", listed(keywords))].into_iter().chain(typical));
        output::write(format!("Cluster {cluster}: {} ({size} documents){details}\n", plain(label)).as_bytes())?;
    }
    let empty = clustering.documents.iter().filter(|member| member.cluster.is_none()).count();
    if empty > 0 {
        note(format_args!("{empty} empty document(s) are in no cluster"));
    }
    Ok(())
}

impl Record for Placed<'_> {
    const COLUMNS: &'static [&'static str] = &["id", "cluster", "cluster_label"];

    fn describe(&self) -> String {
        format!("{}\t{}", plain(&Document::id_text(self.id)), self.cluster_label.unwrap_or("-"))
    }
}
