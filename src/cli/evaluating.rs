//! `eval`.

use std::{fmt::Display, path::Path, path::PathBuf};

use serde::Serialize;
use wikirel::eval::{self, Agreement};
use wikirel::files::{Pairs, Source};
use wikirel::{Index, Result, TextMethod, VariantArray, WordMethod};

use super::options::{Inputs, one_of};
use super::output::{self, Output, Record, figure};

#[derive(clap::Subcommand)]
pub enum Eval {
    /// On pairs of words with scores
    Words(Files<WordMethod>),
    /// On pairs of texts with scores or grades
    Texts(Files<TextMethod>),
}

#[derive(clap::Args)]
pub struct Files<Method: VariantArray + Copy + Display + Send + Sync> {
    /// Files with people's judgements
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The methods to compare [default: all that the index supports]
    #[arg(long, value_parser = one_of::<Method>(), value_delimiter = ',')]
    method: Vec<Method>,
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
                let read = |path: &Path| Pairs::labelled(Source::open(path)?, &files.inputs.reading());
                files.run(read, |index, method, pairs| Ok(eval::words(&index.word_scorer(method)?, pairs)))
            }
            Self::Texts(files) => {
                let read = |path: &Path| Pairs::labelled(Source::open(path)?, &files.inputs.reading());
                files.run(read, |index, method, pairs| eval::texts(&index.text_scorer(method)?, pairs))
            }
        }
    }
}

impl<Method: VariantArray + Copy + Display + Send + Sync> Files<Method> {
    fn run<Data, Figures: Record + Sync>(
        &self,
        read: impl Fn(&Path) -> Result<Data>,
        measure: impl Fn(&Index, Method, &Data) -> Result<Figures>,
    ) -> Result<()> {
        let index = self.inputs.open()?;
        let dump = &index.info().dump;
        for file in &self.files {
            let data = read(file)?;
            if self.output.is_for_people() {
                output::write(
                    format!("{} on {dump}\n  {:<21}{}\n", file.display(), "method", Figures::HEADING).as_bytes(),
                )?;
            }
            for &method in if self.method.is_empty() { Method::VARIANTS } else { &self.method } {
                let figures = measure(&index, method, &data)?;
                self.output.print(&[Row { file, method: method.to_string(), dump, figures }])?;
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
