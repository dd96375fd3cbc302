//! Lines of JSON as rows under the names of their fields.

use std::{collections::BTreeMap, path::Path};

use base::{Error, Fault, Result};
use serde_json::{Value, value::RawValue};

use crate::lines::Line;
use crate::rows::{MAX_COLUMNS, Row, too_wide};

/// The first two characters of a line that are no spaces.
fn opening(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).take(2).collect()
}

pub fn is_object(text: &str) -> bool {
    opening(text) == "{\""
}

/// Whether a line opens a list of objects, or a value that is spread over many lines.
pub fn is_one_value(text: &str) -> bool {
    matches!(opening(text).as_str(), "[{" | "[" | "{")
}

/// The fields of a line in the order of `names`, to which it adds those that are new.
pub fn values(path: &Path, line: &Line, names: &mut Vec<String>) -> Result<Vec<Option<Value>>> {
    let fault = |cause: serde_json::Error| {
        let cause = format!("not a JSON object ({})", cause.to_string().replace(" line 1", ""));
        Error::at_line(path, line.number, cause).because(Fault::NotJsonLines)
    };
    let mut object: BTreeMap<String, &RawValue> = serde_json::from_str(&line.text).map_err(fault)?;
    let mut fields: Vec<Option<&RawValue>> = names.iter().map(|name| object.remove(name)).collect();
    if names.len() + object.len() > MAX_COLUMNS {
        return Err(too_wide(path, line.number));
    }
    fields.extend(object.values().copied().map(Some));
    names.extend(object.into_keys());
    fields.into_iter().map(|field| field.map(as_written).transpose().map_err(fault)).collect()
}

/// A number that would print differently, such as a long id or 1.10, becomes a string.
fn as_written(raw: &RawValue) -> serde_json::Result<Value> {
    let value: Value = serde_json::from_str(raw.get())?;
    let is_changed = value.as_number().is_some_and(|number| number.to_string() != raw.get());
    Ok(if is_changed { raw.get().into() } else { value })
}

/// The names of the fields as a header, and the objects below it, up to the first bad line.
pub fn sample_rows(path: &Path, lines: &[Line]) -> Result<Vec<Row>> {
    let text = |value: Option<Value>| match value {
        Some(Value::String(text)) => text,
        None | Some(Value::Null) => String::new(),
        Some(other) => other.to_string(),
    };
    let mut names = vec![];
    let mut rows = vec![];
    for line in lines.iter().filter(|line| !line.is_blank()) {
        match values(path, line, &mut names) {
            Ok(values) => rows.push(Row::new(line.number, values.into_iter().map(text).collect())),
            Err(fault) if rows.is_empty() => return Err(fault),
            Err(_) => break,
        }
    }
    rows.insert(0, Row::new(rows.first().map_or(1, |row| row.line), names));
    Ok(rows)
}
