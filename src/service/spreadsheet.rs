//! The request for rows as a file that a spreadsheet opens.

use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{effort::Effort, models::Service, request::Request};
use crate::{Document, Progress, Result};

/// Without it, Excel reads CSV in the system's encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// So many cells count as one item.
const CELLS_PER_ITEM: usize = 10;

/// The format of a spreadsheet's file.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SheetFormat {
    /// CSV, in which a text that looks like a formula follows an apostrophe.
    Csv,
    /// An Excel workbook.
    Xlsx,
}

/// Write rows as CSV or as a workbook, in which no text runs as a formula.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SpreadsheetRequest {
    /// The format.
    pub format: SheetFormat,
    /// The header and then the data. A cell is a string, a number or null.
    pub rows: Vec<Vec<Value>>,
}

/// A file to save.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Download {
    /// Its bytes.
    pub base64: String,
}

impl Request for SpreadsheetRequest {
    type Answer = Download;
    const NAME: &str = "spreadsheet";

    fn items(&self) -> usize {
        let cells: usize = self.rows.iter().map(|row| row.len().max(1)).sum();
        cells / CELLS_PER_ITEM
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn answer(&self, _: &Service, _: &Progress) -> Result<Download> {
        let bytes = match self.format {
            SheetFormat::Csv => csv_of(&self.rows),
            SheetFormat::Xlsx => files::workbook_of(&self.rows)?,
        };
        Ok(Download { base64: BASE64_STANDARD.encode(bytes) })
    }
}

fn csv_of(rows: &[Vec<Value>]) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.terminator(csv::Terminator::CRLF).flexible(true).from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        writer.write_record(row.iter().map(csv_cell)).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}

fn csv_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Number(number) => number.to_string(),
        text => files::escape_formula(&Document::id_text(text)),
    }
}
