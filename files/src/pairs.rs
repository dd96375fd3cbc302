//! Pairs of words or texts, perhaps with scores.

use base::{Error, Result};

use crate::headings::{Role, Shape};
use crate::records::{Reader, Records};
use crate::{header, options::ReadOptions, source::Source, table::Table};

/// Two words or texts from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    /// The first.
    pub a: String,
    /// The second.
    pub b: String,
    /// People's judgement of them; 0 unless it was asked for.
    pub label: f64,
    /// The line on which the row starts.
    pub line: usize,
}

/// The pairs of a TSV, CSV, .xlsx or JSON Lines file.
pub type Pairs = Records<Pair>;

impl Pairs {
    /// Opens a file of pairs, and ignores any scores in it.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        open(source, options, false)
    }

    /// Reads a whole file of pairs that all have a score.
    pub fn labelled(source: Source, options: &ReadOptions) -> Result<Vec<Pair>> {
        let path = source.name.clone();
        let pairs = open(source, options, true)?.collect::<Result<Vec<_>>>()?;
        if pairs.is_empty() { Err(Error::content(path, "the file holds no pairs")) } else { Ok(pairs) }
    }
}

fn open(source: Source, options: &ReadOptions, scored: bool) -> Result<Pairs> {
    let table = Table::open(source, Shape::Pairs { scored }, options)?;
    Ok(Records::new(PairReader { table, scored }, |pair| pair.a.len() + pair.b.len()))
}

struct PairReader {
    table: Table,
    scored: bool,
}

impl Reader<Pair> for PairReader {
    fn read(&mut self) -> Result<Option<Pair>> {
        let Some(mut entry) = self.table.next_entry()? else { return Ok(None) };
        let line = entry.line;
        let fault = |cause: &str| Error::at_line(self.table.path(), line, cause);
        let a = self.table.take_text(&mut entry, Role::A)?;
        let b = self.table.take_text(&mut entry, Role::B)?;
        let score = self.table.take_text(&mut entry, Role::Score);
        let score = if self.scored { score? } else { score.unwrap_or_default() };
        if (a.is_empty() || b.is_empty()) && !score.is_empty() {
            return Err(fault("a text is empty; if this row is a total, remove it"));
        }
        let label = match score.as_str() {
            _ if !self.scored => 0.0,
            "" => return Err(fault("the score is missing")),
            _ => header::number(&score).ok_or_else(|| fault(&format!("the score {score:?} is not a number")))?,
        };
        Ok(Some(Pair { a, b, label, line }))
    }

    fn is_ready(&self) -> bool {
        self.table.is_ready()
    }
}
