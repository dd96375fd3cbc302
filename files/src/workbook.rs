//! The rows of an .xlsx file.

use std::io::{self, Cursor, Read};
use std::path::Path;

use base::{At, Error, Fault, Result, Setting};
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use crate::rows::{MAX_COLUMNS, Row, too_wide};
use crate::{header, headings::Shape, options::ReadOptions, source::Source};

/// How a zip archive starts.
pub const SIGNATURE: &[u8] = b"PK\x03\x04";
const MAX_FILE_BYTES: u64 = 256 << 20;
/// A sheet with no header and so few rows is a cover or a note, if another is larger.
const NOTE_ROWS: usize = 5;

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// The sheet that the options name, or else the one that holds a table.
pub fn sheet(source: Source, shape: Shape, options: &ReadOptions) -> Result<Sheet> {
    let path = source.name.clone();
    let mut sheets = read_sheets(source, options.sheet.as_deref())?;
    let has_header = |sheet: &Sheet| header::find(&sheet.rows, shape, &options.columns).is_some();
    let size = |sheet: &Sheet| sheet.rows.iter().map(Row::filled).sum::<usize>();
    let is_note = |sheet: &Sheet| {
        let outweighs =
            |other: &Sheet| size(other) > size(sheet) && (sheet.rows.len() <= NOTE_ROWS || has_header(other));
        sheets.len() > 1 && (sheet.rows.len() == 1 || !has_header(sheet)) && sheets.iter().any(outweighs)
    };
    let tables: Vec<usize> = (0..sheets.len()).filter(|&place| !is_note(&sheets[place])).collect();
    match tables[..] {
        [] => Ok(Sheet::default()),
        [only] => Ok(sheets.swap_remove(only)),
        _ => {
            let names: Vec<String> = tables.iter().map(|&place| sheets[place].name.clone()).collect();
            let error = Error::content(path, format!("several sheets hold data ({})", names.join(", ")));
            Err(error.because(Fault::UnclearSheet(names)).advising("name one with", Setting::Sheet))
        }
    }
}

/// The `wanted` sheet, or all visible ones, unless they are empty.
fn read_sheets(source: Source, wanted: Option<&str>) -> Result<Vec<Sheet>> {
    let Source { name: path, reader, max_unpacked, .. } = source;
    let mut bytes = vec![];
    reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).at(&path)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large(&path, "is larger", MAX_FILE_BYTES));
    } else if unpacked_bytes(&bytes, max_unpacked).map_err(|cause| unreadable(&path, cause))? > max_unpacked {
        return Err(too_large(&path, "unpacks to more", max_unpacked));
    }
    let mut book = Xlsx::new(Cursor::new(&bytes)).map_err(|cause| unreadable(&path, cause))?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| match wanted {
        Some(name) => sheet.name.to_lowercase() == name.to_lowercase(),
        None => sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet,
    });
    if let (Some(name), []) = (wanted, &listed[..]) {
        let error = Error::content(path, format!("there is no sheet {name:?} among {:?}", book.sheet_names()));
        return Err(error
            .because(Fault::UnclearSheet(book.sheet_names()))
            .advising("name another with", Setting::Sheet));
    }
    let mut sheets = vec![];
    // One stored text may stand in many cells, so the cells count against the limit again.
    let mut used = 0;
    for sheet in listed {
        let mut rows = Vec::<Row>::new();
        // Cell by cell, since one cell in a far corner would make the sheet's rectangle huge.
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(|cause| unreadable(&path, cause))?;
        while let Some(cell) = cells.next_cell().map_err(|cause| unreadable(&path, cause))? {
            let (row, column) = cell.get_position();
            let text = shown(cell.get_value().clone().into());
            used += text.len() + add_cell(&path, &mut rows, row as usize + 1, column as usize, &text)?;
            if used as u64 > max_unpacked {
                return Err(too_large(&path, "unpacks to more", max_unpacked));
            }
        }
        if !rows.is_empty() {
            sheets.push(Sheet { name: sheet.name, rows });
        }
    }
    Ok(sheets)
}

/// Counts until just past the limit. The sizes that an archive states need not be true.
fn unpacked_bytes(bytes: &[u8], limit: u64) -> io::Result<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut total = 0;
    for entry in 0..archive.len() {
        total += io::copy(&mut archive.by_index(entry)?.take(limit + 1 - total), &mut io::sink())?;
    }
    Ok(total)
}

/// Returns how much memory the cell's place takes.
fn add_cell(path: &Path, rows: &mut Vec<Row>, line: usize, column: usize, text: &str) -> Result<usize> {
    if text.trim().is_empty() {
        return Ok(0);
    } else if column >= MAX_COLUMNS {
        return Err(too_wide(path, line));
    }
    let mut row = rows.pop_if(|last| last.line == line).unwrap_or_else(|| Row::new(line, vec![]));
    let before = row.cells.capacity();
    row.set(column, text);
    let added = (row.cells.capacity() - before) * size_of::<String>();
    rows.push(row);
    Ok(added)
}

/// A date is stored as a number of days.
fn shown(cell: Data) -> String {
    match cell {
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}").replace(" 00:00:00", "")
        }
        other => other.to_string(),
    }
}

fn too_large(path: &Path, how: &str, limit: u64) -> Error {
    let cause = format!("the workbook {how} than the limit of {} MiB: save it as CSV", limit >> 20);
    Error::content(path, cause).because(Fault::FileTooLarge)
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    let cause = format!("this is not a text file, nor a readable .xlsx workbook ({cause}): save it as text");
    Error::content(path, cause).because(Fault::NotText)
}
