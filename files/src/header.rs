//! Which row of a table names its fields, and which column holds each.

use serde_json::Value;

use super::names::{self, Names};
use super::table::Row;

/// A header stands among so many first rows.
const REACH: usize = 10;

pub struct Header<const N: usize> {
    /// The column of each field.
    columns: [Option<usize>; N],
    /// Rows up to this line are titles and the header.
    pub line: usize,
    /// How many cells a row may have.
    width: usize,
}

/// Whether each column of ids, dates or numbers has a word above it, and there is one.
fn heads_figures(header: &Row, below: &[Row]) -> bool {
    let is_figure = |cell: &String| {
        let digits = cell.chars().filter(char::is_ascii_digit).count();
        digits > 0 && digits >= cell.chars().filter(|c| c.is_alphabetic()).count()
    };
    let holds_figures =
        |column| !below.is_empty() && below.iter().all(|row| row.cells.get(column).is_some_and(is_figure));
    let mut above = header.cells.iter().enumerate().filter(|&(column, _)| holds_figures(column)).peekable();
    above.peek().is_some() && above.all(|(_, cell)| !cell.contains(|c: char| c.is_ascii_digit()))
}

/// The first row that is no title.
fn first_full(rows: &[Row]) -> usize {
    rows.iter().take(REACH).position(|row| row.filled() > 1).unwrap_or(0)
}

fn find_row<'a>(rows: &'a [Row], known: &[&[&str]], chosen: &[String]) -> Option<&'a Row> {
    let (first, is_list) = (first_full(rows), known.len() == 1);
    let is_header = |&(at, row): &(usize, &Row)| {
        let has = |field: &&[&str]| names::find(field, &row.cells).is_some();
        let has_several = names::count_known(&row.cells) > 1;
        match chosen.first() {
            // Further down in a lone column, a heading may as well be one of the texts.
            _ if is_list && at > 0 && row.cells.len() == 1 => false,
            Some(name) if !names::is_number(name) => names::chosen(name, &row.cells).is_ok(),
            _ if at == 0 && names::are_places(&row.cells) => true,
            Some(_) => has_several || at == first && (known.iter().any(has) || heads_figures(row, &rows[at + 1..])),
            // Below a row as wide as itself, one heading may as well be data.
            None => {
                has(&known[0]) && (has_several || rows[..at].iter().all(|above| above.filled() < row.filled().max(2)))
            }
        }
    };
    rows.iter().take(REACH).enumerate().find(is_header).map(|(_, row)| row)
}

impl<const N: usize> Header<N> {
    /// The columns that the user has `chosen`, or else those with `known` names. A list may be one column without a header.
    pub fn find(rows: &[Row], delimiter: Option<char>, known: Names<N>, chosen: &[String]) -> Result<Self, String> {
        let header = find_row(rows, &known, chosen);
        let cells = header.or(rows.get(first_full(rows))).map_or(&[][..], |row| &row.cells);
        let mut columns = known.map(|field| header.and_then(|_| names::find(field, cells)));
        for (field, name) in chosen.iter().enumerate() {
            let column = names::chosen(name, cells)?;
            columns.get_mut(field).into_iter().for_each(|slot| *slot = Some(column));
        }
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        let width = match header {
            _ if columns.iter().flatten().any(|&column| column >= widest) => {
                return Err(format!("--columns goes past the {widest} columns of the file"));
            }
            // The semicolons below it are part of the texts.
            Some(_) if cells.len() == 1 && delimiter == Some(';') => return Err("the header has one column".into()),
            None if !chosen.is_empty() => usize::MAX,
            _ => cells.len().max(1),
        };
        match columns[0] {
            None if N == 1 && (widest == 1 || header.is_some() && rows[0].filled() == 1) => {
                columns[0] = Some(widest - 1)
            }
            None if rows.is_empty() => return Err("the file is empty".into()),
            None => {
                let advice = "add a header, or name the column with --columns";
                return Err(format!("no column is headed \"text\" in {}: {advice}", names::shown(cells)));
            }
            Some(column) if N == 1 && chosen.is_empty() && names::has_rival(column, cells) => {
                return Err(format!("several of {} could be the texts: name one with --columns", names::shown(cells)));
            }
            Some(_) => {}
        }
        Ok(Self { columns, line: header.map_or(0, |row| row.line), width })
    }

    pub fn fields(&self, Row { mut cells, .. }: Row) -> Result<[Option<Value>; N], String> {
        if cells.len() > self.width {
            let advice = "put a text with commas in quotes";
            return Err(format!("expected {} columns, found {}: {advice}", self.width, cells.len()));
        }
        let mut take = |column: usize| cells.get_mut(column).map(std::mem::take).unwrap_or_default().into();
        Ok(self.columns.map(|column| column.map(&mut take)))
    }
}
