//! How a request carries documents: as a list, or as an uploaded file.

use std::borrow::Cow;

use base64::{Engine, prelude::BASE64_STANDARD};
use files::{Documents, ReadOptions, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Document, Error, Result};

/// A document, or just its text.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a document must be a string, or an object whose field text is one")]
pub(super) enum Given {
    /// Its text.
    Text(String),
    /// With a title, an id, or labels.
    Whole(Document),
}

/// Reads a list of strings or objects as documents. One without an id gets its place, from 0.
pub(super) fn documents_from_json<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<Document>, D::Error> {
    let document = |given| match given {
        Given::Text(text) => Document { text, ..Document::default() },
        Given::Whole(document) => document,
    };
    Ok(files::numbered(Vec::deserialize(json)?.into_iter().map(document).collect(), 0))
}

/// The content of a file, in any form that the command line reads.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Upload {
    /// Only its ending matters, which tells a table from a text. Nothing is opened.
    pub name: String,
    /// Its bytes.
    pub base64: String,
    /// Take each line of a text file as a document.
    #[serde(default)]
    pub lines: bool,
    /// Its encoding, if that is not to be detected.
    pub encoding: Option<String>,
    /// The sheet of a workbook.
    pub sheet: Option<String>,
    /// The columns to read, by name or by number from 1.
    #[serde(default)]
    pub columns: Vec<String>,
}

impl Upload {
    pub(super) fn content(&self) -> Result<Vec<u8>> {
        let content = BASE64_STANDARD.decode(self.base64.replace(['\r', '\n'], ""));
        content.map_err(|cause| Error::Malformed { what: "the upload as base64", cause: cause.to_string() })
    }

    pub(super) fn source(&self) -> Result<Source> {
        Ok(Source::upload(&self.name, self.content()?))
    }

    pub(super) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.encoding = self.encoding.clone();
        options.sheet = self.sheet.clone();
        options.columns = self.columns.clone();
        options
    }

    /// Up to one more than `most` of its documents.
    fn documents(&self, most: usize) -> Result<Vec<Document>> {
        let documents = Documents::open(self.source()?, self.lines, &self.options())?;
        Ok(files::numbered(documents.take(most.saturating_add(1)).collect::<Result<_>>()?, 0))
    }
}

/// A document as it was read, for a client that sent a file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Input {
    /// Its id as text, since JavaScript would round a long number.
    pub id: String,
    /// Its title, or nothing.
    pub title: String,
    /// Its text.
    pub text: String,
}

impl From<&Document> for Input {
    fn from(Document { id, title, text, .. }: &Document) -> Self {
        Self { id: Document::id_text(id), title: title.clone(), text: text.clone() }
    }
}

/// The documents of a request, which are `listed` or else in its `upload`.
pub(super) fn either<'a>(listed: &'a [Document], upload: Option<&Upload>, most: usize) -> Result<Cow<'a, [Document]>> {
    match upload {
        None => Ok(listed.into()),
        Some(upload) if listed.is_empty() => Ok(upload.documents(most)?.into()),
        Some(_) => Err(Error::EitherOr { first: "documents", second: "an upload" }),
    }
}

/// Moves the documents of an `upload` to the list.
pub(super) fn unpack(listed: &mut Vec<Document>, upload: &mut Option<Upload>, most: usize) -> Result<()> {
    if let Some(upload) = upload.take() {
        *listed = either(listed, Some(&upload), most)?.into_owned();
    }
    Ok(())
}
