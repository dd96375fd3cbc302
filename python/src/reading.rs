//! Users' files.

use std::path::PathBuf;

use pyo3::{exceptions::PyValueError, prelude::*};
use wikirel::files::{self, Destination, OutputKind, Pair, Pairs, ReadOptions, Source};
use wikirel::{KeywordModel, Model, TextModel, WordModel};

use crate::running::run;
use crate::values::{Labelled, exception, to_json};

/// The keyword arguments of every function that reads a file.
#[derive(FromPyObject)]
pub struct Reading(Option<String>, Vec<String>, Option<String>);

impl From<Reading> for ReadOptions {
    fn from(Reading(encoding, columns, sheet): Reading) -> Self {
        let mut options = Self::default();
        options.encoding = encoding;
        options.columns = columns;
        options.sheet = sheet;
        options
    }
}

#[pyfunction]
pub fn read_documents(py: Python, paths: Vec<PathBuf>, lines: bool, reading: Reading) -> PyResult<String> {
    run(py, |_| Ok(to_json(&files::read_documents(&paths, lines, &reading.into())?)))
}

#[pyfunction]
pub fn read_pairs(py: Python, path: PathBuf, scores: bool, reading: Reading) -> PyResult<Labelled> {
    let pairs: Vec<Pair> = run(py, |_| {
        let source = Source::open(path)?;
        if scores { Pairs::labelled(source, &reading.into()) } else { Pairs::open(source, &reading.into())?.collect() }
    })?;
    Ok(pairs.into_iter().map(|pair| (pair.a, pair.b, pair.label)).collect())
}

#[pyfunction]
pub fn read_texts(py: Python, path: PathBuf, reading: Reading) -> PyResult<Vec<String>> {
    run(py, |_| files::read_list(Source::open(path)?, &reading.into()))
}

#[pyfunction]
pub fn read_entries(py: Python, path: PathBuf, reading: Reading) -> PyResult<String> {
    run(py, |_| Ok(to_json(&files::read_entries(Source::open(path)?, &reading.into())?)))
}

#[pyfunction]
pub fn check_model_file(out: PathBuf, kind: &str, inputs: Vec<PathBuf>) -> PyResult<()> {
    let known = [WordModel::KIND, TextModel::KIND, KeywordModel::KIND].into_iter().find(|&known| known == kind);
    let kind =
        known.ok_or_else(|| PyValueError::new_err(format!("unknown kind {kind:?}: choose word, text or keywords")))?;
    let inputs: Vec<_> = inputs.iter().map(PathBuf::as_path).collect();
    Destination::check(out, OutputKind::Model(kind), &inputs).map(drop).map_err(exception)
}
