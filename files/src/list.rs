//! Lists of texts: one a line, or one column of a table.

use super::table::{Content, Table};
use super::{ReadOptions, Records, Source, fields, names};
use base::Result;

/// The texts of a file. In a text file each line is one, and an empty line keeps its place.
/// In a CSV, TSV, .xlsx or JSON Lines file they are the column that its header or the options name.
pub type Texts = Records<String>;

impl Texts {
    /// Opens a list of texts.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        let mut content = Content::open(source, options)?;
        if let Content::Text(mut lines) = content {
            let is_table = fields::is_named_as_table(&lines) || !options.columns.is_empty();
            if !is_table && !fields::starts_as_table(&mut lines, names::LIST[0])? {
                return Ok(Self::of_lines(Table::Filled(lines)));
            }
            content = Content::Text(lines);
        }
        fields::records(content, names::LIST, options, |[text]| fields::main_text(text))
    }

    /// Empty lines count when a text follows them.
    fn of_lines(table: Table) -> Self {
        let mut last_line = 0;
        Self::new(table, move |row, texts| {
            texts.resize(row.line - std::mem::replace(&mut last_line, row.line) - 1, String::new());
            texts.push(row.cells[0].trim().into());
            Ok(())
        })
    }
}

/// All the [`Texts`] of a file.
pub fn read_list(source: Source, options: &ReadOptions) -> Result<Vec<String>> {
    Texts::open(source, options)?.collect()
}
