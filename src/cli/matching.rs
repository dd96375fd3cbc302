//! `match` and `eval match`.

use std::path::{Path, PathBuf};

use wikirel::eval::{self, MatchAgreement};
use wikirel::files::{self, Entries, ReadOptions, Source};
use wikirel::{Collection, DEFAULT_TOP, Entry, Error, MatchOptions, Matcher, Matches};
use wikirel::{Progress, Result, Setting, TextMethod};

use super::collecting::describe_fields;
use super::options::{Inputs, Method, count};
use super::output::{Output, Record, details, figure, plain};
use super::{progress, scoring};

/// How many queries are read before they are answered together.
const BATCH: usize = 512;

/// What queries are matched with, and how.
#[derive(clap::Args)]
struct Against {
    /// The texts to choose from: one a line, or a table whose column --columns may name
    #[arg(long, value_name = "FILE", required_unless_present = "collection")]
    candidates: Option<PathBuf>,
    /// The folder of a stored collection to choose from
    #[arg(long, value_name = "DIR", conflicts_with = "candidates")]
    collection: Option<PathBuf>,
    /// The column of the queries, by name or by number from 1 [default: detected]
    #[arg(long, value_name = "NAME")]
    query_column: Option<String>,
    #[command(flatten)]
    method: Method<TextMethod>,
    #[command(flatten)]
    inputs: Inputs,
}

impl Against {
    fn matcher(&self) -> Result<Matcher> {
        let scorer = self.method.service(&self.inputs)?.text_scorer(self.method.method)?;
        let Some(path) = &self.candidates else {
            let collection = Collection::at(self.collection.clone().unwrap_or_default());
            return rayon::join(|| collection.matcher(&scorer, &progress::show()), || scorer.warm_up()).0;
        };
        let source = Source::open(path)?;
        let reading = self.reading(self.inputs.reading().columns.first());
        let rows = rayon::join(|| files::read_entries(source, &reading), || scorer.warm_up()).0?;
        if rows.iter().flat_map(|row| &row.texts).all(String::is_empty) {
            return Err(Error::content(path, "the file holds no candidates"));
        }
        scorer.entry_matcher(rows, &progress::show())
    }

    /// The file of queries, which is opened before the candidates are read, so that a wrong name is found at once.
    fn source(&self, queries: &Path) -> Result<Source> {
        if queries == Path::new("-") && self.candidates.as_deref() == Some(queries) {
            let cause = "only one of --queries and --candidates can be standard input";
            return Err(Error::content("standard input", cause));
        }
        Source::open(queries)
    }

    fn queries(&self, source: Source) -> Result<Entries> {
        // In --columns, that of the queries follows that of any candidates.
        let columns = self.inputs.reading().columns;
        let column = self.query_column.as_ref().or(columns.get(usize::from(self.candidates.is_some())));
        Entries::open(source, &self.reading(column)).map_err(about_queries)
    }

    fn reading(&self, column: Option<&String>) -> ReadOptions {
        let mut options = self.inputs.reading();
        options.columns = column.cloned().into_iter().collect();
        options
    }
}

/// The column of the queries has an option of its own.
fn about_queries(error: Error) -> Error {
    match error.remedy() {
        Some(remedy) if remedy.setting == Setting::Columns => error.advising(remedy.action, Setting::QueryColumn),
        _ => error,
    }
}

#[derive(clap::Args)]
pub struct Match {
    /// The texts to find matches for
    #[arg(value_name = "QUERY", required_unless_present = "queries")]
    given: Vec<String>,
    /// A file of such texts: one a line, or a table; - is standard input
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,
    /// How many matches to give for each query
    #[arg(long, value_name = "K", default_value_t = DEFAULT_TOP, value_parser = count())]
    top: usize,
    /// Give no match with a lower score; `eval match` suggests one
    #[arg(long, value_name = "S", default_value_t = 0.0)]
    min_score: f64,
    /// Show why each entry matches
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    output: Output,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let source = self.queries.as_deref().map(|path| self.against.source(path)).transpose()?;
        let matcher = self.against.matcher()?;
        let options = MatchOptions::new(self.top, self.min_score, self.explain);
        let answers = |queries: &[Entry]| matcher.best_for_entries(queries, options, &Progress::default());
        if !self.given.is_empty() {
            let given: Vec<Entry> = self.given.iter().map(|text| Entry::new("", text)).collect();
            self.output.print(&answers(&given)?)?;
        }
        let Some(source) = source else { return Ok(()) };
        let batches = self.against.queries(source)?.batches(BATCH);
        self.output.stream(batches.map(|batch| batch.map_err(about_queries)), answers)
    }
}

impl Record for Matches {
    const COLUMNS: &[&str] =
        &["query", "matches.index", "matches.text", "matches.score", "matches.id", "matches.fields", "id as query_id"];

    fn describe(&self) -> String {
        let describe = |found: &wikirel::Match| {
            let line = format!("\n  {:.3}  #{:<6} {}", found.score, plain(&found.id), plain(&found.text));
            let evidence = found.explanation.as_ref().map(scoring::describe_evidence).unwrap_or_default();
            line + &(describe_fields(&found.fields) + &evidence).replace('\n', "\n  ")
        };
        let lines: String = self.matches.iter().map(describe).collect();
        let id = self.id.as_ref().map(|id| format!("[{}] ", plain(id))).unwrap_or_default();
        id + &plain(&self.query) + if lines.is_empty() && !self.query.is_empty() { "\n  (no match)" } else { &lines }
    }
}

#[derive(clap::Args)]
pub struct Evaluate {
    /// A table with `text` and `expected`: the id of the right entry, or nothing if there is none
    #[arg(value_name = "QUERIES")]
    queries: PathBuf,
    #[command(flatten)]
    against: Against,
    #[command(flatten)]
    output: Output,
}

impl Evaluate {
    pub fn run(self) -> Result<()> {
        let queries = self.against.queries(self.against.source(&self.queries)?)?;
        let queries = queries.collect::<Result<Vec<Entry>>>().map_err(about_queries)?;
        self.output.print(&[eval::matching(&self.against.matcher()?, &queries, &progress::show())?])
    }
}

impl Record for MatchAgreement {
    const COLUMNS: &[&str] = &["queries", "answerable", "top_1", "mrr", "auc", "min_score", "precision", "recall"];

    fn describe(&self) -> String {
        let Self { min_score, precision, recall, .. } = self;
        format!("{} queries, {} of them with an answer", self.queries, self.answerable)
            + &details([
                ("top-1", figure(Some(self.top_1))),
                ("MRR", figure(Some(self.mrr))),
                ("AUC", figure(self.auc)),
                ("--min-score", format!("{min_score:.3}, with precision {precision:.3} and recall {recall:.3}")),
            ])
    }
}
