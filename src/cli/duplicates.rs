//! `dedup`.

use std::path::{Path, PathBuf};

use serde_json::Value;
use wikirel::files::{self, Entries, ReadOptions, Source};
use wikirel::service::{DedupRequest, Duplicate, Request, Service};
use wikirel::{DEFAULT_DUPLICATE_SCORE, Document, Entry, Result};

use super::options::Inputs;
use super::output::{Output, Record, plain};
use super::progress;

#[derive(clap::Args)]
pub struct Dedup {
    /// The texts: one a line, or a table whose columns of texts and ids --columns may name; - is standard input
    file: PathBuf,
    /// What each text must score with the leader of its group, from 0 to 1
    #[arg(long, value_name = "S", default_value_t = DEFAULT_DUPLICATE_SCORE)]
    min_score: f64,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Dedup {
    pub fn run(self) -> Result<()> {
        let service = Service::from(self.inputs.open()?);
        let mut request = DedupRequest::new(read_with_ids(&self.file, &self.inputs.reading())?);
        request.min_score = self.min_score;
        self.output.print(&request.answer(&service, &progress::show())?.results)
    }
}

/// The texts of a list. A row without an id is named by its place.
fn read_with_ids(path: &Path, options: &ReadOptions) -> Result<Vec<Document>> {
    let document = |entry: Entry| {
        let id = if entry.id.is_empty() { Value::Null } else { entry.id.as_str().into() };
        Document { id, text: entry.text().into(), ..Document::default() }
    };
    let documents = Entries::open(Source::open(path)?, options)?.map(|entry| entry.map(document));
    Ok(files::numbered(documents.collect::<Result<_>>()?, 0))
}

impl Record for Duplicate {
    const COLUMNS: &[&str] = &["id", "group", "leader"];
    const HEADING: &str = "  group  id (* leads its group)";

    fn describe(&self) -> String {
        let mark = if self.leader { '*' } else { ' ' };
        format!("{:>7}{mark} {}", self.group, plain(&Document::id_text(&self.id)))
    }
}
