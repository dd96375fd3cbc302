//! Which of a table's first rows is its header, if any is.

use crate::headings::{self, Shape};
use crate::rows::Row;

/// A header stands among so many first rows.
const REACH: usize = 10;
/// What a caller gives in place of a column that is not to be read.
pub const NO_COLUMN: &str = "-";

/// A number with a decimal point or comma, in digits of either width.
pub fn number(cell: &str) -> Option<f64> {
    let narrow = |c: char| match c {
        ',' | '，' | '．' => '.',
        '−' | '－' => '-',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    };
    let number = cell.parse().or_else(|_| cell.chars().map(narrow).collect::<String>().parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// Whether a cell is a number, a date or a code such as T2024-001.
pub fn is_figure(cell: &str) -> bool {
    let digits = cell.chars().filter(|c| c.is_numeric()).count();
    digits > 0 && digits >= cell.chars().filter(|c| c.is_alphabetic()).count()
}

/// The cells of a column that are not empty.
pub fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
}

/// The column that a caller names by its heading.
pub fn column_named(name: &str, row: &Row) -> Option<usize> {
    let name = name.trim().to_lowercase();
    row.cells.iter().position(|cell| cell.to_lowercase() == name)
}

/// The place of the header among `rows`. The rows above it are titles.
pub fn find(rows: &[Row], shape: Shape, chosen: &[String]) -> Option<usize> {
    let mut places = 0..rows.len().min(REACH);
    if let Some(name) = chosen.iter().find(|name| *name != NO_COLUMN && name.parse::<usize>().is_err()) {
        return places.find(|&place| column_named(name, &rows[place]).is_some());
    }
    places.find(|&place| {
        let (row, below) = (&rows[place], &rows[place + 1..]);
        // A title is narrower than the header, unless it has commas and the header is beyond doubt.
        let wide_above = rows[..place].iter().filter(|above| above.filled() >= row.filled()).count();
        let is_sure = if shape.is_pairs() { row.filled() > 2 } else { known_headings(row) > 1 };
        match wide_above {
            0 => has_usual_names(row, shape) || heads_figures(row, below, shape) || counts_columns(row, below),
            1 => is_sure && has_usual_names(row, shape),
            _ => !shape.is_pairs() && is_sure && has_usual_names(row, shape),
        }
    })
}

/// The empty heading at the start is that of an index column.
pub fn known_headings(row: &Row) -> usize {
    row.cells.iter().filter(|cell| headings::is_known(cell)).count() + usize::from(row.cell(0).is_empty())
}

/// A row with a number in it is data, whatever its words.
pub fn has_usual_names(row: &Row, shape: Shape) -> bool {
    if shape.is_pairs() {
        return headings::find_pair(&row.cells).is_some() && number(row.cell(2)).is_none();
    }
    let heads_texts = row.cells.iter().any(|cell| headings::is_in(shape.text_headings(), cell));
    let has_number = row.cells.iter().any(|cell| number(cell).is_some());
    heads_texts && (!has_number || known_headings(row) > 1)
}

/// Whether there are columns of figures, and each has a word above it.
fn heads_figures(row: &Row, below: &[Row], shape: Shape) -> bool {
    // The two texts of a pair may be years.
    let least_width = if shape.is_pairs() { 3 } else { 2 };
    let holds_figures = |&column: &usize| {
        2 * cells(below, column).filter(|cell| is_figure(cell)).count() > cells(below, column).count()
    };
    let is_word = |cell: &str| {
        let has_letter = headings::plain(cell).contains(char::is_alphabetic);
        let has_digit = headings::plain(cell).contains(char::is_numeric);
        cell == "#" || (has_letter && (!has_digit || headings::is_score(cell)) && !headings::is_in("missing", cell))
    };
    let is_index = |column: usize| column == 0 && row.cell(0).is_empty();
    let width = below.first().map_or(0, Row::width);
    let figures: Vec<usize> = (0..width).filter(|&column| !is_index(column)).filter(holds_figures).collect();
    row.filled() >= least_width && !figures.is_empty() && figures.iter().all(|&column| is_word(row.cell(column)))
}

/// Whether the row is 0, 1, 2 above words, which is what pandas writes for columns without names.
fn counts_columns(row: &Row, below: &[Row]) -> bool {
    let headings = row.cells.strip_prefix(&[String::new()]).unwrap_or(&row.cells);
    let has_words = below.iter().flat_map(|row| &row.cells).any(|cell| number(cell).is_none());
    has_words && headings.iter().enumerate().all(|(place, cell)| *cell == place.to_string())
}
