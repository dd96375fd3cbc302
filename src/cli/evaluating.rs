//! `eval`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use wikirel::eval::{self, Agreement};
use wikirel::files::{Pair, Pairs, Source};
use wikirel::{Index, Result, TextMethod, WordMethod};

use super::options::{Choice, Inputs, Method, one_of};
use super::output::{self, Output, Record, figure};

#[derive(clap::Subcommand)]
pub enum Eval {
    /// On pairs of words with scores
    Words(Files<WordMethod>),
    /// On pairs of texts with scores or grades
    Texts(Files<TextMethod>),
}

#[derive(clap::Args)]
pub struct Files<T: Choice> {
    /// Files with people's judgements
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The methods to compare [default: all that the index supports]
    #[arg(long, value_parser = one_of::<T>(), value_delimiter = ',')]
    method: Vec<T>,
    /// A model from `wikirel train`, for its method to use
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

/// The figures of one method on one file.
#[derive(Serialize)]
struct Row<'a, Figures> {
    file: &'a Path,
    method: String,
    dump: &'a str,
    #[serde(flatten)]
    figures: Figures,
}

impl Eval {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Words(files) => {
                let index = files.inputs.open()?;
                let supported = |method: WordMethod| !(method.needs_full_index() && index.info().structure_only);
                files.run(
                    &index,
                    supported,
                    |path| files.pairs(path),
                    |method, pairs| Ok(eval::words(&files.with_model(method).word_scorer(&index)?, pairs)),
                )
            }
            Self::Texts(files) => {
                let index = files.inputs.open()?;
                files.run(
                    &index,
                    |_| true,
                    |path| files.pairs(path),
                    |method, pairs| eval::texts(&files.with_model(method).text_scorer(&index)?, pairs),
                )
            }
        }
    }
}

impl<T: Choice + Default> Files<T> {
    fn pairs(&self, path: &Path) -> Result<Vec<Pair>> {
        Pairs::labelled(Source::open(path)?, &self.inputs.reading())
    }

    fn with_model(&self, method: T) -> Method<T> {
        Method { method, model: self.model.clone().filter(|_| method == T::default()) }
    }

    fn run<Data, Figures: Record + Sync>(
        &self,
        index: &Index,
        supported: impl Fn(T) -> bool,
        read: impl Fn(&Path) -> Result<Data>,
        measure: impl Fn(T, &Data) -> Result<Figures>,
    ) -> Result<()> {
        let dump = &index.info().dump;
        let all: Vec<T> = T::VARIANTS.iter().copied().filter(|&method| supported(method)).collect();
        for file in &self.files {
            let data = read(file)?;
            if self.output.is_for_people() {
                output::write(
                    format!("{} on {dump}\n  {:<21}{}\n", file.display(), "method", Figures::HEADING).as_bytes(),
                )?;
            }
            for &method in if self.method.is_empty() { &all } else { &self.method } {
                self.output.print(&[Row {
                    file,
                    method: method.to_string(),
                    dump,
                    figures: measure(method, &data)?,
                }])?;
            }
        }
        Ok(())
    }
}

impl<Figures: Record> Record for Row<'_, Figures> {
    const COLUMNS: &'static [&'static str] = Figures::COLUMNS;

    fn describe(&self) -> String {
        format!("  {:<21}{}", self.method, self.figures.describe())
    }
}

impl Record for Agreement {
    const COLUMNS: &[&str] = &[
        "file",
        "method",
        "dump",
        "pairs",
        "coverage",
        "spearman",
        "spearman_interval",
        "spearman_known",
        "pearson",
        "accuracy",
    ];
    const HEADING: &str = "Spearman    95% interval  on known   Pearson  coverage  accuracy";

    fn describe(&self) -> String {
        let interval = self.spearman_interval.map_or("-".into(), |[low, high]| format!("{low:.2} to {high:.2}"));
        let others = [self.spearman_known, self.pearson, Some(self.coverage), self.accuracy]
            .map(|value| format!("{:>10}", figure(value)));
        format!("{:>8}{interval:>16}{}", figure(self.spearman), others.concat())
    }
}
