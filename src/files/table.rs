//! Delimited text, workbooks and JSON Lines as rows of cells.

use std::{io::Cursor, io::Read, path::PathBuf};

use base::At;
use calamine::{Data, DataRef, Reader, Xlsx};
use serde_json::{Map, Value};

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::{ReadOptions, Source, at_line};
use crate::{Error, Result};

/// Those of spreadsheets, in the order in which they are tried.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// And those that people type. A space stands for any run of spaces.
pub const TYPED_DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '；', '，', ' '];
/// How many rows tell the layout.
const SAMPLE: usize = 200;
const MAX_WORKBOOK_BYTES: u64 = 256 << 20;
/// Columns further right are not read.
const MAX_COLUMNS: u32 = 1024;

/// A row that is not empty, without the empty cells at its end.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

enum Rest {
    Delimited(Lines, char),
    Json(Lines),
    None,
}

pub struct Table {
    pub path: PathBuf,
    sample: std::vec::IntoIter<Row>,
    rest: Rest,
}

/// What the first rows of a file are, for a caller to find its columns in.
pub enum Sample<'a> {
    /// Rows of cells, and their delimiter if they had one.
    Rows(&'a [Row], Option<char>),
    Json,
}

impl Table {
    /// Opens a table with the first delimiter under which `layout` makes sense of its first rows.
    pub fn open<L>(
        mut source: Source,
        options: &ReadOptions,
        delimiters: &[char],
        layout: impl Fn(Sample) -> Result<L, String>,
    ) -> Result<(Self, L)> {
        let path = source.name.clone();
        let table = |rows: Vec<Row>, rest| Self { path: path.clone(), sample: rows.into_iter(), rest };
        let refuse = |cause| Error::content(&path, cause);
        let start = source.peek()?;
        if start.starts_with(b"PK\x03\x04") {
            let rows = workbook(source)?;
            let found = layout(Sample::Rows(&rows[..rows.len().min(SAMPLE)], None)).map_err(refuse)?;
            return Ok((table(rows, Rest::None), found));
        } else if start.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(refuse("this is an old or encrypted Excel file: save it as .xlsx or CSV".into()));
        }

        let (mut lines, mut seen) = (Lines::new(source, options)?, Vec::<Line>::new());
        let (mut least, mut ended) = (1, false);
        loop {
            while !ended
                && seen.len() < 10 * SAMPLE
                && filled(&seen).count() < if lines.is_ready() { SAMPLE } else { least }
            {
                let line = lines.next()?;
                ended = line.is_none();
                seen.extend(line);
            }
            let starts: Vec<String> =
                filled(&seen).take(3).map(|text| text.chars().filter(|&c| c != ' ').take(2).collect()).collect();
            if starts.first().is_some_and(|start| ["[{", "[", "{"].contains(&start.as_str())) {
                return Err(refuse("this is one JSON value: write it as JSON Lines, an object a line".into()));
            }
            let found = match starts.iter().any(|start| start == "{\"") {
                true => layout(Sample::Json).map(|found| (None, found)),
                false => split(&seen, delimiters, &layout).map(|(delimiter, found)| (Some(delimiter), found)),
            };
            match found {
                Ok((delimiter, found)) => {
                    lines.put_back(seen);
                    let rest = if let Some(delimiter) = delimiter {
                        Rest::Delimited(lines, delimiter)
                    } else {
                        Rest::Json(lines)
                    };
                    return Ok((table(vec![], rest), found));
                }
                // All that a pipe has sent so far may be a title or a header.
                Err(_) if !ended && least < 4 => least += 1,
                Err(fault) => return Err(refuse(fault)),
            }
        }
    }

    /// Whether the next row can be had without waiting.
    pub fn is_ready(&self) -> bool {
        if let Rest::Delimited(lines, _) | Rest::Json(lines) = &self.rest { lines.is_ready() } else { true }
    }

    /// The next row of a table that is not JSON.
    pub fn next(&mut self) -> Result<Option<Row>> {
        match &mut self.rest {
            Rest::None => Ok(self.sample.next()),
            Rest::Delimited(lines, delimiter) => next_row(lines, *delimiter),
            Rest::Json(_) => Ok(None),
        }
    }

    /// The next object of JSON Lines, with its line.
    pub fn next_object(&mut self) -> Result<Option<(usize, Map<String, Value>)>> {
        let Rest::Json(lines) = &mut self.rest else { return Ok(None) };
        let Some(line) = std::iter::from_fn(|| lines.next().transpose())
            .find(|line| !line.as_ref().is_ok_and(|line| line.text.trim().is_empty()))
        else {
            return Ok(None);
        };
        let Line { number, text } = line?;
        let invalid = |cause: serde_json::Error| {
            at_line(&self.path, number, format!("not a JSON object ({})", cause.to_string().replace(" line 1", "")))
        };
        Ok(Some((number, serde_json::from_str(&text).map_err(invalid)?)))
    }
}

