//! Named fields, from the columns of a table or from JSON objects. The first field is the text, which must be there.

use serde_json::{Map, Value};

use super::header::Header;
use super::lines::Lines;
use super::names::{self, Names};
use super::table::{Content, DELIMITERS, Row, Sample, is_json_object};
use super::{ReadOptions, Records};
use base::Result;

/// The records that `read` makes of the fields of each row.
pub fn records<const N: usize, T>(
    content: Content,
    known: Names<N>,
    options: &ReadOptions,
    read: impl Fn([Option<Value>; N]) -> Result<T, String> + Send + 'static,
) -> Result<Records<T>> {
    let layout = |sample: Sample| match sample {
        Sample::Json => Ok(None),
        Sample::Rows(rows, delimiter) => Header::find(rows, delimiter, known, &options.columns).map(Some),
    };
    let (table, header) = content.into_table(&DELIMITERS, layout)?;
    let chosen = options.columns.clone();
    Ok(Records::new(table, move |row, records| {
        let fields = match &header {
            Some(header) if row.line <= header.line => return Ok(()),
            Some(header) => header.fields(row)?,
            None => of_json(&row, known, &chosen)?,
        };
        read(fields).map(|record| records.push(record))
    }))
}

/// The fields of a line of JSON, under the names that the user has `chosen` or else the `known` ones.
pub fn of_json<const N: usize>(row: &Row, known: Names<N>, chosen: &[String]) -> Result<[Option<Value>; N], String> {
    let mut object: Map<String, Value> = serde_json::from_str(&row.cells[0])
        .map_err(|cause| format!("not a JSON object ({})", cause.to_string().replace(" line 1", "")))?;
    Ok(std::array::from_fn(|field| match chosen.get(field) {
        Some(name) => object.remove(name),
        None => known[field].iter().find_map(|name| object.remove(*name)),
    }))
}

/// The value of a field as text.
pub fn text(name: &str, value: Value) -> Result<String, String> {
    match value {
        Value::Null => Ok(String::new()),
        Value::String(text) => Ok(text),
        Value::Array(_) | Value::Object(_) => Err(format!("the field {name} must be a string")),
        other => Ok(other.to_string()),
    }
}

/// The value of the first field.
pub fn main_text(value: Option<Value>) -> Result<String, String> {
    text("text", value.ok_or("the field text is missing; --columns names another")?)
}

/// Whether a file's name says that it has columns or fields.
pub fn is_named_as_table(lines: &Lines) -> bool {
    let extension = lines.path.extension().unwrap_or_default().to_ascii_lowercase();
    ["csv", "tsv", "tab", "xlsx", "xls", "jsonl", "ndjson", "json"].iter().any(|known| extension == *known)
}

/// Whether a file of any name starts with a JSON object, or with a header of one of `text_names` and another usual name.
pub fn starts_as_table(lines: &mut Lines, text_names: &[&str]) -> Result<bool> {
    let mut start = vec![];
    while start.len() < 100 && start.last().is_none_or(super::lines::Line::is_blank) {
        let Some(line) = lines.next()? else { break };
        start.push(line);
    }
    let first = start.last().map_or("", |line| &line.text);
    let cells: Vec<String> = first.split(DELIMITERS).take(50).map(String::from).collect();
    // The empty heading is that of an index column.
    let headings = names::count_known(&cells) + usize::from(cells[0].is_empty());
    let is_header = names::find(text_names, &cells).is_some() && headings > 1;
    let is_table = is_header || is_json_object(first);
    lines.put_back(start);
    Ok(is_table)
}
