//! `eval`.

mod pairs;

use std::path::{Path, PathBuf};

use serde::Serialize;
use wikirel::eval::{self, ClusterAgreement, KeywordAgreement};
use wikirel::files;
use wikirel::service::Service;
use wikirel::{Choice, ClusterMethod, Document, KeywordMethod, KeywordModel, Result};
use wikirel::{TextMethod, WordMethod};

use super::mining::{ClusterSettings, KeywordSettings};
use super::options::{Inputs, count, one_of};
use super::output::{self, Output, Record};
use super::progress;

#[derive(clap::Subcommand)]
pub enum Eval {
    /// On pairs of words with scores
    Words(pairs::Compare<WordMethod>),
    /// On pairs of texts with scores or grades
    Texts(pairs::Compare<TextMethod>),
    /// On queries with the ids of the entries that they should find
    Match(super::matching::Evaluate),
    /// On documents with labels, to be sorted under their names
    Classes(super::classifying::Evaluate),
    /// On documents with keywords; --top is the N of the precision at N
    Keywords {
        #[command(flatten)]
        files: Files<KeywordMethod>,
        #[command(flatten)]
        settings: KeywordSettings,
    },
    /// On documents with labels, or folders with a subfolder for each class
    #[command(mut_arg("model", |model| model.hide(true)))]
    Clusters {
        #[command(flatten)]
        files: Files<ClusterMethod>,
        #[command(flatten)]
        settings: ClusterSettings,
        /// How many seeds to take the mean of
        #[arg(long, value_name = "N", default_value_t = eval::DEFAULT_SEEDS as usize, value_parser = count())]
        seeds: usize,
    },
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
            Self::Words(command) => command.run(eval::compare_words),
            Self::Texts(command) => command.run(eval::compare_texts),
            Self::Match(command) => command.run(),
            Self::Classes(command) => command.run(),
            Self::Keywords { files, settings } => {
                let service = files.inputs.service::<KeywordModel>(files.model.as_deref())?;
                let mut request = settings.request()?;
                files.run(&service, Files::documents, |method, documents| {
                    request.method = Some(method);
                    eval::keywords(&service.index, documents, &request.options(&service, &progress::show()))
                })
            }
            Self::Clusters { files, settings, seeds } => {
                let service = Service::from(files.inputs.open()?);
                let mut request = settings.request()?;
                files.run(&service, Files::documents, |method, documents| {
                    request.method = method;
                    eval::clusters(
                        &service.index,
                        documents,
                        &request.options(&service, &progress::show()),
                        seeds as u64,
                    )
                })
            }
        }
    }
}

impl<T: Choice> Files<T> {
    fn documents(&self, path: &Path) -> Result<Vec<Document>> {
        files::read_documents(&[path], false, &self.inputs.reading())
    }

    fn run<Item, Figures: Record + Sync>(
        &self,
        service: &Service,
        read: impl Fn(&Self, &Path) -> Result<Vec<Item>>,
        mut measure: impl FnMut(T, &[Item]) -> Result<Figures>,
    ) -> Result<()> {
        let dump = &service.index.info().dump;
        let methods = if self.method.is_empty() { T::VARIANTS } else { &self.method };
        for file in &self.files {
            let data = read(self, file)?;
            if self.output.is_for_people() {
                let title = format!("{} ({} examples) on {dump}", file.display(), data.len());
                output::write(format!("{title}\n  {:<21}{}\n", "method", Figures::HEADING).as_bytes())?;
            }
            for &method in methods {
                let figures = measure(method, &data)?;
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

impl Record for KeywordAgreement {
    const COLUMNS: &[&str] = &[
        "file",
        "method",
        "dump",
        "documents",
        "coverage",
        "f1_at_5",
        "f1_at_10",
        "n",
        "precision_at_n",
        "r_precision",
        "r_precision_include",
        "r_precision_overlap",
    ];
    const HEADING: &str = "     F1@5    F1@10      P@N  R exact  include  overlap";

    fn describe(&self) -> String {
        let figures = [
            self.f1_at_5,
            self.f1_at_10,
            self.precision_at_n,
            self.r_precision,
            self.r_precision_include,
            self.r_precision_overlap,
        ];
        figures.map(|figure| format!("{figure:>9.3}")).concat()
    }
}

impl Record for ClusterAgreement {
    const COLUMNS: &[&str] =
        &["file", "method", "dump", "documents", "coverage", "seeds", "f_measure", "nmi", "seconds"];
    const HEADING: &str = "F-measure      NMI  seconds";

    fn describe(&self) -> String {
        format!("{:>9.3}{:>9.3}{:>9.2}", self.f_measure, self.nmi, self.seconds)
    }
}
