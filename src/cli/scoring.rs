//! `word` and `text`.

use std::{collections::BTreeMap, path::PathBuf};

use wikirel::files::{Pair, Pairs, Source};
use wikirel::service::{OneOrMany, PairRequest, Request};
use wikirel::{Error, ModelMethod, Progress, Result, TextEvidence, TextMethod, TextScore, WordMethod, WordScore};

use super::options::{Inputs, Method};
use super::output::{Output, Record, details, figure, listed, plain};

/// How many pairs are read before they are scored together.
const BATCH: usize = 8192;

#[derive(clap::Args)]
struct Scoring {
    /// The first of one pair
    #[arg(required_unless_present = "pairs", requires = "b")]
    a: Option<String>,
    /// The second
    b: Option<String>,
    /// A TSV, CSV, .xlsx or JSON Lines file of pairs; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "a")]
    pairs: Option<PathBuf>,
    /// Add the evidence for each score
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Scoring {
    /// Prints a result for each pair. Those from a pipe are answered as they come.
    fn run<M: ModelMethod, R: Record + Sync>(self, method: &Method<M>) -> Result<()>
    where
        PairRequest<M>: Request<Answer = OneOrMany<R>>,
    {
        let service = method.service(&self.inputs)?;
        let answers = |mut request: PairRequest<M>| {
            request.method = method.method;
            request.explain = self.explain;
            request.answer(&service, &Progress::default()).map(OneOrMany::into_vec)
        };
        let Some(path) = &self.pairs else {
            return self
                .output
                .print(&answers(PairRequest::one(self.a.unwrap_or_default(), self.b.unwrap_or_default()))?);
        };
        // This refuses a method that the index lacks before any row can be blamed for it.
        answers(PairRequest::many(vec![]))?;
        let batches = Pairs::open(Source::open(path)?, &self.inputs.reading())?.batches(BATCH);
        self.output.stream(batches, |rows: &[Pair]| {
            let pairs = rows.iter().map(|row| (row.a.clone(), row.b.clone())).collect();
            answers(PairRequest::many(pairs)).map_err(|cause| Error::at_line(path, rows[0].line, cause))
        })
    }
}

#[derive(clap::Args)]
pub struct Word {
    #[command(flatten)]
    method: Method<WordMethod>,
    #[command(flatten)]
    scoring: Scoring,
}

impl Word {
    pub fn run(self) -> Result<()> {
        self.scoring.run(&self.method)
    }
}

fn named_figures(figures: &BTreeMap<&str, f64>) -> String {
    listed(figures.iter().map(|(name, value)| format!("{name} {value:.3}")))
}

impl Record for WordScore {
    const COLUMNS: &[&str] = &["a", "b", "score", "unknown", "guessed"];

    fn describe(&self) -> String {
        let mut text = format!("{}\t{}\t{}", plain(&self.a), plain(&self.b), figure(self.score));
        if !self.unknown.is_empty() {
            text += &format!("\tunknown: {}", listed(&self.unknown));
        }
        if !self.guessed.is_empty() {
            text += &format!("\tguessed: {}", listed(&self.guessed));
        }
        if let Some(evidence) = &self.explanation {
            let step = |category: &String| {
                if Some(category) == evidence.common_category.as_ref() {
                    format!("[{category}]")
                } else {
                    category.clone()
                }
            };
            text += &details([
                ("senses", listed(evidence.senses.iter().flatten())),
                ("signals", named_figures(&evidence.signals)),
                ("category path", evidence.path.iter().map(step).collect::<Vec<_>>().join(" – ")),
                ("shared links", listed(evidence.shared_links.iter().map(|link| &link.title))),
                ("shared concepts", listed(evidence.shared_concepts.iter().map(|link| &link.title))),
            ]);
        }
        text
    }
}

#[derive(clap::Args)]
pub struct Text {
    #[command(flatten)]
    method: Method<TextMethod>,
    #[command(flatten)]
    scoring: Scoring,
}

impl Text {
    pub fn run(self) -> Result<()> {
        self.scoring.run(&self.method)
    }
}

impl Record for TextScore {
    const COLUMNS: &[&str] = &["a", "b", "score", "grade"];

    fn describe(&self) -> String {
        let mut text = format!("{}\t{}\t{:.3}\tgrade {}", plain(&self.a), plain(&self.b), self.score, self.grade);
        if let Some(evidence) = &self.explanation {
            text += &details([("parts", named_figures(&self.parts))]);
            text += &describe_evidence(evidence);
        }
        text
    }
}

pub fn describe_evidence(evidence: &TextEvidence) -> String {
    let matches = evidence.matches.iter().map(|found| format!("{} ~ {} {:.3}", found.a, found.b, found.score));
    let clashes = evidence.clashes.iter().map(|clash| format!("{} {:?} / {:?}", clash.kind, clash.a, clash.b));
    details([("matched words", listed(matches)), ("clashes", listed(clashes))])
}
