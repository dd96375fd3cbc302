//! Lists of texts: one a line, or one column of a table.

use base::Result;

use crate::headings::{Role, Shape};
use crate::lines::Lines;
use crate::records::{Reader, Records};
use crate::table::{Content, Table};
use crate::{options::ReadOptions, source::Source};

/// The texts of a file. In a text file each line is one, and an empty line keeps its place.
/// In a CSV, TSV, .xlsx or JSON Lines file they are the column that its header or the options name.
pub type Texts = Records<String>;

impl Texts {
    /// Opens a list of texts.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        Ok(match Content::open(source, Shape::List, !options.columns.is_empty(), options)? {
            Content::Table(table) => Self::new(table, String::len),
            Content::Text(lines) => Self::new(LineReader::new(lines), String::len),
        })
    }
}

/// All the [`Texts`] of a file.
pub fn read_list(source: Source, options: &ReadOptions) -> Result<Vec<String>> {
    Texts::open(source, options)?.collect()
}

impl Reader<String> for Table {
    fn read(&mut self) -> Result<Option<String>> {
        self.next_entry()?.map(|mut entry| self.take_text(&mut entry, Role::Text)).transpose()
    }

    fn is_ready(&self) -> bool {
        self.is_ready()
    }
}

pub struct LineReader {
    lines: Lines,
    given: usize,
}

impl LineReader {
    pub fn new(lines: Lines) -> Self {
        Self { lines, given: 0 }
    }
}

impl Reader<String> for LineReader {
    /// Empty lines count only when a text follows them.
    fn read(&mut self) -> Result<Option<String>> {
        let Some(line) = self.lines.next_filled()? else { return Ok(None) };
        self.given += 1;
        if line.number > self.given {
            self.lines.put_back(vec![line]);
            return Ok(Some(String::new()));
        }
        Ok(Some(line.text.trim().into()))
    }

    fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }
}
