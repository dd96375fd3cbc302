//! `related`.

use std::path::PathBuf;

use wikirel::files::{Source, Texts};
use wikirel::service::{RelatedRequest, Request};
use wikirel::{DEFAULT_TOP, Progress, Related, Result, WordMethod};

use super::options::{Inputs, Method, count};
use super::output::{Output, Record, plain};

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
    /// Score every word of the vocabulary, and not only a shortlist; this takes seconds on a large index
    #[arg(long)]
    exact: bool,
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
            request.exact = self.exact;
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
