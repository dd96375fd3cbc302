//! The rows of an .xlsx file.

use std::io::{self, Cursor, Read};
use std::path::Path;

use base::At;
use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::Source;
use super::table::{MAX_COLUMNS, Row, too_wide};
use base::{Error, Result};

const MAX_FILE_BYTES: u64 = 256 << 20;
/// Of its XML, and again of its cells, in which one stored text may stand many times.
const MAX_UNPACKED_BYTES: u64 = 1 << 30;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows of the one sheet that has any.
pub fn rows(Source { name: path, reader, .. }: Source) -> Result<Vec<Row>> {
    let mut bytes = vec![];
    if reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).at(&path)? as u64 > MAX_FILE_BYTES {
        return Err(too_large(&path, "is larger", MAX_FILE_BYTES));
    } else if unpacked_bytes(&bytes).map_err(|cause| unreadable(&path, cause))? > MAX_UNPACKED_BYTES {
        return Err(too_large(&path, "unpacks to more", MAX_UNPACKED_BYTES));
    }
    let mut book = Book::new(Cursor::new(&bytes)).map_err(|cause| unreadable(&path, cause))?;
    let (mut sheets, mut room) = (vec![], MAX_UNPACKED_BYTES);
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let rows = sheet_rows(&mut book, &sheet.name, &mut room, &path)?;
            sheets.extend((!rows.is_empty()).then_some((sheet.name, rows)));
        }
    }
    // Beside a table, a sheet with a line or two is a cover or a note.
    let has_columns = |rows: &[Row]| rows.iter().any(|row| row.cells.len() > 1);
    if sheets.iter().any(|(_, rows)| has_columns(rows)) {
        sheets.retain(|(_, rows)| rows.len() > 5 || has_columns(rows));
    }
    if sheets.len() > 1 {
        let names = sheets.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        let cause = format!("several sheets hold data ({names}): save the one you mean as a file of its own");
        return Err(Error::content(&path, cause));
    }
    Ok(sheets.pop().map(|(_, rows)| rows).unwrap_or_default())
}

/// Counts until just past the limit. The sizes that an archive states need not be true.
fn unpacked_bytes(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    (0..archive.len()).try_fold(0, |total, entry| {
        let mut entry = archive.by_index(entry)?.take(MAX_UNPACKED_BYTES + 1 - total);
        Ok(total + io::copy(&mut entry, &mut io::sink())?)
    })
}

/// Cell by cell, since one cell in a far corner would make the sheet's rectangle huge.
fn sheet_rows(book: &mut Book, name: &str, room: &mut u64, path: &Path) -> Result<Vec<Row>> {
    let mut reader = book.worksheet_cells_reader(name).map_err(|cause| unreadable(path, cause))?;
    let mut rows = Vec::<Row>::new();
    while let Some(cell) = reader.next_cell().map_err(|cause| unreadable(path, cause))? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = shown(cell.get_value().clone().into());
        let mut cost = text.len();
        if !text.trim().is_empty() {
            if column >= MAX_COLUMNS {
                return Err(too_wide(path, line));
            }
            let mut cells = rows.pop_if(|last| last.line == line).map(|last| last.cells).unwrap_or_default();
            let added = (column + 1).saturating_sub(cells.len());
            cost += added * size_of::<String>();
            cells.resize(cells.len() + added, String::new());
            cells[column] = text.trim().into();
            rows.push(Row { line, cells });
        }
        *room = room.checked_sub(cost as u64).ok_or_else(|| too_large(path, "unpacks to more", MAX_UNPACKED_BYTES))?;
    }
    Ok(rows)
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
    Error::content(path, format!("the workbook {how} than the limit of {} MiB: save it as CSV", limit >> 20))
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::content(path, format!("this is no text file and no readable .xlsx workbook ({cause}): save it as text"))
}
