//! Workbooks, delimited text and JSON Lines as one kind of thing: rows of cells.

use std::path::{Path, PathBuf};

use super::delimited::next_row;
use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::{ReadOptions, Source, at_line, workbook};
use base::{Error, Result};

/// Those of spreadsheets, in the order in which they are tried.
pub const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// And those that people type.
pub const TYPED_DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '；', '，', ' '];
pub const MAX_COLUMNS: usize = 1024;
/// How many rows tell the layout.
const SAMPLE: usize = 200;

/// A row that is not empty, without the empty cells at its end. A line of JSON is one cell.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// How many of its cells are not empty.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The first rows of a file, for a caller to find its columns in.
pub enum Sample<'a> {
    /// Rows of cells, and their delimiter if they had one.
    Rows(&'a [Row], Option<char>),
    Json,
}

/// A file whose lines may or may not have columns.
pub enum Content {
    Sheet(PathBuf, Vec<Row>),
    Text(Lines),
}

/// The rows of a file.
pub enum Table {
    Sheet(PathBuf, std::vec::IntoIter<Row>),
    Delimited(Lines, char),
    /// Each line that is not blank is one cell.
    Filled(Lines),
    /// Each line is.
    Plain(Lines),
}

impl Content {
    pub fn open(mut source: Source, options: &ReadOptions) -> Result<Self> {
        let refuse = |source: Source, cause| Err(Error::content(source.name, cause));
        match source.peek()?[..] {
            [b'P', b'K', 3, 4, ..] => Ok(Self::Sheet(source.name.clone(), workbook::rows(source)?)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                refuse(source, "this is an old or encrypted Office file: save it as .xlsx, CSV or text")
            }
            [b'%', b'P', b'D', b'F', ..] | [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                refuse(source, "this is no text file: leave it out, or save it as text")
            }
            [0x1f, 0x8b, ..] => refuse(source, "this file is compressed: unpack it, or pipe it to `-`"),
            _ => Lines::new(source, options).map(Self::Text),
        }
    }

    /// The table under the first of `delimiters` for which `layout` makes sense of the first rows.
    pub fn into_table<L>(
        self,
        delimiters: &[char],
        layout: impl Fn(Sample) -> Result<L, String>,
    ) -> Result<(Table, L)> {
        let mut lines = match self {
            Self::Text(lines) => lines,
            Self::Sheet(path, rows) => {
                let found = layout(Sample::Rows(&rows[..rows.len().min(SAMPLE)], None));
                let found = found.map_err(|cause| Error::content(&path, cause))?;
                return Ok((Table::Sheet(path, rows.into_iter()), found));
            }
        };
        let (mut seen, mut least) = (vec![], 1);
        let (delimiter, found) = loop {
            let ended = read_sample(&mut lines, &mut seen, least)?;
            match find_layout(&seen, delimiters, &layout) {
                Ok(found) => break found,
                // All that a pipe has sent so far may be a title or a header.
                Err(_) if !ended && least < 4 => least += 1,
                Err(fault) => return Err(Error::content(&lines.path, fault)),
            }
        };
        lines.put_back(seen);
        Ok(match delimiter {
            Some(delimiter) => (Table::Delimited(lines, delimiter), found),
            None => (Table::Filled(lines), found),
        })
    }
}

impl Table {
    pub fn path(&self) -> &Path {
        match self {
            Self::Sheet(path, _) => path,
            Self::Delimited(lines, _) | Self::Filled(lines) | Self::Plain(lines) => &lines.path,
        }
    }

    /// Whether the next row can be had without waiting.
    pub fn is_ready(&self) -> bool {
        match self {
            Self::Sheet(..) => true,
            Self::Delimited(lines, _) | Self::Filled(lines) | Self::Plain(lines) => lines.is_ready(),
        }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        let whole = |line: Option<Line>| line.map(|line| Row { line: line.number, cells: vec![line.text] });
        match self {
            Self::Sheet(_, rows) => Ok(rows.next()),
            Self::Delimited(lines, delimiter) => next_row(lines, *delimiter),
            Self::Filled(lines) => lines.next_filled().map(whole),
            Self::Plain(lines) => lines.next().map(whole),
        }
    }
}

pub fn too_wide(path: &Path, line: usize) -> Error {
    at_line(path, line, format!("it has more than the limit of {MAX_COLUMNS} columns"))
}

/// Adds the lines that are at hand to `seen`, and waits for the `least` that it needs. Tells whether the file ended.
fn read_sample(lines: &mut Lines, seen: &mut Vec<Line>, least: usize) -> Result<bool> {
    let (mut count, mut bytes) = (filled(seen).count(), 0);
    while count < least || count < SAMPLE && bytes < MAX_LINE_BYTES && lines.is_ready() {
        let Some(line) = lines.next()? else { return Ok(true) };
        count += filled(std::slice::from_ref(&line)).count();
        bytes += line.text.len();
        seen.push(line);
        if seen.len() >= 10 * SAMPLE {
            break;
        }
    }
    Ok(false)
}

/// The lines that are neither empty nor comments.
fn filled(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty() && !text.starts_with("# "))
}

/// The first two characters of a line that are no spaces.
fn opening(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).take(2).collect()
}

pub fn is_json_object(text: &str) -> bool {
    opening(text) == "{\""
}

/// The first of `delimiters` that these lines use and `layout` accepts, or none for JSON; else the first fault.
fn find_layout<L>(
    lines: &[Line],
    delimiters: &[char],
    layout: impl Fn(Sample) -> Result<L, String>,
) -> Result<(Option<char>, L), String> {
    if filled(lines).next().is_some_and(|text| matches!(opening(text).as_str(), "[{" | "[" | "{")) {
        return Err("this is one JSON value: write it as JSON Lines, an object a line".into());
    } else if filled(lines).take(3).any(is_json_object) {
        return layout(Sample::Json).map(|found| (None, found));
    }
    let is_used = |&delimiter: &char| {
        let has = |text: &&str| text.contains(|c: char| c == delimiter || delimiter == ' ' && c.is_whitespace());
        2 * filled(lines).filter(has).count() >= filled(lines).count().min(8)
    };
    let mut first_fault = None;
    // With no delimiter at all, the one column is still read as CSV.
    for delimiter in delimiters.iter().copied().filter(is_used).chain([',']) {
        let mut sample = Lines::of(lines.to_vec());
        let rows: Result<Vec<Row>> = std::iter::from_fn(|| next_row(&mut sample, delimiter).transpose()).collect();
        let rows = rows.map_err(|fault| fault.to_string().trim_start_matches(": ").to_owned());
        match rows.and_then(|rows| layout(Sample::Rows(&rows, Some(delimiter)))) {
            Ok(found) => return Ok((Some(delimiter), found)),
            // Tabs are never part of a text, so a file that has them is separated by them.
            Err(fault) if delimiter == '\t' => return Err(fault),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or_default())
}
