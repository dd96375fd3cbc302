//! Workbooks, delimited text and JSON Lines as one kind of thing: a header, roles and entries.

use std::path::Path;

use base::{Error, Fault, Result, Setting};
use serde_json::Value;

use crate::headings::{Role, Shape};
use crate::layout::{Format, Layout, column_name};
use crate::lines::Lines;
use crate::options::{ReadOptions, Reading};
use crate::rows::{Row, Splitter};
use crate::{json, sniffing, source::Source, workbook};

/// A row of data.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts.
    pub line: usize,
    /// A value for each column. Those of cells are strings, and a field that a JSON object lacks is `None`.
    pub values: Vec<Option<Value>>,
}

enum Rows {
    Sheet(std::vec::IntoIter<Row>),
    Delimited(Lines, Splitter),
    Json(Lines),
}

/// A table whose header and columns are known, and whose entries are read as they are needed.
pub struct Table {
    rows: Rows,
    layout: Layout,
    shape: Shape,
    reading: Reading,
}

/// What a file turns out to be.
#[allow(clippy::large_enum_variant, reason = "there is one for each file, and it is taken apart at once")]
pub enum Content {
    Table(Table),
    Text(Lines),
}

impl Content {
    /// Opens a table if `is_table` says so, or the file's name or its start does.
    pub fn open(mut source: Source, shape: Shape, is_table: bool, options: &ReadOptions) -> Result<Self> {
        if source.peek()?.starts_with(workbook::SIGNATURE) {
            return Table::of_workbook(source, shape, options).map(Self::Table);
        }
        let mut lines = Lines::new(source, options)?;
        if is_table || sniffing::is_table(&mut lines, shape)? {
            return Table::of_lines(lines, shape, options).map(Self::Table);
        }
        options.announce(&lines.reading());
        Ok(Self::Text(lines))
    }
}

impl Table {
    /// Opens a file as a table, whatever its name.
    pub fn open(source: Source, shape: Shape, options: &ReadOptions) -> Result<Self> {
        match Content::open(source, shape, true, options)? {
            Content::Table(table) => Ok(table),
            Content::Text(lines) => Self::of_lines(lines, shape, options),
        }
    }

    fn of_workbook(source: Source, shape: Shape, options: &ReadOptions) -> Result<Self> {
        let path = source.name.clone();
        let sheet = workbook::sheet(source, shape, options)?;
        let sample = &sheet.rows[..sheet.rows.len().min(sniffing::SAMPLE_ROWS)];
        let layout = Layout::find(&path, sample, Format::Sheet, shape, &options.columns)?;
        let reading = Reading { path, sheet: Some(sheet.name), ..Reading::default() };
        Ok(Self::new(Rows::Sheet(sheet.rows.into_iter()), layout, shape, reading, options))
    }

    fn of_lines(mut lines: Lines, shape: Shape, options: &ReadOptions) -> Result<Self> {
        let (format, layout) = sniffing::layout(&mut lines, shape, &options.columns)?;
        let reading = lines.reading();
        let rows = match format {
            Format::Delimited(delimiter) => Rows::Delimited(lines, Splitter::new(delimiter)),
            _ => Rows::Json(lines),
        };
        Ok(Self::new(rows, layout, shape, reading, options))
    }

    fn new(rows: Rows, layout: Layout, shape: Shape, mut reading: Reading, options: &ReadOptions) -> Self {
        reading.columns =
            layout.roles.iter().map(|&(role, column)| (role, column_name(&layout.header, column))).collect();
        reading.possible_header = layout.possible_header.clone();
        options.announce(&reading);
        Self { rows, layout, shape, reading }
    }

    /// The name of its file.
    pub fn path(&self) -> &Path {
        &self.reading.path
    }

    pub(crate) fn reading(&self) -> &Reading {
        &self.reading
    }

    /// Its headings, which are none without a header. Those of JSON Lines grow when an object brings a new field.
    pub fn header(&self) -> &[String] {
        &self.layout.header
    }

    /// The place of the column that has a role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.layout.column(role)
    }

    /// Moves the value that has a role out of an entry.
    pub fn take(&self, entry: &mut Entry, role: Role) -> Option<Value> {
        entry.values.get_mut(self.column(role)?)?.take()
    }

    /// The same as text. Only the texts of a pair or a document must be there; any other value is empty if it is not.
    pub fn take_text(&self, entry: &mut Entry, role: Role) -> Result<String> {
        let fault = |line, cause| Error::at_line(self.path(), line, format!("the field {role} {cause}"));
        match self.take(entry, role) {
            Some(Value::String(text)) => Ok(text),
            Some(Value::Array(_) | Value::Object(_)) => {
                Err(fault(entry.line, "must be a string").because(Fault::NotJsonLines))
            }
            None if matches!(role, Role::Text | Role::A | Role::B) => Err(fault(entry.line, "is missing")
                .because(Fault::UnclearColumn)
                .advising("name another with", Setting::Columns)),
            None | Some(Value::Null) => Ok(String::new()),
            Some(other) => Ok(other.to_string()),
        }
    }

    /// Whether the next entry can be had without waiting for a pipe.
    pub fn is_ready(&self) -> bool {
        match &self.rows {
            Rows::Sheet(_) => true,
            Rows::Delimited(lines, _) | Rows::Json(lines) => lines.is_ready(),
        }
    }

    /// The next row of data. A bad one is an error that names its line.
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        loop {
            let row = match &mut self.rows {
                Rows::Sheet(rows) => rows.next(),
                Rows::Delimited(lines, splitter) => splitter.next_row(lines)?,
                Rows::Json(lines) => {
                    let Some(line) = lines.next_filled()? else { return Ok(None) };
                    let values = json::values(&lines.path, &line, &mut self.layout.header)?;
                    self.layout.adopt_fields(self.shape);
                    return Ok(Some(Entry { line: line.number, values }));
                }
            };
            let Some(row) = row else { return Ok(None) };
            let is_comment = self.shape.is_pairs() && row.width() == 1 && row.cell(0).starts_with("# ");
            let is_beside_table = row.cells.iter().take(self.layout.width).all(String::is_empty);
            if row.line > self.layout.header_line && !is_comment && !is_beside_table {
                return self.entry(row).map(Some);
            }
        }
    }

    fn entry(&self, mut row: Row) -> Result<Entry> {
        let Layout { width, padded_width, .. } = self.layout;
        let found = row.width();
        let fault = |advice| {
            let cause = format!("expected {width} columns, found {found} in {}{advice}", row.shown());
            Error::at_line(self.path(), row.line, cause).because(Fault::UnevenRow)
        };
        if matches!(self.rows, Rows::Delimited(..)) && found > width && row.cells.len() > padded_width {
            return Err(fault(": put a text that holds the separator in quotes"));
        } else if self.column(Role::A).max(self.column(Role::B)).is_some_and(|last| found <= last) {
            return Err(fault(""));
        }
        if let (Shape::Documents, Some(text)) = (self.shape, self.column(Role::Text)) {
            row.indent(text);
        }
        row.cells.resize(padded_width, String::new());
        Ok(Entry { line: row.line, values: row.cells.into_iter().map(|cell| Some(cell.into())).collect() })
    }
}