/// The lines that are neither empty nor comments.
fn filled(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty() && !text.starts_with("# "))
}

/// The first of `delimiters` that these lines use and `layout` accepts; else the first fault.
fn split<L>(
    lines: &[Line],
    delimiters: &[char],
    layout: impl Fn(Sample) -> Result<L, String>,
) -> Result<(char, L), String> {
    let has = |text: &str, delimiter: char| {
        if delimiter == ' ' { text.contains(char::is_whitespace) } else { text.contains(delimiter) }
    };
    let used = |&delimiter: &char| {
        2 * filled(lines).filter(|text| has(text, delimiter)).count() >= filled(lines).count().min(8)
    };
    let mut first_fault = None;
    // With no delimiter at all, the one column is still read as CSV.
    for delimiter in delimiters.iter().copied().filter(used).chain([',']) {
        let mut upcoming = std::collections::VecDeque::from(lines.to_vec());
        let rows: Vec<Row> = std::iter::from_fn(|| next_row(&mut upcoming, delimiter).ok().flatten()).collect();
        match layout(Sample::Rows(&rows, Some(delimiter))) {
            Ok(found) => return Ok((delimiter, found)),
            // Tabs are never part of a text, so a file that has them is separated by them.
            Err(fault) if delimiter == '\t' => return Err(fault),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or_default())
}

/// A field of JSON as the text of a cell.
pub fn cell(name: &str, value: Value) -> Result<String, String> {
    match value {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text),
        Value::Array(_) | Value::Object(_) => Err(format!("the field {name} must be a string")),
        other => Ok(other.to_string()),
    }
}

/// Lines that can be read ahead and put back.
trait Upcoming {
    fn next(&mut self) -> Result<Option<Line>>;
    fn put_back(&mut self, lines: Vec<Line>);
}

impl Upcoming for Lines {
    fn next(&mut self) -> Result<Option<Line>> {
        Lines::next(self)
    }

    fn put_back(&mut self, lines: Vec<Line>) {
        Lines::put_back(self, lines);
    }
}

impl Upcoming for std::collections::VecDeque<Line> {
    fn next(&mut self) -> Result<Option<Line>> {
        Ok(self.pop_front())
    }

    fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.push_front(line));
    }
}

fn next_row(lines: &mut impl Upcoming, delimiter: char) -> Result<Option<Row>> {
    while let Some(Line { number, text }) = lines.next()? {
        let (mut cells, mut rest) = (vec![], text.as_str());
        let mut continued;
        loop {
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() && (c != delimiter || c == ' '));
            if let Some((cell, after)) =
                rest.strip_prefix('"').map(|inner| quoted(inner, lines, delimiter)).transpose()?.flatten()
            {
                cells.push(cell.trim().to_owned());
                continued = after;
                rest = &continued;
            } else {
                let end = if delimiter == ' ' { rest.find(char::is_whitespace) } else { rest.find(delimiter) };
                let cell;
                (cell, rest) = rest.split_at(end.unwrap_or(rest.len()));
                cells.push(cell.trim_end().to_owned());
            }
            let Some(separator) = rest.chars().next() else { break };
            rest = &rest[separator.len_utf8()..];
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if !cells.is_empty() {
            return Ok(Some(Row { line: number, cells }));
        }
    }
    Ok(None)
}

