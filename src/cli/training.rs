//! `train`.

use std::path::PathBuf;

use wikirel::files::{Pair, Pairs, Source};
use wikirel::train::{self, Gain};
use wikirel::{Error, Index, Model, Progress, Result};

use super::options::Inputs;
use super::output::{Output, Record, details};
use super::progress::{self, note};

#[derive(clap::Subcommand)]
pub enum Train {
    /// On pairs of words with scores
    Word(Data),
    /// On pairs of texts with scores or grades
    Text(Data),
}

#[derive(clap::Args)]
pub struct Data {
    /// The labelled examples
    data: PathBuf,
    /// The file for the model, which --model then names
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

impl Train {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Word(data) => data.on_pairs(train::word),
            Self::Text(data) => data.on_pairs(train::text),
        }
    }
}

impl Data {
    fn on_pairs<M: Model>(&self, fit: fn(&Index, &[Pair], &Progress) -> Result<(M, Gain)>) -> Result<()> {
        self.run(|index| {
            fit(index, &Pairs::labelled(Source::open(&self.data)?, &self.inputs.reading())?, &progress::show())
        })
    }

    fn run<M: Model>(&self, fit: impl FnOnce(&Index) -> Result<(M, Gain)>) -> Result<()> {
        if self.out.canonicalize().is_ok_and(|out| self.data.canonicalize().is_ok_and(|data| data == out)) {
            return Err(Error::content(&self.out, "this is the training data: choose another --out"));
        }
        let (model, gain) = fit(&self.inputs.open()?)?;
        train::save(&model, &self.out)?;
        if gain.gain <= 0.0 {
            note("warning: this model does no better than the default on these examples");
        }
        self.output.print(&[gain])
    }
}

impl Record for Gain {
    const COLUMNS: &[&str] = &["examples", "folds", "metric", "default", "trained", "gain"];

    fn describe(&self) -> String {
        let change = |[default, trained]: [f64; 2]| {
            format!("{default:.3} by default, {trained:.3} trained ({:+.3})", trained - default)
        };
        format!("Cross-validated on {} examples in {} folds", self.examples, self.folds)
            + &details([
                (self.metric, change([self.default, self.trained])),
                ("accuracy", self.accuracy.map(change).unwrap_or_default()),
            ])
    }
}
