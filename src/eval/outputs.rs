//! The files that a comparison is written to.

use std::path::Path;

use base::At;

use super::{Comparison, per_pair, report};
use crate::files::{Destination, OutputKind};
use crate::{Error, Result};

/// Where to write comparisons, by the rule of [`Destination`]. Check before the work, and write after it.
#[derive(Clone, Debug)]
pub struct Outputs {
    per_pair: Option<Destination>,
    report: Option<Destination>,
}

impl Outputs {
    /// Checks the files for a comparison that reads `inputs`.
    ///
    /// `per_pair` gets every score of every pair: as TSV if its name ends in `.tsv`, and otherwise as CSV.
    /// `report` gets a web page that needs no network and runs no script.
    pub fn check(per_pair: Option<&Path>, report: Option<&Path>, inputs: &[&Path]) -> Result<Self> {
        let per_pair = per_pair.map(|path| Destination::check(path, OutputKind::PairScores, inputs)).transpose()?;
        let report = report.map(|path| Destination::check(path, OutputKind::Evaluation, inputs)).transpose()?;
        if let (Some(per_pair), Some(report)) = (&per_pair, &report)
            && per_pair.is_same_as(report)
        {
            return Err(Error::content(report.path(), "the scores and the report need a file each"));
        }
        Ok(Self { per_pair, report })
    }

    /// Writes the files that were asked for.
    pub fn write(self, comparisons: &[Comparison]) -> Result<()> {
        if let Some(destination) = self.per_pair {
            let path = destination.path().to_owned();
            destination.write(|out| per_pair::write(comparisons, per_pair::delimiter(&path), out).at(&path))?;
        }
        if let Some(destination) = self.report {
            let path = destination.path().to_owned();
            destination.write(|out| out.write_all(report::page(comparisons).as_bytes()).at(&path))?;
        }
        Ok(())
    }
}
