//! Writes rows as an .xlsx workbook of one sheet.
//!
//! Each text is stored as a string, so a spreadsheet takes none for a formula, a number or a date.

use std::io::{self, BufWriter, Cursor, Write};

use base::{Error, Result};
use serde_json::Value;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::rows::MAX_COLUMNS;

/// What a sheet of Excel can hold.
const MAX_ROWS: usize = 1 << 20;
/// What a cell of Excel can hold, in UTF-16 units.
const MAX_CELL_UNITS: usize = 32_767;
const LETTERS: usize = 26;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const SHEET_NAME: &str = "xl/worksheets/sheet1.xml";
const SHEET_START: &str = r#"<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>"#;
const SHEET_END: &str = "</sheetData></worksheet>";
/// The name and the content of each part that leads a reader to the sheet.
const FIXED_PARTS: [(&str, &str); 4] = [
    ("[Content_Types].xml", include_str!("xlsx/content-types.xml")),
    ("_rels/.rels", include_str!("xlsx/package-relationships.xml")),
    ("xl/workbook.xml", include_str!("xlsx/workbook.xml")),
    ("xl/_rels/workbook.xml.rels", include_str!("xlsx/workbook-relationships.xml")),
];

/// The bytes of a workbook. A number stays one, a null is an empty cell, and all else is text.
pub fn workbook_of(rows: &[Vec<Value>]) -> Result<Vec<u8>> {
    if rows.len() > MAX_ROWS {
        return Err(Error::TooLarge { what: "the table".into(), limit: MAX_ROWS, unit: "rows" });
    }
    if rows.iter().any(|row| row.len() > MAX_COLUMNS) {
        return Err(Error::TooLarge { what: "a row".into(), limit: MAX_COLUMNS, unit: "columns" });
    }
    archive(rows).map_err(|cause| Error::Io { path: "the workbook".into(), cause })
}

fn archive(rows: &[Vec<Value>]) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut archive = ZipWriter::new(Cursor::new(vec![]));
    for (name, content) in FIXED_PARTS {
        archive.start_file(name, options)?;
        write!(archive, "{DECLARATION}{content}")?;
    }
    archive.start_file(SHEET_NAME, options)?;
    write_sheet(rows, BufWriter::new(&mut archive))?;
    Ok(archive.finish()?.into_inner())
}

fn write_sheet(rows: &[Vec<Value>], mut out: impl Write) -> io::Result<()> {
    write!(out, "{DECLARATION}{SHEET_START}")?;
    for (row, number) in rows.iter().zip(1..) {
        write!(out, r#"<row r="{number}">"#)?;
        for (column, value) in row.iter().enumerate() {
            let place = format!("{}{number}", column_letters(column));
            write_cell(&place, value, &mut out)?;
        }
        write!(out, "</row>")?;
    }
    write!(out, "{SHEET_END}")?;
    out.flush()
}

fn write_cell(place: &str, value: &Value, out: &mut impl Write) -> io::Result<()> {
    let text = match value {
        Value::Null => return Ok(()),
        Value::Number(number) => return write!(out, r#"<c r="{place}"><v>{number}</v></c>"#),
        Value::String(text) => escaped(text),
        other => escaped(&other.to_string()),
    };
    write!(out, r#"<c r="{place}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#)
}

/// A to Z, and then AA.
fn column_letters(column: usize) -> String {
    let mut letters = if column < LETTERS { String::new() } else { column_letters(column / LETTERS - 1) };
    letters.push(char::from(b'A' + (column % LETTERS) as u8));
    letters
}

/// As much of `text` as a cell holds. A character that XML forbids is written as `_x0001_`.
fn escaped(text: &str) -> String {
    let mut xml = String::with_capacity(text.len());
    let mut units = 0;
    for (at, character) in text.char_indices() {
        units += character.len_utf16();
        if units > MAX_CELL_UNITS {
            break;
        }
        match character {
            '&' => xml.push_str("&amp;"),
            '<' => xml.push_str("&lt;"),
            '>' => xml.push_str("&gt;"),
            '\t' | '\n' => xml.push(character),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => xml.push_str(&format!("_x{:04X}_", u32::from(character))),
            '_' if starts_with_escape(&text[at..]) => xml.push_str("_x005F_"),
            _ => xml.push(character),
        }
    }
    xml
}

/// Whether a reader would take the start of `text` for a character's code.
fn starts_with_escape(text: &str) -> bool {
    let digits = text.strip_prefix("_x").and_then(|rest| rest.get(..4));
    digits.is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!([0, 25, 26, 701, 702].map(column_letters), ["A", "Z", "AA", "ZZ", "AAA"]);
    }

    #[test]
    fn a_cell_is_valid_xml_and_no_longer_than_excel_allows() {
        assert_eq!(escaped("a<b\u{1}_x0041_ _xyz"), "a&lt;b_x0001__x005F_x0041_ _xyz");
        assert_eq!(escaped(&"𠀀".repeat(20_000)).chars().count(), MAX_CELL_UNITS / 2);
    }
}
