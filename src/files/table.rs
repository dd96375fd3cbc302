//! Delimited text, workbooks and JSON Lines as rows of cells.

use std::{io::Cursor, io::Read, path::PathBuf};

use base::At;
use calamine::{Data, DataRef, Reader, Xlsx};
use serde_json::{Map, Value};

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::{ReadOptions, Source, at_line};
use crate::{Error, Result};

/// In the order in which they are tried. A space stands for any run of spaces.
const DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '；', '，', ' '];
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
    /// With the fields that make the cells.
    Json(Lines, Vec<String>),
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
    /// Of JSON Lines, the rows hold `fields`.
    pub fn open<L>(
        mut source: Source,
        options: &ReadOptions,
        fields: &[&str],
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

        let mut lines = Lines::new(source, options)?;
        let mut seen: Vec<Line> = vec![];
        let filled = |seen: &[Line]| seen.iter().filter(|line| !line.text.trim().is_empty()).count();
        while seen.len() < 10 * SAMPLE && filled(&seen) < SAMPLE && (filled(&seen) == 0 || lines.is_ready()) {
            let Some(line) = lines.next()? else { break };
            seen.push(line);
        }
        let first =
            seen.iter().map(|line| line.text.replace(' ', "")).find(|text| !text.is_empty()).unwrap_or_default();
        if first.starts_with("[{") || first == "[" || first == "{" {
            return Err(refuse("this is one JSON value: write it as JSON Lines, an object a line".into()));
        } else if first.starts_with("{\"") {
            lines.put_back(seen);
            let named = fields
                .iter()
                .enumerate()
                .map(|(at, &field)| options.columns.get(at).map_or(field, String::as_str).into());
            return Ok((table(vec![], Rest::Json(lines, named.collect())), layout(Sample::Json).map_err(refuse)?));
        }

        let mut first_fault = None;
        let used = |delimiter: &char| {
            2 * seen.iter().filter(|line| line.text.trim().contains(*delimiter)).count() >= filled(&seen).min(8)
        };
        // With no delimiter at all, the one column is still read as CSV.
        for delimiter in DELIMITERS.into_iter().filter(used).chain([',']) {
            let mut upcoming = std::collections::VecDeque::from(seen.clone());
            let rows: Vec<Row> = std::iter::from_fn(|| next_row(&mut upcoming, delimiter).ok().flatten()).collect();
            match layout(Sample::Rows(&rows, Some(delimiter))) {
                Ok(found) => {
                    lines.put_back(seen);
                    return Ok((table(vec![], Rest::Delimited(lines, delimiter)), found));
                }
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
            if delimiter == '\t' {
                break;
            }
        }
        Err(refuse(first_fault.unwrap_or_default()))
    }

    /// Whether the next row can be had without waiting.
    pub fn is_ready(&self) -> bool {
        if let Rest::Delimited(lines, _) | Rest::Json(lines, _) = &self.rest { lines.is_ready() } else { true }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        match &mut self.rest {
            Rest::None => Ok(self.sample.next()),
            Rest::Delimited(lines, delimiter) => next_row(lines, *delimiter),
            Rest::Json(_, fields) => {
                let fields = fields.clone();
                Ok(self.next_object()?.map(|(line, object)| Row { line, cells: cells(object, &fields) }))
            }
        }
    }

    /// The next object of JSON Lines, with its line.
    pub fn next_object(&mut self) -> Result<Option<(usize, Map<String, Value>)>> {
        let Rest::Json(lines, _) = &mut self.rest else { return Ok(None) };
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

/// Stands in a row of JSON for a field that is not there.
pub const ABSENT: &str = "\0";

fn cells(mut object: Map<String, Value>, fields: &[String]) -> Vec<String> {
    let cell = |field: &String| match object.remove(field) {
        None | Some(Value::Array(_) | Value::Object(_)) => ABSENT.into(),
        Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text,
        Some(value) => value.to_string(),
    };
    fields.iter().map(cell).collect()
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
