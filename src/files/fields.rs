//! Named fields, from the columns of a table or from JSON objects. The first field is the text, which must be there.

use serde_json::{Map, Value};

use super::lines::Lines;
use super::table::{Content, DELIMITERS, Row, Sample, is_json_object};
use super::{ReadOptions, Records, names};
use crate::Result;

/// The names that each field may have, the usual one first.
pub type Names<const N: usize> = [&'static [&'static str]; N];

/// The records that `read` makes of the fields of each row. With `lone_column`, a table of one column needs no header.
pub fn records<const N: usize, T>(
    content: Content,
    known: Names<N>,
    lone_column: bool,
    options: &ReadOptions,
    read: impl Fn([Option<Value>; N]) -> Result<T, String> + Send + 'static,
) -> Result<Records<T>> {
    let layout = |sample: Sample| match sample {
        Sample::Json => Ok(None),
        Sample::Rows(rows, delimiter) => Header::find(rows, delimiter, known, lone_column, &options.columns).map(Some),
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
    let is_heading = |(at, cell): &(usize, &String)| names::is_known(cell) && (text::is_word(cell) || *at == 0);
    let is_header =
        names::find(text_names, &cells).is_some() && cells.iter().enumerate().filter(is_heading).count() > 1;
    let is_table = is_header || is_json_object(first);
    lines.put_back(start);
    Ok(is_table)
}

struct Header<const N: usize> {
    /// The column of each field.
    columns: [Option<usize>; N],
    /// Rows up to this line are titles and the header.
    line: usize,
    /// How many cells a row may have.
    width: usize,
}

impl<const N: usize> Header<N> {
    fn find(
        rows: &[Row],
        delimiter: Option<char>,
        known: Names<N>,
        lone_column: bool,
        chosen: &[String],
    ) -> Result<Self, String> {
        let column = |cells: &[String], field: usize| match chosen.get(field) {
            Some(name) => names::chosen(name, cells).ok(),
            None => names::find(known[field], cells),
        };
        let by_number = chosen.first().is_some_and(|name| names::is_number(name));
        let is_header = |&(at, Row { cells, .. }): &(usize, &Row)| {
            // Further down in a lone column, a heading may as well be one of the texts.
            let may_head = at == 0 || cells.len() > 1 || !lone_column;
            let has_known_name = || known.iter().any(|field| names::find(field, cells).is_some());
            may_head && if by_number { has_known_name() } else { column(cells, 0).is_some() }
        };
        let header = rows.iter().take(10).enumerate().find(is_header).map(|(_, row)| row);
        let cells = header.or(rows.first()).map_or(&[][..], |row| &row.cells);
        chosen.iter().try_for_each(|name| names::chosen(name, cells).map(drop))?;
        let mut columns = std::array::from_fn(|field| column(cells, field));
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        match header {
            _ if columns.iter().flatten().any(|&column| column >= widest) => {
                Err(format!("--columns goes past the {widest} columns of the file"))
            }
            // The semicolons below it are part of the texts.
            Some(_) if cells.len() == 1 && delimiter == Some(';') => Err("the header has one column".into()),
            Some(header) => Ok(Self { columns, line: header.line, width: cells.len() }),
            None if by_number => Ok(Self { columns, line: 0, width: usize::MAX }),
            None if lone_column && widest == 1 => {
                columns[0] = Some(0);
                Ok(Self { columns, line: 0, width: 1 })
            }
            None => Err("no column is headed \"text\": add a header, or name the column with --columns".into()),
        }
    }

    fn fields(&self, Row { mut cells, .. }: Row) -> Result<[Option<Value>; N], String> {
        if cells.len() > self.width {
            let advice = "put a text with commas in quotes";
            return Err(format!("expected {} columns, found {}: {advice}", self.width, cells.len()));
        }
        let mut take = |column: usize| cells.get_mut(column).map(std::mem::take).unwrap_or_default().into();
        Ok(self.columns.map(|column| column.map(&mut take)))
    }
}
