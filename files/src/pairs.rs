//! Pairs of words or texts, perhaps with scores.

use super::layout::{self, Layout};
use super::table::{Content, Row, Sample, TYPED_DELIMITERS};
use super::{ReadOptions, Records, Source, fields, names};
use base::{Error, Result};

const FIELDS: names::Names<3> = [&["a"], &["b"], &["score"]];

/// Two words or texts from a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    /// The first.
    pub a: String,
    /// The second.
    pub b: String,
    /// People's judgement of them; 0 unless it was asked for.
    pub label: f64,
    /// The line on which the row starts.
    pub line: usize,
}

/// The pairs of a TSV, CSV, .xlsx or JSON Lines file.
pub type Pairs = Records<Pair>;

impl Pairs {
    /// Opens a file of pairs, and ignores any scores in it.
    pub fn open(source: Source, options: &ReadOptions) -> Result<Self> {
        open(source, options, false)
    }

    /// Reads a whole file of pairs that all have a score.
    pub fn labelled(source: Source, options: &ReadOptions) -> Result<Vec<Pair>> {
        let path = source.name.clone();
        let pairs = open(source, options, true)?.collect::<Result<Vec<_>>>()?;
        if pairs.is_empty() { Err(Error::content(path, "the file holds no pairs")) } else { Ok(pairs) }
    }
}

fn open(source: Source, options: &ReadOptions, needs_label: bool) -> Result<Pairs> {
    let chosen = options.columns.clone();
    let infer = |sample: Sample| match sample {
        Sample::Json => Ok(None),
        Sample::Rows(rows, delimiter) => {
            layout::infer(rows, &chosen, needs_label, matches!(delimiter, None | Some('\t'))).map(Some)
        }
    };
    let (table, layout) = Content::open(source, options)?.into_table(&TYPED_DELIMITERS, infer)?;
    Ok(Records::new(table, move |row, pairs| {
        let line = row.line;
        let [a, b, score] = match &layout {
            Some(layout) if line <= layout.header_line => return Ok(()),
            Some(_) if matches!(&row.cells[..], [only] if only.starts_with("# ")) => return Ok(()),
            Some(layout) => of_cells(row.cells, layout)?,
            None => of_json(&row, &chosen)?,
        };
        let label = if needs_label { label(&score)? } else { 0.0 };
        if needs_label && (a.is_empty() || b.is_empty()) {
            return Err("a text is empty; if this row is a total, remove it".into());
        }
        pairs.push(Pair { a, b, label, line });
        Ok(())
    }))
}

fn label(score: &str) -> Result<f64, String> {
    match score {
        "" => Err("the score is missing".into()),
        _ => layout::number(score).ok_or_else(|| format!("the score {score:?} is not a number")),
    }
}

fn of_cells(
    mut cells: Vec<String>,
    &Layout { texts: [a, b], score, width, .. }: &Layout,
) -> Result<[String; 3], String> {
    if cells.len() > width || cells.len() <= a.max(b) {
        return Err(format!("expected {width} columns, found {}: {}", cells.len(), names::shown(&cells)));
    }
    Ok([Some(a), Some(b), score]
        .map(|column| column.and_then(|at| cells.get_mut(at)).map(std::mem::take).unwrap_or_default()))
}

fn of_json(row: &Row, chosen: &[String]) -> Result<[String; 3], String> {
    let name = |field: usize| chosen.get(field).map_or(FIELDS[field][0], String::as_str);
    let [Some(a), Some(b), score] = fields::of_json(row, FIELDS, chosen)? else {
        return Err(format!("the object needs the fields {} and {}; --columns names others", name(0), name(1)));
    };
    Ok([fields::text(name(0), a)?, fields::text(name(1), b)?, fields::text(name(2), score.unwrap_or_default())?])
}
