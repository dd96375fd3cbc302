//! What a caller may say about a file, and what it is told in return.

use std::path::PathBuf;

use crate::headings::Role;

/// How to read a file, where that cannot be told from its content. Start from the default, and set what differs.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// An encoding's name, such as `gb18030`, `big5` or `utf-16le`.
    pub encoding: Option<String>,
    /// The columns to use, by name or by number from 1.
    pub columns: Vec<String>,
    /// The name of the sheet to use, if the file is a workbook.
    pub sheet: Option<String>,
    /// Is told how a file is read, as soon as that is settled. Of a collection, it hears about the first file.
    pub on_open: Option<fn(&Reading)>,
}

impl ReadOptions {
    pub(crate) fn announce(&self, reading: &Reading) {
        if let Some(listener) = self.on_open {
            listener(reading);
        }
    }
}

/// How a file is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// The file.
    pub path: PathBuf,
    /// The encoding of a text file.
    pub encoding: Option<&'static str>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The columns in use, each by its quoted heading or else its number. A file that is no table has none.
    pub columns: Vec<(Role, String)>,
    /// The first row, as a message quotes it, if it is read as data and yet could be a header.
    pub possible_header: Option<String>,
}
