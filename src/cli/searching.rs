//! `related` and `match`.

use std::path::{Path, PathBuf};

use wikirel::files::{self, Source, Texts};
use wikirel::service::{MatchRequest, RelatedRequest, Request};
use wikirel::{DEFAULT_TOP, Error, Matches, Progress, Related, Result, Setting, TextMethod, WordMethod};

use super::options::{Inputs, Method, count};
use super::output::{Output, Record, plain};
use super::progress;

/// How many inputs are read before they are answered together.
const BATCH: usize = 512;

#[derive(clap::Args)]
pub struct Relate {
    /// The words to start from
    #[arg(value_name = "WORD", required_unless_present = "words")]
    given: Vec<String>,
    /// A file of such words, one a line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "given")]
    words: Option<PathBuf>,
    /// How many related words to give
    #[arg(long, value_name = "K", default_value_t = DEFAULT_TOP, value_parser = count())]
    top: usize,
    #[command(flatten)]
    method: Method<WordMethod>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Relate {
    pub fn run(self) -> Result<()> {
        let service = self.method.service(&self.inputs)?;
        let silent = Progress::default();
        let related = |word: &String| {
            let mut request = RelatedRequest::new(word);
            request.top = self.top;
            request.method = self.method.method;
            request.answer(&service, &silent)
        };
        let answers = |words: &[String]| silent.map("Searching", words, related);
        match &self.words {
            Some(path) => {
                self.output.stream(Texts::open(Source::open(path)?, &self.inputs.reading())?.batches(BATCH), answers)
            }
            None => self.output.print(&answers(&self.given)?),
        }
    }
}

impl Record for Related {
    const COLUMNS: &[&str] = &["word", "related.text", "related.score"];

    fn describe(&self) -> String {
        let lines: String =
            self.related.iter().map(|found| format!("\n  {:.3}  {}", found.score, plain(&found.text))).collect();
        plain(&self.word) + if lines.is_empty() { "\n  (unknown)" } else { &lines }
    }
}

#[derive(clap::Args)]
pub struct Match {
    /// The texts to find matches for: one a line, or a table; - is standard input
    #[arg(long, value_name = "FILE")]
    queries: PathBuf,
    /// The column of the queries, by name or by number from 1 [default: detected]
    #[arg(long, value_name = "NAME")]
    query_column: Option<String>,
    /// The texts to choose from: one a line, or a table whose column --columns may name
    #[arg(long, value_name = "FILE")]
    candidates: PathBuf,
    /// How many matches to give for each query
    #[arg(long, value_name = "K", default_value_t = DEFAULT_TOP, value_parser = count())]
    top: usize,
    #[command(flatten)]
    method: Method<TextMethod>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Match {
    pub fn run(self) -> Result<()> {
        let service = self.method.service(&self.inputs)?;
        // The first of --columns is that of the candidates, and the second that of the queries.
        let columns = self.inputs.reading().columns;
        let reading = |column: Option<&String>| {
            let mut options = self.inputs.reading();
            options.columns = column.cloned().into_iter().collect();
            options
        };
        if self.queries == Path::new("-") && self.candidates == self.queries {
            return Err(Error::content(
                "standard input",
                "only one of --queries and --candidates can be standard input",
            ));
        }
        let (queries, candidates) = (Source::open(&self.queries)?, Source::open(&self.candidates)?);
        let (candidates, ()) =
            rayon::join(|| files::read_list(candidates, &reading(columns.first())), || service.index.warm_up());
        let candidates = candidates?;
        if candidates.iter().all(String::is_empty) {
            return Err(Error::content(&self.candidates, "the file holds no candidates"));
        }
        let mut request = MatchRequest::new(vec![], candidates);
        request.method = self.method.method;
        let matcher = request.matcher(&service, &progress::show())?;
        let queries =
            Texts::open(queries, &reading(self.query_column.as_ref().or(columns.get(1)))).map_err(about_queries)?;
        self.output.stream(queries.batches(BATCH).map(|batch| batch.map_err(about_queries)), |queries| {
            matcher.best_of_all(queries, self.top, &Progress::default())
        })
    }
}

/// The column of the queries has an option of its own.
fn about_queries(error: Error) -> Error {
    match error.remedy() {
        Some(remedy) if remedy.setting == Setting::Columns => error.advising(remedy.action, Setting::QueryColumn),
        _ => error,
    }
}

impl Record for Matches {
    const COLUMNS: &[&str] = &["query", "matches.index", "matches.text", "matches.score"];

    fn describe(&self) -> String {
        let lines = self
            .matches
            .iter()
            .map(|found| format!("\n  {:.3}  #{:<6} {}", found.score, found.index, plain(&found.text)));
        plain(&self.query) + &lines.collect::<String>()
    }
}
