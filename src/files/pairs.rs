use super::columns::{self, Layout};
use super::table::{Row, Sample, TYPED_DELIMITERS, Table, cell};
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
    /// The fields that stand for the columns, if it is JSON.
    fields: Option<[String; 3]>,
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
            Sample::Json => Ok(None),
            Sample::Rows(rows, delimiter) => {
                columns::infer(rows, &options.columns, needs_label, matches!(delimiter, None | Some('\t'))).map(Some)
            }
        };
        let (table, layout) = Table::open(source, options, &TYPED_DELIMITERS, layout)?;
        let fields = layout.is_none().then(|| {
            std::array::from_fn(|at| options.columns.get(at).map_or(["a", "b", "score"][at], String::as_str).into())
        });
        Ok(Self {
            table,
            layout: layout.unwrap_or(Layout { texts: [0, 1], score: Some(2), width: 3, header_line: 0 }),
            needs_label,
            fields,
        })
    }

    fn next_row(&mut self) -> Result<Option<Row>> {
        let Some(fields) = &self.fields else { return self.table.next() };
        let Some((line, mut object)) = self.table.next_object()? else { return Ok(None) };
        let take = |(at, name): (usize, &String)| match object.remove(name) {
            Some(value) => cell(name, value),
            None if at < 2 => {
                Err(format!("the object needs the fields {} and {}; --columns names others", fields[0], fields[1]))
            }
            None => Ok(String::new()),
        };
        let cells = fields
            .iter()
            .enumerate()
            .map(take)
            .collect::<Result<_, _>>()
            .map_err(|cause| at_line(&self.table.path, line, cause))?;
        Ok(Some(Row { line, cells }))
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
            Some("") => return Err("the score is missing".into()),
            Some(cell) => columns::number(cell).ok_or_else(|| format!("the score {cell:?} is not a number"))?,
        };
        let [a, b] = texts.map(|column| std::mem::take(&mut cells[column]));
        if self.needs_label && (a.is_empty() || b.is_empty()) {
            return Err("a text is empty; if this row is a total, remove it".into());
        }
        Ok(Pair { a, b, label, line })
    }
}

impl Iterator for Pairs {
    type Item = Result<Pair>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let row = match self.next_row().transpose()? {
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
