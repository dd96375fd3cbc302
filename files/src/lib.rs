//! Users' files, as they really save them. Every command reads through here.
//!
//! A [`Source`] gives bytes, `lines` decodes them, and `delimited` or `workbook` makes a `table` of rows.
//! `layout` and `header` tell which column is which. `pairs`, `list` and `documents` give the [`Records`].

mod delimited;
mod documents;
mod fields;
mod header;
mod layout;
mod lines;
mod list;
mod names;
mod pairs;
mod records;
mod source;
mod table;
mod workbook;
mod writing;

use std::path::Path;

use base::Error;

pub use documents::numbered;
pub use documents::{Documents, document_batches, read_documents, read_upload};
pub use lines::{MAX_LINE_BYTES, read_lines, read_text};
pub use list::{Texts, read_list};
pub use pairs::{Pair, Pairs};
pub use records::Records;
pub use source::Source;
pub use writing::{protect, write};

/// How to read a file, where that cannot be told from its content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// An encoding's name, such as `gb18030`, `big5` or `utf-16le`.
    pub encoding: Option<String>,
    /// The columns to use, by name or by number from 1.
    pub columns: Vec<String>,
}

fn at_line(path: &Path, line: usize, cause: impl std::fmt::Display) -> Error {
    Error::content(path, format!("line {line}: {cause}"))
}
