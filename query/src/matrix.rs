//! Scores each of some inputs with each of others.

use base::{Error, Progress, Result};
use rayon::prelude::*;

/// The most scores in one matrix, which take 4 GB.
pub const MAX_MATRIX_CELLS: usize = 500_000_000;
/// A thread takes so many cells at a time.
const CHUNK: usize = 64;

/// The `score` of each of `rows` with each of `columns`, row by row, computed in parallel.
pub fn each_cell<T: Sync>(
    rows: &[T],
    columns: &[T],
    progress: &Progress,
    score: impl Fn(&T, &T) -> f64 + Sync,
) -> Result<Vec<f64>> {
    let count = rows.len().saturating_mul(columns.len());
    if count > MAX_MATRIX_CELLS {
        return Err(Error::TooLarge { what: "the matrix".into(), limit: MAX_MATRIX_CELLS, unit: "cells" });
    }
    let stage = progress.stage("Scoring", count)?;
    let mut cells = vec![0.0; count];
    cells.par_chunks_mut(CHUNK).enumerate().try_for_each(|(chunk, cells)| {
        for (cell, place) in cells.iter_mut().zip(chunk * CHUNK..) {
            *cell = score(&rows[place / columns.len()], &columns[place % columns.len()]);
        }
        stage.advance(cells.len())
    })?;
    Ok(cells)
}
