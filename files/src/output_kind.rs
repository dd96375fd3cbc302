//! Knows the files that wikirel writes by how they start.

use std::{fmt, fs::File, io::Read, path::Path};

/// Enough for the head of a report or a model.
const HEAD_BYTES: u64 = 512;
/// Enough for the first two lines of word vectors.
const VECTOR_BYTES: u64 = 1 << 16;
const MODEL_START: &str = "{\"wikirel_model\":";
const EVALUATION_MARK: &str = "<meta name=\"generator\" content=\"wikirel eval\">";

/// What is written to a [`Destination`](crate::Destination).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputKind {
    /// The page about a clustering.
    Report,
    /// A model for `word`, `text` or `keywords`.
    Model(&'static str),
    /// Word vectors in word2vec's text format.
    Vectors,
    /// A file of synonyms that starts with this comment.
    Synonyms(&'static str),
    /// A table with this first line.
    Table(&'static str),
    /// The page about a comparison of methods.
    Evaluation,
    /// A CSV or TSV table of pairs with the scores of several methods.
    PairScores,
}

impl OutputKind {
    /// The columns of [`Self::PairScores`] before those of the methods.
    pub const PAIR_COLUMNS: [&str; 5] = ["file", "line", "a", "b", "human"];

    /// Whether the file at `path` is of this kind.
    pub(crate) fn describes(self, path: &Path) -> bool {
        let start = start_of(path, if self == Self::Vectors { VECTOR_BYTES } else { HEAD_BYTES });
        match self {
            Self::Report => is_report(&start),
            Self::Model(kind) => start.starts_with(&format!("{MODEL_START}\"{kind}\"")),
            Self::Vectors => is_vectors(&start),
            Self::Synonyms(header) | Self::Table(header) => start.lines().next() == Some(header),
            Self::Evaluation => is_evaluation(&start),
            Self::PairScores => is_pair_scores(&start),
        }
    }

    pub(crate) fn is_report_or_model(path: &Path) -> bool {
        let start = start_of(path, HEAD_BYTES);
        is_report(&start) || is_evaluation(&start) || start.starts_with(MODEL_START)
    }
}

impl fmt::Display for OutputKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Report => write!(formatter, "a cluster report"),
            Self::Model(kind) => write!(formatter, "a {kind} model"),
            Self::Vectors => write!(formatter, "a list of word vectors"),
            Self::Synonyms(_) => write!(formatter, "an exported list of synonyms"),
            Self::Table(header) => write!(formatter, "a table of {}", header.replace('\t', ", ")),
            Self::Evaluation => write!(formatter, "an evaluation report"),
            Self::PairScores => write!(formatter, "a table of scores per pair"),
        }
    }
}

/// The first bytes of a regular file. Anything else gives none, since reading would use up a pipe.
pub fn start_of(path: &Path, most: u64) -> String {
    let mut start = vec![];
    let is_read = path.is_file() && File::open(path).and_then(|file| file.take(most).read_to_end(&mut start)).is_ok();
    if is_read { String::from_utf8_lossy(&start).into_owned() } else { String::new() }
}

fn is_report(start: &str) -> bool {
    let title = start.lines().find_map(|line| line.strip_prefix("<title>")?.strip_suffix("</title>"));
    let words: Vec<&str> = title.unwrap_or_default().split(' ').collect();
    // Reports of the first release have the plural after any number.
    let [documents, "document" | "documents", "in", clusters, "cluster" | "clusters"] = words[..] else { return false };
    start.starts_with("<!doctype html>\n") && is_count(documents) && is_count(clusters)
}

fn is_evaluation(start: &str) -> bool {
    start.starts_with("<!doctype html>\n") && start.lines().any(|line| line == EVALUATION_MARK)
}

fn is_pair_scores(start: &str) -> bool {
    let header = |delimiter: &str| format!("\u{feff}{}{delimiter}", OutputKind::PAIR_COLUMNS.join(delimiter));
    start.starts_with(&header(",")) || start.starts_with(&header("\t"))
}

fn is_count(text: &str) -> bool {
    text.parse::<usize>().is_ok()
}

/// The counts of words and dimensions, and then a word with that many numbers.
fn is_vectors(start: &str) -> bool {
    let mut lines = start.lines();
    let Some((words, dimensions)) = lines.next().and_then(|line| line.split_once(' ')) else { return false };
    let Some(first) = lines.next() else { return words == "0" && is_count(dimensions) };
    let values: Vec<&str> = first.split(' ').skip(1).collect();
    is_count(words) && dimensions.parse() == Ok(values.len()) && values.iter().all(|value| value.parse::<f32>().is_ok())
}
