//! `keywords` and `cluster`.

use std::path::PathBuf;

use serde::Serialize;
use wikirel::files::{Destination, OutputKind};
use wikirel::{
    ClusterMethod, ClusterOptions, Document, Edges, Graph, Index, KeywordMethod, KeywordModel, KeywordOptions, Result,
    StopWords, WordVectors, files,
};

use super::options::{Inputs, count, load, one_of};
use super::output::{Output, Record, details, listed, plain};
use super::progress::{self, note};

#[derive(clap::Args)]
struct Documents {
    /// JSON Lines, CSV or .xlsx files with a field `text`; text files; or folders of them
    #[arg(required = true, value_name = "DOCS")]
    paths: Vec<PathBuf>,
    /// Take each line of a text file as a document
    #[arg(long)]
    lines: bool,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Documents {
    /// Reads them while the segmenter loads.
    fn read(&self, index: &Index) -> Result<Vec<Document>> {
        rayon::join(|| files::read_documents(&self.paths, self.lines, &self.inputs.reading()), || index.warm_up()).0
    }
}

#[derive(clap::Args)]
struct StopList {
    /// Words to leave out, one a line, beside the built-in ones
    #[arg(long, value_name = "FILE", alias = "stopwords")]
    stop_words: Option<PathBuf>,
}

impl StopList {
    fn read(&self, index: &Index) -> Result<StopWords> {
        let words = self.stop_words.as_deref().map(files::read_text).transpose()?.unwrap_or_default();
        Ok(StopWords::new(index, words.lines()))
    }
}

/// The options that `keywords` and `eval keywords` share.
#[derive(clap::Args)]
pub struct KeywordSettings {
    /// How many keywords to give each document
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count())]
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
    pub fn options<'a>(
        &self,
        index: &Index,
        method: KeywordMethod,
        model: Option<&'a KeywordModel>,
    ) -> Result<KeywordOptions<'a>> {
        let &Self { top, edges, graph, .. } = self;
        Ok(KeywordOptions {
            method,
            top,
            edges,
            graph,
            model,
            stop_words: self.stop_list.read(index)?,
            progress: progress::show(),
        })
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
        let (index, model) = (self.documents.inputs.open()?, load::<KeywordModel>(&self.model)?);
        let method = self.method.or(model.map(KeywordModel::main_method)).unwrap_or_default();
        let (options, Documents { paths, lines, inputs, output }) =
            (self.settings.options(&index, method, model)?, &self.documents);
        if method.needs_collection() {
            return output.print(&wikirel::keywords(&index, &self.documents.read(&index)?, &options)?);
        }
        let batches = files::document_batches(paths.clone(), *lines, inputs.reading());
        // The model and the segmenter take about as long to load.
        rayon::join(|| KeywordModel::shipped(index.language()), || index.warm_up());
        output.stream(batches, |document| wikirel::keywords_of(&index, document, &options))
    }
}

impl Record for wikirel::Keywords {
    const COLUMNS: &[&str] = &["id", "keywords.text", "keywords.score", "keywords.title"];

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
    pub fn options(&self, index: &Index, method: ClusterMethod) -> Result<ClusterOptions> {
        let &Self { k, seed, word_vectors, .. } = self;
        Ok(ClusterOptions {
            method,
            k,
            seed,
            word_vectors,
            stop_words: self.stop_list.read(index)?,
            progress: progress::show(),
        })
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
            inputs.extend(self.documents.inputs.user_dict());
            inputs.extend(self.settings.stop_list.stop_words.as_deref());
            Destination::check(report, OutputKind::Report, &inputs)?;
        }
        let (index, output) = (self.documents.inputs.open()?, &self.documents.output);
        let documents = self.documents.read(&index)?;
        let found = wikirel::cluster(&index, &documents, &self.settings.options(&index, self.method)?)?;
        self.report.iter().try_for_each(|report| wikirel::write_report(&found, &documents, report))?;
        if !output.is_for_people() {
            let label = |cluster: usize| found.clusters[cluster].label.as_str();
            return output.print_with(&found.documents, |member| {
                Ok(Placed { id: &member.id, cluster: member.cluster, cluster_label: member.cluster.map(label) })
            });
        }
        for cluster in &found.clusters {
            let typical = cluster.typical.iter().map(|&at| ("typical", plain(&documents[at].summary())));
            let details = details([("keywords", listed(&cluster.keywords))].into_iter().chain(typical));
            super::output::write(
                format!(
                    "Cluster {}: {} ({} documents){details}\n",
                    cluster.cluster,
                    plain(&cluster.label),
                    cluster.size
                )
                .as_bytes(),
            )?;
        }
        match found.documents.iter().filter(|member| member.cluster.is_none()).count() {
            0 => {}
            empty => note(format_args!("{empty} empty document(s) are in no cluster")),
        }
        Ok(())
    }
}

impl Record for Placed<'_> {
    const COLUMNS: &'static [&'static str] = &["id", "cluster", "cluster_label"];

    fn describe(&self) -> String {
        format!("{}\t{}", plain(&Document::id_text(self.id)), self.cluster_label.unwrap_or("-"))
    }
}
