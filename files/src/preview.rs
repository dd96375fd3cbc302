//! The first rows of a file, as they will be read.

use base::{Error, Fault, Result};
use serde_json::Value;
use text::Document;

use crate::headings::{Role, Shape};
use crate::lines::Lines;
use crate::table::{Content, Table};
use crate::{options::ReadOptions, source::Source};

const ROWS: usize = 5;
/// A longer cell is cut to so many characters.
const CELL_CHARS: usize = 200;

/// The start of a file, by which a user can choose its columns.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Preview {
    /// The encoding of a text file.
    pub encoding: Option<&'static str>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// Whether it is a table. Otherwise each row is a line.
    pub is_table: bool,
    /// Its headings, which are none without a header.
    pub header: Vec<String>,
    /// Its first rows of data, with long cells cut short.
    pub rows: Vec<Vec<String>>,
    /// The place of each column in use. There are none if the column of the texts is unclear.
    pub roles: Vec<(Role, usize)>,
}

impl Preview {
    /// That of the `content` of a file called `name`. A table whose columns are unclear is shown all the same.
    pub fn of_upload(name: &str, content: &[u8], shape: Shape, options: &ReadOptions) -> Result<Self> {
        let read = |options: &ReadOptions| Self::read(Source::upload(name, content.to_vec()), shape, options);
        let preview = match read(options) {
            Err(Error::Content { fault: Some(Fault::UnclearColumn), .. }) if options.columns.is_empty() => {
                let by_first_column = ReadOptions { columns: vec!["1".into()], ..options.clone() };
                Self { roles: vec![], ..read(&by_first_column)? }
            }
            other => other?,
        };
        if preview.rows.is_empty() {
            return Err(Error::content(name, "the file is empty").because(Fault::EmptyFile));
        }
        Ok(preview)
    }

    fn read(source: Source, shape: Shape, options: &ReadOptions) -> Result<Self> {
        match Content::open(source, shape, !options.columns.is_empty(), options)? {
            Content::Table(table) => Self::of_table(table, shape),
            Content::Text(lines) => Self::of_lines(lines),
        }
    }

    fn of_table(mut table: Table, shape: Shape) -> Result<Self> {
        let entries = std::iter::from_fn(|| table.next_entry().transpose()).take(ROWS);
        let rows = entries.map(|entry| Ok(entry?.values.iter().map(cell).collect())).collect::<Result<_>>()?;
        Ok(Self {
            encoding: table.reading().encoding,
            sheet: table.reading().sheet.clone(),
            is_table: true,
            header: table.header().to_vec(),
            rows,
            roles: shape.roles().iter().filter_map(|&role| Some((role, table.column(role)?))).collect(),
        })
    }

    fn of_lines(mut lines: Lines) -> Result<Self> {
        let filled = std::iter::from_fn(|| lines.next_filled().transpose()).take(ROWS);
        let rows = filled.map(|line| Ok(vec![shortened(&line?.text)])).collect::<Result<_>>()?;
        Ok(Self { encoding: lines.reading().encoding, rows, ..Self::default() })
    }
}

fn cell(value: &Option<Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(value) => shortened(&Document::id_text(value)),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(CELL_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
