//! `info`, `verify` and `export`.

use std::path::PathBuf;

use indicatif::HumanBytes;
use serde::Serialize;
use wikirel::Result;
use wikirel::service::InfoRequest;

use super::options::{IndexPath, one_of};
use super::output::{Output, Record, details, plain};

#[derive(clap::Args)]
pub struct Info {
    #[command(flatten)]
    index: IndexPath,
    #[command(flatten)]
    output: Output,
}

impl Info {
    pub fn run(self) -> Result<()> {
        self.output.print(&[self.index.ask(InfoRequest::default())?])
    }
}

impl Record for wikirel::Info {
    const COLUMNS: &[&str] =
        &["format", "language", "dump", "articles", "redirects", "categories", "disambiguations", "links"];

    fn describe(&self) -> String {
        let kind = if self.structure_only { "Structure-only" } else { "Full" };
        let words = |corpus: &wikirel::Corpus| format!("{} distinct, {} running", corpus.words, corpus.tokens);
        let root = self.root_category.as_deref().unwrap_or("no root");
        format!("{kind} index of {}", plain(&self.dump))
            + &details([
                ("format", self.format.to_string()),
                ("language", self.language.code().into()),
                ("articles", self.articles.to_string()),
                ("redirects", self.redirects.to_string()),
                ("disambiguations", self.disambiguations.to_string()),
                ("categories", format!("{} ({} deep, under {root})", self.categories, self.max_depth)),
                ("links", self.links.to_string()),
                ("words", self.corpus.as_ref().map(words).unwrap_or_default()),
                ("encoder", self.encoder.as_ref().map(|encoder| plain(&encoder.model)).unwrap_or_default()),
            ])
    }
}

#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    index: IndexPath,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Verified {
    files: usize,
    bytes: u64,
}

impl Verify {
    pub fn run(self) -> Result<()> {
        let (files, bytes) = wikirel::verify(self.index.path()?)?;
        self.output.print(&[Verified { files, bytes }])
    }
}

impl Record for Verified {
    const COLUMNS: &[&str] = &["files", "bytes"];

    fn describe(&self) -> String {
        format!("All {} files ({}) are intact.", self.files, HumanBytes(self.bytes))
    }
}

#[derive(clap::Args)]
pub struct Export {
    /// What to write
    #[arg(value_parser = one_of::<wikirel::Export>())]
    what: wikirel::Export,
    /// The file to write; - is standard output
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    index: IndexPath,
}

impl Export {
    pub fn run(self) -> Result<()> {
        wikirel::export(&self.index.open()?, self.what, self.out)
    }
}
