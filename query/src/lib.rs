//! Relatedness of words and short texts, answered from an open index.

mod index;
#[doc(hidden)]
pub mod lexicon;
mod model;
mod page;
mod phrases;
mod text;
mod word;

use base::{Error, Progress, Result};
use rayon::prelude::*;

pub use self::text::*;
pub use index::Index;
#[doc(hidden)]
pub use model::are_moderate;
pub use model::{Model, model_kind};
pub use page::{Page, PageCategory};
pub use word::*;

/// The most scores in one matrix, which take 4 GB.
pub const MAX_MATRIX_CELLS: usize = 500_000_000;

/// A word or phrase with a score.
#[derive(Clone, Debug, serde::Serialize, schemars::JsonSchema)]
pub struct Scored {
    /// The word or phrase.
    pub text: String,
    /// From 0 to 1.
    pub score: f64,
}

fn takes_model<Method: PartialEq + std::fmt::Display>(method: Method, blend: Method) -> Result<()> {
    if method == blend {
        Ok(())
    } else {
        Err(Error::Invalid(format!("a model is for the method {blend}, not for {method}")))
    }
}

/// `score` of each of `rows` with each of `columns`, row by row, in parallel.
fn each_cell<T: Sync>(
    rows: &[T],
    columns: &[T],
    progress: &Progress,
    score: impl Fn(&T, &T) -> f64 + Sync,
) -> Result<Vec<f64>> {
    const PART: usize = 64;
    let count = rows.len().saturating_mul(columns.len());
    if count > MAX_MATRIX_CELLS {
        return Err(Error::TooLarge(format!(
            "a matrix of {count} cells is above the limit of {MAX_MATRIX_CELLS}: ask for it in parts, or use match"
        )));
    }
    let (stage, mut cells) = (progress.stage("Scoring", count)?, vec![0.0; count]);
    cells.par_chunks_mut(PART).enumerate().try_for_each(|(part, cells)| {
        cells
            .iter_mut()
            .zip(part * PART..)
            .for_each(|(cell, at)| *cell = score(&rows[at / columns.len()], &columns[at % columns.len()]));
        stage.advance(cells.len())
    })?;
    Ok(cells)
}

/// Drops the noise of floating point, which could put 0.75 in the grade below.
fn tidy(score: f64) -> f64 {
    if score > 0.0 { (score.min(1.0) * 1e10).round() / 1e10 } else { 0.0 }
}

/// The place and value of the first of the highest `scores`.
fn highest(scores: impl IntoIterator<Item = f64>) -> Option<(usize, f64)> {
    scores.into_iter().enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The grade of a score without a trained model: 0 below 0.25, 1 below 0.5, 2 below 0.75, else 3.
pub fn grade(score: f64) -> u8 {
    ((score * 4.0) as u8).min(3)
}

/// Whether labels are the grades 0 to 3, and not merely 0 and 1.
pub fn are_grades(labels: &[f64]) -> bool {
    labels.iter().all(|label| [0.0, 1.0, 2.0, 3.0].contains(label)) && labels.iter().any(|&label| label > 1.0)
}
