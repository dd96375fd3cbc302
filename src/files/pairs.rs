use super::columns::{self, Layout};
use super::table::{ABSENT, Row, Sample, Table};
use super::{ReadOptions, Source, at_line};
use crate::{Error, Result};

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

/// The pairs of a TSV, CSV, .xlsx or JSON Lines file, read as they are needed. A bad row is an error that names its line.
pub struct Pairs {
    table: Table,
    layout: Layout,
    needs_label: bool,
}

impl Pairs {
    /// Opens a file of pairs, and ignores any scores in it.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        Self::new(source, options, false)
    }

    /// Reads a whole file of pairs that all have a score.
    pub fn labelled(source: Source, options: &ReadOptions) -> Result<Vec<Pair>> {
        let path = source.name.clone();
        let pairs = Self::new(source, options, true)?.collect::<Result<Vec<_>>>()?;
        if pairs.is_empty() { Err(Error::content(path, "the file holds no pairs")) } else { Ok(pairs) }
    }

    fn new(source: Source, options: &ReadOptions, needs_label: bool) -> Result<Self> {
        let layout = |sample: Sample| match sample {
            Sample::Json => Ok(Layout { texts: [0, 1], score: Some(2), width: 3, header_line: 0 }),
            Sample::Rows(rows, delimiter) => {
                columns::infer(rows, &options.columns, needs_label, matches!(delimiter, None | Some('\t')))
            }
        };
        let (table, layout) = Table::open(source, options, &["a", "b", "score"], layout)?;
        Ok(Self { table, layout, needs_label })
    }

    /// Whether the next pair can be had without waiting for a pipe.
    pub fn is_ready(&self) -> bool {
        self.table.is_ready()
    }

    fn pair(&self, Row { line, mut cells }: Row) -> Result<Pair, String> {
        let Layout { texts, score, width, .. } = self.layout;
        if cells.len() > width || cells.len() <= texts[0].max(texts[1]) {
            return Err(format!("expected {width} columns, found {}: {cells:?}", cells.len()));
        }
        let label = match score.filter(|_| self.needs_label).map(|column| cells.get(column).map_or("", String::as_str))
        {
            None => 0.0,
            Some("" | ABSENT) => return Err("the score is missing".into()),
            Some(cell) => columns::number(cell).ok_or_else(|| format!("the score {cell:?} is not a number"))?,
        };
        let [a, b] = texts.map(|column| std::mem::take(&mut cells[column]));
        if a == ABSENT || b == ABSENT {
            return Err("the object needs the fields a and b; --columns names others".into());
        }
        Ok(Pair { a, b, label, line })
    }
}

impl Iterator for Pairs {
    type Item = Result<Pair>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let row = match self.table.next().transpose()? {
                Ok(row)
                    if row.line <= self.layout.header_line
                        || row.cells.len() == 1 && row.cells[0].starts_with("# ") =>
                {
                    continue;
                }
                Ok(row) => row,
                Err(error) => return Some(Err(error)),
            };
            let line = row.line;
            return Some(self.pair(row).map_err(|cause| at_line(&self.table.path, line, cause)));
        }
    }
}
