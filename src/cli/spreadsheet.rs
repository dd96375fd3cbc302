//! A result as rows of CSV that are safe to open in a spreadsheet.

use serde_json::Value;
use wikirel::files::escape_formula;

/// Most results are one short row.
const BUFFER_BYTES: usize = 512;

/// The `columns` are fields of the `record`. `list.field` makes a row for each item of that list.
pub fn write_rows(record: &Value, columns: &[&str], out: &mut Vec<u8>) {
    let mut lists = columns.iter().filter_map(|column| column.split_once('.'));
    let items = lists.find_map(|(list, _)| record[list].as_array()).map_or(0, Vec::len);
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.terminator(csv::Terminator::CRLF).buffer_capacity(BUFFER_BYTES).from_writer(out);
    // An empty list still gets a row, so that every input keeps its place.
    for item in 0..items.max(1) {
        let value = |column: &&str| match column.split_once('.') {
            Some((list, field)) => &record[list][item][field],
            None => &record[column.split(' ').next().unwrap_or(column)],
        };
        writer.write_record(columns.iter().map(value).map(cell)).expect("rows have the same length");
    }
}

fn cell(value: &Value) -> String {
    let as_text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let text = match value {
        Value::Null => return String::new(),
        Value::Number(_) | Value::Bool(_) => return value.to_string(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join("; "),
        Value::String(_) | Value::Object(_) => as_text(value),
    };
    escape_formula(&text)
}
