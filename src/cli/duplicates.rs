//! `dedup`.

use std::io::Read;
use std::path::{Path, PathBuf};

use base::At;
use wikirel::files::{self, ReadOptions, Role, Shape, Source, Table};
use wikirel::service::{DedupRequest, Duplicate, Request, Service};
use wikirel::{DEFAULT_DUPLICATE_SCORE, Document, Result};

use super::options::Inputs;
use super::output::{Output, Record, plain};
use super::progress;

const STANDARD_INPUT: &str = "standard input";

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
        let mut request = DedupRequest::new(read_with_ids(&self.file, self.inputs.reading())?);
        request.min_score = self.min_score;
        self.output.print(&request.answer(&service, &progress::show())?.results)
    }
}

/// The texts of a list. A list's reader drops the ids, so the file is read once more as a table for those.
fn read_with_ids(path: &Path, mut options: ReadOptions) -> Result<Vec<Document>> {
    let piped = read_pipe(path)?;
    let open = || match &piped {
        Some((name, content)) => Ok(Source::upload(name, content.clone())),
        None => Source::open(path),
    };
    let texts = files::read_list(open()?, &options)?;
    options.on_open = None;
    let table = Table::open(open()?, Shape::List, &options).ok();
    let mut ids = table.and_then(|table| ids(table, &texts)).unwrap_or_default().into_iter();
    let document = |text| Document { id: ids.next().unwrap_or_default(), text, ..Document::default() };
    Ok(files::numbered(texts.into_iter().map(document).collect(), 0))
}

/// The name and the content of what can be read only once.
fn read_pipe(path: &Path) -> Result<Option<(String, Vec<u8>)>> {
    if path == Path::new("-") {
        let mut content = vec![];
        std::io::stdin().read_to_end(&mut content).at(STANDARD_INPUT)?;
        return Ok(Some((STANDARD_INPUT.into(), content)));
    }
    if path.is_file() {
        return Ok(None);
    }
    Ok(Some((path.display().to_string(), std::fs::read(path).at(path)?)))
}

/// The ids in a table, if it has any and its texts are `texts`. They are not if the file is plain lines with commas.
fn ids(mut table: Table, texts: &[String]) -> Option<Vec<serde_json::Value>> {
    table.column(Role::Id)?;
    let id_of = |text: &String| {
        let mut entry = table.next_entry().ok()??;
        let id = table.take(&mut entry, Role::Id).filter(|id| !id.is_null() && id != "");
        let is_same = table.take_text(&mut entry, Role::Text).ok()? == *text;
        is_same.then(|| id.unwrap_or_else(|| format!("line {}", entry.line).into()))
    };
    texts.iter().map(id_of).collect()
}

impl Record for Duplicate {
    const COLUMNS: &[&str] = &["id", "group", "leader"];
    const HEADING: &str = "  group  id (* leads its group)";

    fn describe(&self) -> String {
        let mark = if self.leader { '*' } else { ' ' };
        format!("{:>7}{mark} {}", self.group, plain(&Document::id_text(&self.id)))
    }
}
