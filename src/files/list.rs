//! Lists of texts: one a line, or one column of a table.

use super::table::{DELIMITERS, Row, Sample, Table, cell};
use super::{ReadOptions, Source, at_line, columns, lines::Lines};
use crate::Result;

const TEXT_NAMES: [&str; 19] = [
    "text",
    "q",
    "question",
    "query",
    "sentence",
    "word",
    "title",
    "candidate",
    "faq",
    "文本",
    "问题",
    "問題",
    "标准问",
    "句子",
    "词语",
    "詞語",
    "词",
    "标题",
    "標題",
];

/// The lines of a text file as they are.
pub fn read_lines(source: Source, options: &ReadOptions) -> Result<Vec<String>> {
    let mut lines = Lines::new(source, options)?;
    std::iter::from_fn(|| lines.next().transpose()).map(|line| Ok(line?.text)).collect()
}

/// The texts of a file. In a text file each line is one, and an empty line keeps its place.
/// In a CSV, TSV, .xlsx or JSON Lines file they are the column that its header or `options` names.
pub fn read_list(mut source: Source, options: &ReadOptions) -> Result<Vec<String>> {
    if !source.is_table() && options.columns.is_empty() && !source.is_json()? {
        let mut texts: Vec<String> = read_lines(source, options)?.iter().map(|line| line.trim().into()).collect();
        texts.truncate(texts.iter().rposition(|text| !text.is_empty()).map_or(0, |last| last + 1));
        return Ok(texts);
    }
    let layout = |sample: Sample| match sample {
        Sample::Rows(rows, delimiter) => column(rows, options.columns.first())
            .and_then(|found| super::columns::check_header(found.2, delimiter).map(|()| found)),
        Sample::Json => Ok((0, 0, 0)),
    };
    let (mut table, (column, header_line, width)) = Table::open(source, options, &DELIMITERS, layout)?;
    let mut texts = vec![];
    while let Some((line, object)) = table.next_object()? {
        let value = options.columns.first().map_or_else(
            || TEXT_NAMES.iter().find_map(|name| object.get(*name).cloned()),
            |name| object.get(name).cloned(),
        );
        let text = value
            .ok_or("the object needs the field text; --columns names another".into())
            .and_then(|value| cell("text", value));
        texts.push(text.map_err(|cause| at_line(&table.path, line, cause))?);
    }
    while let Some(Row { line, mut cells }) = table.next()? {
        match cells.get_mut(column).map(std::mem::take).unwrap_or_default() {
            _ if line <= header_line => {}
            _ if cells.len() > width => {
                return Err(at_line(
                    &table.path,
                    line,
                    format!("expected {width} columns, found {}: put a text with commas in quotes", cells.len()),
                ));
            }
            text => texts.push(text),
        }
    }
    Ok(texts)
}

/// The column of the texts, the line of the header, and how many columns there are.
fn column(rows: &[Row], wanted: Option<&String>) -> Result<(usize, usize, usize), String> {
    let by_header = |row: &Row| {
        TEXT_NAMES.iter().find_map(|name| row.cells.iter().position(|cell| columns::plain_name(cell) == *name))
    };
    let header = rows.iter().take(5).find_map(|row| match wanted {
        Some(name) if name.parse::<usize>().is_err() => Some((columns::named(name, &row.cells).ok()?, row)),
        _ => Some((by_header(row)?, row)).filter(|_| row.line == rows[0].line || row.cells.len() > 1),
    });
    let (header_line, width) = header.map_or((0, usize::MAX), |(_, row)| (row.line, row.cells.len()));
    match (wanted, header) {
        (Some(name), _) => Ok((
            columns::named(name, header.map(|found| found.1).or(rows.first()).map_or(&[], |row| &row.cells))?,
            header_line,
            width,
        )),
        (None, Some((column, _))) => Ok((column, header_line, width)),
        (None, None) if rows.iter().all(|row| row.cells.len() == 1) => Ok((0, 0, 1)),
        (None, None) => {
            Err("cannot tell which column holds the texts: head it \"text\", or name it with --columns".into())
        }
    }
}
