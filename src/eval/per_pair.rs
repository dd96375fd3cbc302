//! A table of each pair with people's score and every method's.

use std::io::{self, Write};
use std::path::Path;

use super::Comparison;
use crate::files::{OutputKind, escape_formula};

pub(super) fn delimiter(path: &Path) -> u8 {
    let is_tsv = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tsv"));
    if is_tsv { b'\t' } else { b',' }
}

/// A cell is empty where a method has no score for the pair.
pub(super) fn write(comparisons: &[Comparison], delimiter: u8, out: &mut dyn Write) -> io::Result<()> {
    let methods = method_names(comparisons);
    // The mark tells a spreadsheet that this is UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let mut builder = csv::WriterBuilder::new();
    let mut table = builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).from_writer(out);
    table.write_record(OutputKind::PAIR_COLUMNS.iter().chain(&methods)).map_err(io_error)?;
    for Comparison { set, methods: rows, .. } in comparisons {
        let columns: Vec<_> = methods.iter().map(|&name| rows.iter().find(|row| row.method == name)).collect();
        for (place, pair) in set.pairs.iter().enumerate() {
            let mut cells = vec![
                escape_formula(&set.name),
                pair.line.to_string(),
                escape_formula(&pair.a),
                escape_formula(&pair.b),
                pair.label.to_string(),
            ];
            for column in &columns {
                let score = column.and_then(|row| *row.scores.get(place)?);
                cells.push(score.map(|score| score.to_string()).unwrap_or_default());
            }
            table.write_record(cells).map_err(io_error)?;
        }
    }
    table.flush()
}

/// Each method once, since a caller may join comparisons that had different ones.
fn method_names(comparisons: &[Comparison]) -> Vec<&str> {
    let mut names = vec![];
    for row in comparisons.iter().flat_map(|comparison| &comparison.methods) {
        if !names.contains(&row.method.as_str()) {
            names.push(row.method.as_str());
        }
    }
    names
}

/// The `csv` crate's own conversion hides the kind of the error, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
