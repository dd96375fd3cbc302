//! The documents of one file: the rows of a table, the lines of a text, or the whole of a text or a web page.

use base::{Error, Result, Setting};
use serde_json::Value;
use text::{Document, MAX_DOCUMENT_CHARS};

use crate::headings::{Role, Shape};
use crate::lines::Lines;
use crate::records::{Reader, Records};
use crate::table::{Content, Entry, Table};
use crate::{html, options::ReadOptions, source::Source};

const MAX_DOCUMENT_BYTES: usize = MAX_DOCUMENT_CHARS * char::MAX.len_utf8();

/// The documents of one file. Those that it gives no id have a null one.
pub type Documents = Records<Document>;

impl Documents {
    /// Opens a table, a web page or a text file. A text file is one document, or with `each_line` one a line.
    pub fn open(source: Source, each_line: bool, options: &ReadOptions) -> Result<Self> {
        let is_table = !each_line && !options.columns.is_empty();
        let size_of = |document: &Document| document.text.len() + document.title.len();
        let mut lines = match Content::open(source, Shape::Documents, is_table, options)? {
            Content::Table(table) => return Ok(Self::new(table, size_of)),
            Content::Text(lines) => lines,
        };
        let first = lines.next()?;
        let is_page = html::is_page(&lines.path, first.as_ref().map_or("", |line| &line.text));
        lines.put_back(first.into_iter().collect());
        if each_line && !is_page {
            return Ok(Self::new(lines, size_of));
        }
        let text = whole_text(&mut lines)?;
        let mut document = if is_page || html::is_page(&lines.path, &text) {
            html::document(&text)
        } else {
            Document { text, ..Document::default() }
        };
        document.id = lines.path.display().to_string().into();
        Ok(Self::new(Some(document), size_of))
    }
}

fn whole_text(lines: &mut Lines) -> Result<String> {
    let mut text = String::new();
    while let Some(line) = lines.next()? {
        text.extend([&line.text, "\n"]);
        if text.len() > MAX_DOCUMENT_BYTES {
            let cause = format!("the document is longer than the limit of {MAX_DOCUMENT_CHARS} characters");
            return Err(Error::content(&lines.path, cause).advising("split it, or use", Setting::Lines));
        }
    }
    Ok(text)
}

impl Reader<Document> for Option<Document> {
    fn read(&mut self) -> Result<Option<Document>> {
        Ok(self.take())
    }

    fn is_ready(&self) -> bool {
        true
    }
}

impl Reader<Document> for Lines {
    fn read(&mut self) -> Result<Option<Document>> {
        Ok(self.next()?.map(|line| Document { text: line.text, ..Document::default() }))
    }

    fn is_ready(&self) -> bool {
        self.is_ready()
    }
}

impl Reader<Document> for Table {
    fn read(&mut self) -> Result<Option<Document>> {
        let Some(mut entry) = self.next_entry()? else { return Ok(None) };
        let label = self.take_text(&mut entry, Role::Label)?;
        Ok(Some(Document {
            text: self.take_text(&mut entry, Role::Text)?,
            title: self.take_text(&mut entry, Role::Title)?,
            id: id(self, &mut entry),
            keywords: keywords(self, &mut entry)?,
            label: (!label.is_empty()).then(|| label.into()),
        }))
    }

    fn is_ready(&self) -> bool {
        self.is_ready()
    }
}

/// A row whose id is blank is called by its line, since a number might be the id of a later row.
fn id(table: &Table, entry: &mut Entry) -> Value {
    match table.take(entry, Role::Id) {
        Some(id) if !id.is_null() && id != "" => id,
        _ if table.column(Role::Id).is_some() => format!("line {}", entry.line).into(),
        _ => Value::Null,
    }
}

/// A list of JSON, or one cell with marks between the keywords.
fn keywords(table: &Table, entry: &mut Entry) -> Result<Vec<String>> {
    let list = match table.take(entry, Role::Keywords) {
        None | Some(Value::Null) => return Ok(vec![]),
        Some(Value::Array(items)) if !items.iter().any(|item| item.is_array() || item.is_object()) => {
            return Ok(items.iter().filter(|item| !item.is_null()).map(Document::id_text).collect());
        }
        Some(Value::Array(_) | Value::Object(_)) => {
            return Err(Error::at_line(
                table.path(),
                entry.line,
                "the field keywords must be a string or a list of strings",
            ));
        }
        Some(cell) => Document::id_text(&cell),
    };
    let separators = if list.contains([';', '；', '|']) { [';', '；', '|'] } else { [',', '，', '、'] };
    let keywords = list.split(separators).map(|keyword| keyword.trim_matches([' ', '[', ']', '"', '\'']));
    Ok(keywords.filter(|keyword| !keyword.is_empty()).map(String::from).collect())
}
