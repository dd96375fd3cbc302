//! Scores any iterable of pairs, taking each batch from Python while the one before is scored.

use numpy::PyArray1;
use pyo3::{exceptions::PyTypeError, prelude::*, pybacked::PyBackedStr, types::PyString};
use wikirel::Progress;

use crate::running::beside;

/// The first batch is small, since nothing is scored while it is taken. Each further one is twice as large.
const FIRST_BATCH: usize = 2048;
const LARGEST_BATCH: usize = 32_768;

type Pair = (PyBackedStr, PyBackedStr);

fn pair(item: Bound<PyAny>) -> PyResult<Pair> {
    let text = |place: usize| item.get_item(place).ok()?.extract().ok();
    if let Ok(tuple) = item.extract() {
        return Ok(tuple);
    }
    // A string of two characters is no pair.
    let has_two = item.len().is_ok_and(|length| length == 2) && !item.is_instance_of::<PyString>();
    let found = if has_two { text(0).zip(text(1)) } else { None };
    found.ok_or_else(|| PyTypeError::new_err(format!("a pair must be two strings, not {item:?}")))
}

pub fn scores<'py>(
    pairs: &Bound<'py, PyAny>,
    score: impl Fn(&[Pair], &Progress) -> wikirel::Result<Vec<f64>> + Sync,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let py = pairs.py();
    let mut items = pairs.try_iter()?;
    let mut take = |size: usize| items.by_ref().take(size).map(|item| pair(item?)).collect::<PyResult<Vec<Pair>>>();
    let mut scores = vec![];
    let mut batch = take(FIRST_BATCH)?;
    while !batch.is_empty() {
        let next_size = LARGEST_BATCH.min(2 * batch.len());
        let (found, next) = beside(py, |progress| score(&batch, progress), || take(next_size))?;
        scores.extend(found);
        py.check_signals()?;
        batch = next?;
    }
    Ok(PyArray1::from_vec(py, scores))
}