/// The content of a quoted cell, and the rest of the line that it ends on. `None` if the quote is just text.
///
/// A CSV library would let a stray quote, which TSV files are full of, swallow the rows after it.
fn quoted(start: &str, lines: &mut impl Upcoming, delimiter: char) -> Result<Option<(String, String)>> {
    let (mut cell, mut taken) = (String::new(), Vec::<Line>::new());
    while cell.len() <= MAX_LINE_BYTES {
        let mut rest = taken.last().map_or(start, |line| &line.text);
        while let Some((before, after)) = rest.split_once('"') {
            cell.push_str(before);
            let padded = after.trim_start_matches(|c| c == ' ' && delimiter != ' ');
            if let Some(after) = after.strip_prefix('"') {
                cell.push('"');
                rest = after;
            } else if (padded.is_empty() || padded.starts_with(delimiter))
                && !(delimiter == '\t' && cell.contains('\t') && !taken.is_empty())
            {
                return Ok(Some((cell, padded.to_owned())));
            } else {
                lines.put_back(taken);
                return Ok(None);
            }
        }
        cell.extend([rest, "\n"]);
        let Some(line) = lines.next()? else { break };
        taken.push(line);
    }
    lines.put_back(taken);
    Ok(None)
}

/// The rows of the one sheet that has any.
fn workbook(source: Source) -> Result<Vec<Row>> {
    let (path, mut bytes) = (source.name, vec![]);
    source.reader.take(MAX_WORKBOOK_BYTES + 1).read_to_end(&mut bytes).at(&path)?;
    if bytes.len() as u64 > MAX_WORKBOOK_BYTES {
        return Err(Error::content(
            &path,
            format!("the workbook is larger than the limit of {} MiB", MAX_WORKBOOK_BYTES >> 20),
        ));
    }
    let read = || -> Result<Vec<(String, Vec<Row>)>, calamine::XlsxError> {
        let (mut book, mut sheets) = (Xlsx::new(Cursor::new(bytes))?, vec![]);
        let visible = book.sheets_metadata().iter().filter(|sheet| {
            sheet.visible == calamine::SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
        });
        for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
            // Cell by cell, since one cell in a far corner would make the sheet's rectangle huge.
            let (mut cells, mut rows) = (book.worksheet_cells_reader(&name)?, Vec::<Row>::new());
            while let Some(cell) = cells.next_cell()? {
                let ((row, column), text) =
                    (cell.get_position(), Data::from(DataRef::clone(cell.get_value())).to_string());
                if text.trim().is_empty() || column >= MAX_COLUMNS {
                    continue;
                }
                let line = row as usize + 1;
                let mut cells = rows.pop_if(|last| last.line == line).map(|last| last.cells).unwrap_or_default();
                cells.resize(cells.len().max(column as usize + 1), String::new());
                cells[column as usize] = text.trim().into();
                rows.push(Row { line, cells });
            }
            sheets.extend((!rows.is_empty()).then_some((name, rows)));
        }
        Ok(sheets)
    };
    let mut sheets =
        read().map_err(|cause| Error::content(&path, format!("not a readable .xlsx workbook: {cause}")))?;
    // A sheet with a line or two is a cover or a note.
    if sheets.iter().any(|(_, rows)| rows.iter().any(|row| row.cells.len() > 1)) {
        sheets.retain(|(_, rows)| rows.len() > 5 || rows.iter().any(|row| row.cells.len() > 1));
    }
    if sheets.len() > 1 {
        let names: Vec<&str> = sheets.iter().map(|(name, _)| name.as_str()).collect();
        return Err(Error::content(
            &path,
            format!("several sheets hold data ({}): save the one you mean as a file of its own", names.join(", ")),
        ));
    }
    Ok(sheets.pop().map(|(_, rows)| rows).unwrap_or_default())
}
