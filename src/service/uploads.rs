//! The requests that only read an uploaded file.

use std::collections::BTreeMap;

use files::{Entries, Preview, Shape};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{collections::Listing, documents::Upload, effort::Effort, models::Service, request::Request};
use crate::{Entry, Progress, Result};

/// What the rows of a file are.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RowKind {
    /// Documents, whose columns are the text, the title and the id.
    #[default]
    Documents,
    /// Entries to match with, whose columns are the text and the id.
    Entries,
}

/// Show the first rows of a file, and which of its columns would be read.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PreviewRequest {
    /// The file. Of a text file, the first lines are enough.
    pub upload: Upload,
    /// What its rows are.
    #[serde(default)]
    pub kind: RowKind,
}

/// The start of a file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FirstRows {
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
    /// The number from 1 of each column in use, such as `text` and `id`. It is empty if the caller must choose.
    pub columns: BTreeMap<String, usize>,
}

impl Request for PreviewRequest {
    type Answer = FirstRows;
    const NAME: &str = "preview";
    const TAKES_FILES: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn holds_file(&self) -> bool {
        true
    }

    fn answer(&self, _: &Service, _: &Progress) -> Result<FirstRows> {
        let Self { upload, kind } = self;
        let shape = match kind {
            RowKind::Documents => Shape::Documents,
            RowKind::Entries => Shape::List,
        };
        let Preview { encoding, sheet, is_table, header, rows, roles, .. } =
            Preview::of_upload(&upload.name, &upload.content()?, shape, &upload.options())?;
        let columns = roles.into_iter().map(|(role, place)| (role.to_string(), place + 1)).collect();
        Ok(FirstRows { encoding, sheet, is_table, header, rows, columns })
    }
}

/// Read the rows of a file as entries, which can then be matched with or stored.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EntriesRequest {
    /// The file.
    pub upload: Upload,
    /// Its entries, once it is unpacked.
    #[serde(skip)]
    entries: Option<Vec<Entry>>,
}

impl EntriesRequest {
    /// Up to one more than `most` of the entries.
    fn read(&self, most: usize) -> Result<Vec<Entry>> {
        Entries::open(self.upload.source()?, &self.upload.options())?.take(most.saturating_add(1)).collect()
    }
}

impl Request for EntriesRequest {
    type Answer = Listing;
    const NAME: &str = "entries";
    const TAKES_FILES: bool = true;

    fn items(&self) -> usize {
        self.entries.as_ref().map_or(0, Vec::len)
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn holds_file(&self) -> bool {
        self.entries.is_none()
    }

    fn unpack(&mut self, most: usize) -> Result<()> {
        self.entries = Some(self.read(most)?);
        Ok(())
    }

    fn answer(&self, _: &Service, _: &Progress) -> Result<Listing> {
        let entries = self.entries.clone().map_or_else(|| self.read(usize::MAX), Ok)?;
        Ok(Listing { entries })
    }
}
