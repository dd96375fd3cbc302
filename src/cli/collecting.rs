//! `collection`.

use std::path::PathBuf;

use wikirel::files::{self, Source};
use wikirel::{Change, Collection, Document, Entry, Error, Fields, Result};

use super::options::{IndexPath, Inputs};
use super::output::{Output, Record, plain};
use super::progress;

#[derive(clap::Subcommand)]
pub enum Collect {
    /// Store the rows of tables as entries. One whose id is stored already replaces the old one
    Add {
        #[command(flatten)]
        target: Target,
        /// Tables, or texts one a line; --columns may name the text and the id; - is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Remove entries
    #[command(mut_arg("index", |index| index.hide(true)))]
    Remove {
        #[command(flatten)]
        target: Target,
        /// Their ids
        #[arg(required = true, value_name = "ID")]
        ids: Vec<String>,
        // No index is needed, but a script may give the same options to every command.
        #[command(flatten)]
        _index: IndexPath,
    },
    /// Print every entry
    #[command(mut_arg("index", |index| index.hide(true)))]
    List {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        _index: IndexPath,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// The folder of the collection
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Collect {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Add { target, files, inputs } => {
                let index = inputs.open()?;
                let mut rows = vec![];
                for path in files {
                    let read = files::read_entries(Source::open(&path)?, &inputs.reading())?;
                    if read.is_empty() {
                        return Err(Error::content(path, "the file holds no entries"));
                    }
                    rows.extend(read);
                }
                target.output.print(&[Collection::at(target.folder).add(&index, rows, &progress::show())?])
            }
            Self::Remove { target, ids, .. } => target.output.print(&[Collection::at(target.folder).remove(&ids)?]),
            Self::List { target, .. } => target.output.print(&Collection::at(target.folder).entries()?),
        }
    }
}

impl Record for Change {
    const COLUMNS: &[&str] = &["added", "replaced", "removed", "entries"];

    fn describe(&self) -> String {
        let Self { added, replaced, removed, entries } = self;
        format!("{added} added, {replaced} replaced, {removed} removed; the collection holds {entries}")
    }
}

impl Record for Entry {
    const COLUMNS: &[&str] = &["id", "texts", "fields"];

    fn describe(&self) -> String {
        format!("[{}] {}{}", plain(&self.id), plain(&self.texts.join(" | ")), describe_fields(&self.fields))
    }
}

/// An indented line for each field.
pub fn describe_fields(fields: &Fields) -> String {
    fields.iter().map(|(name, value)| format!("\n  {}: {}", plain(name), plain(&Document::id_text(value)))).collect()
}
