//! Lists whose rows keep their ids, their other phrasings and their other columns.

use base::{Error, Result};
use serde_json::Value;
use text::{Entry, Fields};

use crate::headings::{self, Role, Shape};
use crate::list::LineReader;
use crate::records::{Reader, Records};
use crate::table::{Content, Table};
use crate::{options::ReadOptions, source::Source};

/// What stands between the phrasings in one cell. Commas do not, since a phrasing may hold them.
const PHRASING_SEPARATORS: [char; 5] = ['\n', '|', '｜', ';', '；'];
/// The same, as some FAQ services export it.
const LONG_SEPARATOR: &str = "##";

/// An entry for each row of a table, or for each line of a text file. A row without a text keeps its place.
pub type Entries = Records<Entry>;

impl Entries {
    /// Opens a list of entries.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        let size = |entry: &Entry| entry.texts.iter().map(String::len).sum();
        Ok(match Content::open(source, Shape::List, !options.columns.is_empty(), options)? {
            Content::Table(table) => Self::new(EntryReader { table, uses: vec![] }, size),
            Content::Text(lines) => Self::new(Unnamed(LineReader::new(lines)), size),
        })
    }
}

/// All the [`Entries`] of a file.
pub fn read_entries(source: Source, options: &ReadOptions) -> Result<Vec<Entry>> {
    Entries::open(source, options)?.collect()
}

struct Unnamed(LineReader);

impl Reader<Entry> for Unnamed {
    fn read(&mut self) -> Result<Option<Entry>> {
        Ok(self.0.read()?.map(|text| Entry::new("", text)))
    }

    fn is_ready(&self) -> bool {
        self.0.is_ready()
    }
}

/// What a column is read as.
enum Use {
    Phrasings,
    Id,
    Field(String),
}

struct EntryReader {
    table: Table,
    /// For each column so far. JSON Lines may bring more.
    uses: Vec<Use>,
}

impl EntryReader {
    fn use_of(&self, column: usize) -> Use {
        let heading = self.table.header().get(column).map_or("", String::as_str);
        let lacks_id = self.table.column(Role::Id).is_none() && !self.uses.iter().any(|used| matches!(used, Use::Id));
        let is_taken = self.uses.iter().any(|used| matches!(used, Use::Field(name) if name == heading));
        if self.table.column(Role::Text) == Some(column) {
            Use::Phrasings
        } else if self.table.column(Role::Id) == Some(column) || lacks_id && headings::is_in("entry-id", heading) {
            Use::Id
        } else if headings::is_in("phrasings", heading.trim_end_matches(char::is_numeric)) {
            Use::Phrasings
        } else if heading.is_empty() || is_taken {
            Use::Field(format!("{heading} {}", column + 1).trim().into())
        } else {
            Use::Field(heading.into())
        }
    }
}

impl Reader<Entry> for EntryReader {
    fn read(&mut self) -> Result<Option<Entry>> {
        let Some(mut row) = self.table.next_entry()? else { return Ok(None) };
        while self.uses.len() < row.values.len() {
            self.uses.push(self.use_of(self.uses.len()));
        }
        let mut entry = Entry::default();
        let is_listed =
            |(used, value): (&Use, &Option<Value>)| matches!((used, value), (Use::Phrasings, Some(Value::Array(_))));
        let main_text = self.table.column(Role::Text).and_then(|column| row.values.get(column)?.as_ref());
        if main_text.is_some_and(|text| !text.is_array()) || !self.uses.iter().zip(&row.values).any(is_listed) {
            entry.texts.push(self.table.take_text(&mut row, Role::Text)?);
        }
        for (column, (used, value)) in self.uses.iter().zip(row.values).enumerate() {
            let is_unheaded = self.table.header().get(column).is_none_or(String::is_empty);
            match (used, value) {
                (_, None) | (Use::Phrasings | Use::Id, Some(Value::Null)) => {}
                (Use::Phrasings, Some(value)) => add_phrasings(value, &mut entry.texts),
                (Use::Id, Some(Value::Array(_) | Value::Object(_))) => {
                    return Err(Error::at_line(self.table.path(), row.line, "the field id must be a string"));
                }
                (Use::Id, Some(id)) => entry.id = text::Document::id_text(&id),
                (Use::Field(_), Some(value)) if is_unheaded && value == "" => {}
                (Use::Field(name), Some(value)) => add_field(name, value, &mut entry.fields),
            }
        }
        Ok(Some(entry))
    }

    fn is_ready(&self) -> bool {
        self.table.is_ready()
    }
}

fn add_phrasings(value: Value, texts: &mut Vec<String>) {
    match value {
        Value::Array(items) => texts.extend(items.iter().filter(|item| !item.is_null()).map(text::Document::id_text)),
        cell => {
            let cell = text::Document::id_text(&cell);
            let pieces = cell.split(LONG_SEPARATOR).flat_map(|piece| piece.split(PHRASING_SEPARATORS));
            texts.extend(pieces.map(str::trim).filter(|piece| !piece.is_empty()).map(String::from));
        }
    }
}

/// An object named `fields` holds the fields themselves, so that a listed collection can be read back.
fn add_field(name: &str, value: Value, fields: &mut Fields) {
    match value {
        Value::Object(inner) if name == "fields" => fields.extend(inner),
        value => {
            fields.insert(name.into(), value);
        }
    }
}
