//! `eval words` and `eval texts`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use wikirel::eval::{Agreement, Compared, Comparison, Outputs, PairSet, PairedTest};
use wikirel::files::{Pairs, Source};
use wikirel::service::Service;
use wikirel::{ModelMethod, Progress, Result};

use super::Files;
use crate::cli::output::{self, Record, figure, plain};
use crate::cli::progress;

/// The column of methods grows past this for the long name of a file of vectors.
const MIN_NAME_WIDTH: usize = 19;
const HEADING: &str = "Spearman    95% interval  on known   Pearson  coverage  accuracy   vs best       p";

/// The library's comparison for the methods `T`.
type Comparer<T> = fn(&Service, Vec<PairSet>, &[T], &[PathBuf], &Progress) -> Result<Vec<Comparison>>;

#[derive(clap::Args)]
pub struct Compare<T: ModelMethod> {
    #[command(flatten)]
    files: Files<T>,
    /// Your own word2vec or GloVe vectors, to compare as one more method; may be repeated
    #[arg(long, value_name = "FILE")]
    vectors: Vec<PathBuf>,
    /// Write each pair with people's score and every method's, as CSV, or as TSV to a .tsv file
    #[arg(long, value_name = "FILE")]
    per_pair: Option<PathBuf>,
    /// Write a web page with the table, scatter plots and the worst misses
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl<T: ModelMethod> Compare<T> {
    pub fn run(self, compare: Comparer<T>) -> Result<()> {
        let Files { files, method: methods, model, inputs, .. } = &self.files;
        let mut read: Vec<&Path> = files.iter().chain(model).chain(&self.vectors).map(PathBuf::as_path).collect();
        read.extend(inputs.word_files());
        let outputs = Outputs::check(self.per_pair.as_deref(), self.report.as_deref(), &read)?;

        let service = inputs.service::<T::Model>(model.as_deref())?;
        let sets = files.iter().map(|file| self.read(file)).collect::<Result<_>>()?;
        let comparisons = compare(&service, sets, methods, &self.vectors, &progress::show())?;
        outputs.write(&comparisons)?;

        // The table would spoil a file that went to standard output.
        if self.per_pair.iter().chain(&self.report).any(|path| path == Path::new("-")) {
            return Ok(());
        }
        comparisons.iter().try_for_each(|comparison| self.print(comparison))
    }

    fn read(&self, file: &Path) -> Result<PairSet> {
        let pairs = Pairs::labelled(Source::open(file)?, &self.files.inputs.reading())?;
        Ok(PairSet { name: file.display().to_string(), pairs })
    }

    fn print<'a>(&self, Comparison { set, dump, methods, .. }: &'a Comparison) -> Result<()> {
        let name_width = methods.iter().map(|row| row.method.chars().count()).fold(MIN_NAME_WIDTH, usize::max);
        if self.files.output.is_for_people() {
            let title = format!("{} ({} examples) on {dump}", plain(&set.name), set.pairs.len());
            output::write(format!("{title}\n  {:<name_width$}  {HEADING}\n", "method").as_bytes())?;
        }
        let row = |compared: &'a Compared| {
            let Compared { method, agreement, test, .. } = compared;
            Row { file: &set.name, method, dump, agreement, test, verdict: compared.verdict(), name_width }
        };
        let rows: Vec<Row> = methods.iter().map(row).collect();
        self.files.output.print(&rows)
    }
}

/// The figures of one method on one file.
#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    method: &'a str,
    dump: &'a str,
    #[serde(flatten)]
    agreement: &'a Agreement,
    #[serde(flatten)]
    test: &'a PairedTest,
    #[serde(skip)]
    verdict: &'a str,
    #[serde(skip)]
    name_width: usize,
}

impl Record for Row<'_> {
    const COLUMNS: &'static [&'static str] = &[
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
        "best",
        "difference",
        "difference_low",
        "difference_high",
        "p_value",
        "differs",
    ];

    fn describe(&self) -> String {
        let Self { method, agreement, test, verdict, name_width, .. } = *self;
        let name = plain(method);
        let spearman = figure(agreement.spearman);
        let interval = agreement.spearman_interval.map_or("-".into(), |[low, high]| format!("{low:.2} to {high:.2}"));
        let coverage = Some(agreement.coverage);
        let others = [agreement.spearman_known, agreement.pearson, coverage, agreement.accuracy, test.difference];
        let others = others.map(|value| format!("{:>10}", figure(value))).concat();
        let p_value = test.p_value.map_or("-".into(), |p_value| format!("{p_value:.4}"));
        format!("  {name:<name_width$}  {spearman:>8}{interval:>16}{others}{p_value:>8}  {verdict}")
    }
}
