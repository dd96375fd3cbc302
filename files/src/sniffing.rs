//! Tells from the first lines of a text file whether it is a table, and of which format.

use std::path::Path;

use base::{Error, Fault, Result};

use crate::layout::{Format, Layout};
use crate::lines::{Line, Lines, MAX_LINE_BYTES};
use crate::rows::{MAX_COLUMNS, Row, Splitter};
use crate::{header, headings::Shape, json};

/// Those of spreadsheets, in the order in which they are tried.
const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// Pairs are also typed by hand.
const PAIR_DELIMITERS: [char; 7] = ['\t', ';', ',', '|', '；', '，', ' '];
const TABLE_EXTENSIONS: [&str; 8] = ["csv", "tsv", "tab", "xlsx", "xls", "jsonl", "ndjson", "json"];
/// How many rows tell the layout.
pub const SAMPLE_ROWS: usize = 200;
/// So many first lines may be titles, a header, or a fence around JSON.
const OPENING_LINES: usize = 4;
/// Blank lines and long quoted cells end the sample here.
const SAMPLE_LINES: usize = 10 * SAMPLE_ROWS;
/// A delimiter is in half of the lines, or in at least this many.
const ENOUGH_DELIMITED: usize = 4;

/// Whether a file is named as a table, or starts with JSON or a usual header, or is a list with tabs throughout.
pub fn is_table(lines: &mut Lines, shape: Shape) -> Result<bool> {
    let extension = lines.path.extension().unwrap_or_default().to_ascii_lowercase();
    if TABLE_EXTENSIONS.iter().any(|known| extension == *known) {
        return Ok(true);
    }
    let sample = sample(lines, 1)?;
    let first = filled(&sample).next().unwrap_or_default();
    let row = Row::new(1, first.split(DELIMITERS).take(MAX_COLUMNS).map(String::from).collect());
    let has_header = header::has_usual_names(&row, shape) && header::known_headings(&row) > 1;
    let has_tabs = filled(&sample).count() > 1 && filled(&sample).all(|text| text.trim().contains('\t'));
    Ok(has_header || json::is_object(first) || (shape == Shape::List && has_tabs))
}

/// The format and layout of a table. The remarks above it are read and dropped.
pub fn layout(lines: &mut Lines, shape: Shape, chosen: &[String]) -> Result<(Format, Layout)> {
    while let Some(line) = lines.next_filled()? {
        let is_remark = line.text.starts_with("sep=") || (shape.is_pairs() && line.text.starts_with("# "));
        if !is_remark {
            lines.put_back(vec![line]);
            break;
        }
    }
    let mut least = 1;
    loop {
        let sample = sample(lines, least)?;
        let found = try_formats(&lines.path, &sample, shape, chosen);
        if found.is_ok() || least == OPENING_LINES {
            return found;
        }
        // All that a pipe has sent so far may be a title or a header.
        least += 1;
    }
}

/// The lines that are at hand, which stay to be read. It waits for the `least` number that are not blank.
fn sample(lines: &mut Lines, least: usize) -> Result<Vec<Line>> {
    let mut sample = vec![];
    let mut count = 0;
    let mut bytes = 0;
    while sample.len() < SAMPLE_LINES
        && (count < least || (count < SAMPLE_ROWS && bytes < MAX_LINE_BYTES && lines.is_ready()))
    {
        let Some(line) = lines.next()? else { break };
        count += usize::from(!line.is_blank());
        bytes += line.text.len();
        sample.push(line);
    }
    lines.put_back(sample.clone());
    Ok(sample)
}

fn filled(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.as_str())
}

/// JSON, or the first delimiter that the lines use and that gives a layout. Otherwise the first fault.
fn try_formats(path: &Path, sample: &[Line], shape: Shape, chosen: &[String]) -> Result<(Format, Layout)> {
    if filled(sample).next().is_some_and(json::is_one_value) {
        let error = Error::content(path, "this is one JSON value: write it as JSON Lines, an object a line");
        return Err(error.because(Fault::NotJsonLines));
    } else if filled(sample).take(OPENING_LINES).any(json::is_object) {
        let rows = json::sample_rows(path, sample)?;
        return Ok((Format::Json, Layout::find(path, &rows, Format::Json, shape, chosen)?));
    }
    let is_used = |&delimiter: &char| {
        let has = |text: &&str| text.contains(|c: char| c == delimiter || (delimiter == ' ' && c.is_whitespace()));
        let count = filled(sample).filter(has).count();
        // Quoted line breaks leave many lines without one.
        let is_in_header = !shape.is_pairs() && filled(sample).next().as_ref().is_some_and(has);
        is_in_header || count >= ENOUGH_DELIMITED || 2 * count >= filled(sample).count()
    };
    let try_delimiter = |delimiter| {
        let mut lines = Lines::of(path, sample);
        let mut splitter = Splitter::new(delimiter);
        let rows: Vec<Row> = std::iter::from_fn(|| splitter.next_row(&mut lines).transpose()).collect::<Result<_>>()?;
        let format = Format::Delimited(delimiter);
        Ok((format, Layout::find(path, &rows, format, shape, chosen)?))
    };
    let delimiters: &[char] = if shape.is_pairs() { &PAIR_DELIMITERS } else { &DELIMITERS };
    let mut first_fault = None;
    for delimiter in delimiters.iter().copied().filter(is_used) {
        match try_delimiter(delimiter) {
            // Tabs are never part of a text, so a file that has them is separated by them.
            result if delimiter == '\t' => return result,
            // Under a header of one column, semicolons are part of the texts.
            Ok((_, layout)) if layout.width == 1 => {}
            Ok(found) => return Ok(found),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    // A single column is still CSV, with its quotes.
    try_delimiter(',').map_err(|fault| first_fault.unwrap_or(fault))
}
