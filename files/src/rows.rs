//! Lines to rows of cells.

use std::path::Path;

use base::{Error, Fault, Result};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::lines::{Line, Lines, MAX_LINE_BYTES};

pub const MAX_COLUMNS: usize = 1024;
/// A quote that is still open after so many lines is just text.
const MAX_QUOTED_LINES: usize = 1_000_000;
/// Parts the cells of a parsed row. UTF-8 never has this byte.
const CELL_END: u8 = 0xff;

/// A row with at least one cell that is not empty.
pub struct Row {
    pub line: usize,
    /// Without the spaces around them.
    pub cells: Vec<String>,
    /// The spaces that cells started with, by column. Offsets into a document must count them.
    indents: Vec<(usize, String)>,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, indents: vec![] }
    }

    pub fn set(&mut self, column: usize, text: &str) {
        let indent = &text[..text.len() - text.trim_start().len()];
        if !indent.is_empty() {
            self.indents.push((column, indent.into()));
        }
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text.trim().into();
    }

    /// Gives a cell back the spaces that it started with.
    pub fn indent(&mut self, column: usize) {
        if let Some((_, indent)) = self.indents.iter().find(|(indented, _)| *indented == column) {
            self.cells[column].insert_str(0, indent);
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The number of its cells without the empty ones at its end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// The row as a message quotes it, cut short.
    pub fn shown(&self) -> String {
        const SHOWN_CELLS: usize = 12;
        let cells = self.cells.iter().take(self.width().min(SHOWN_CELLS));
        format!("{:?}", cells.map(|cell| format!("{cell:.40}")).collect::<Vec<_>>())
    }
}

pub fn too_wide(path: &Path, line: usize) -> Error {
    Error::at_line(path, line, format!("it has more than the limit of {MAX_COLUMNS} columns"))
        .because(Fault::FileTooLarge)
}

/// Cuts lines at a delimiter. A space stands for any run of spaces.
pub struct Splitter {
    pub delimiter: char,
    csv: Box<Reader>,
}

impl Splitter {
    pub fn new(delimiter: char) -> Self {
        let csv = ReaderBuilder::new().delimiter(u8::try_from(delimiter).unwrap_or(b',')).build();
        Self { delimiter, csv: Box::new(csv) }
    }

    pub fn next_row(&mut self, lines: &mut Lines) -> Result<Option<Row>> {
        while let Some(Line { number, text }) = lines.next_filled()? {
            let may_be_quoted = self.delimiter.is_ascii() && text.contains('"');
            let quoted = if may_be_quoted { self.quoted(&text, lines)? } else { None };
            let row = match quoted {
                Some(row) => row,
                None if self.delimiter == ' ' => self.collect(text.split_whitespace()),
                None => self.collect(text.split(self.delimiter)),
            };
            let row = Row { line: number, ..row };
            match row.width() {
                0 => {}
                // A table that was copied from a chat stands between fences.
                1 if row.cell(0).starts_with("```") => {}
                1..=MAX_COLUMNS => return Ok(Some(row)),
                _ => return Err(too_wide(&lines.path, number)),
            }
        }
        Ok(None)
    }

    /// Trims the cells, and keeps at most one beyond the limit.
    fn collect<'a>(&self, cells: impl Iterator<Item = &'a str>) -> Row {
        let counts = |place: usize, cell: &str| !cell.is_empty() || (place < MAX_COLUMNS && self.delimiter != ' ');
        let kept = cells.enumerate().filter(|&(place, cell)| counts(place, cell.trim()));
        let mut row = Row::new(0, vec![]);
        for (_, cell) in kept.take(MAX_COLUMNS + 1) {
            row.set(row.cells.len(), if cell.trim().is_empty() { "" } else { cell });
        }
        row
    }

    /// The row that starts with `first`, read as CSV on as many lines as it takes. `None` if its quotes are not those of
    /// CSV: TSV files are full of stray ones, which must not swallow the rows after them.
    fn quoted(&mut self, first: &str, lines: &mut Lines) -> Result<Option<Row>> {
        // People type a space between a comma and a quote, which CSV does not allow.
        let mut raw =
            if first.contains(", \"\"") || self.delimiter != ',' { first.into() } else { first.replace(", \"", ",\"") };
        raw.push('\n');
        let mut parsed = vec![];
        let mut taken = vec![];
        self.csv.reset();
        let mut is_whole = self.parse(&raw, &mut parsed);
        while !is_whole && raw.len() <= MAX_LINE_BYTES && taken.len() < MAX_QUOTED_LINES {
            let Some(line) = lines.next()? else { break };
            let start = raw.len();
            raw.extend([&line.text, "\n"]);
            taken.push(line);
            is_whole = self.parse(&raw[start..], &mut parsed);
        }
        let row = self.collect(parsed.split(|&byte| byte == CELL_END).flat_map(str::from_utf8));
        // The parser drops a quote that closes in the middle of a cell, and then the cell is not what the file has.
        let is_faithful = |cell: &String| raw.contains(cell) || raw.contains(&cell.replace('"', "\"\""));
        let holds_rows = |cell: &String| self.delimiter == '\t' && cell.contains('\t') && cell.contains('\n');
        if is_whole && row.cells.iter().all(|cell| is_faithful(cell) && !holds_rows(cell)) {
            return Ok(Some(row));
        }
        lines.put_back(taken);
        Ok(None)
    }

    /// Adds the cells of a line to `parsed`, and tells whether the row has ended.
    fn parse(&mut self, line: &str, parsed: &mut Vec<u8>) -> bool {
        let mut input = line.as_bytes();
        let mut output = vec![0; input.len()];
        while !input.is_empty() {
            let (result, read, written) = self.csv.read_field(input, &mut output);
            parsed.extend_from_slice(&output[..written]);
            input = &input[read..];
            match result {
                ReadFieldResult::Field { record_end: true } => return true,
                ReadFieldResult::Field { record_end: false } => parsed.push(CELL_END),
                _ => {}
            }
        }
        false
    }
}
