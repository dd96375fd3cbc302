//! A stored collection.

use std::path::PathBuf;

use pyo3::prelude::*;
use wikirel::service::{SearchRequest, TextOrEntry};
use wikirel::{Collection, TextMethod, eval, train};

use crate::engine::{Engine, save};
use crate::running::run;
use crate::values::{choice, from_json, to_json};

#[pyclass(frozen)]
pub struct Stored(Collection);

#[pymethods]
impl Stored {
    #[new]
    fn new(path: PathBuf) -> Self {
        Self(Collection::at(path))
    }

    fn add(&self, py: Python, engine: &Engine, entries: &str) -> PyResult<String> {
        let entries = TextOrEntry::entries(&from_json::<Vec<_>>(entries)?);
        run(py, |progress| Ok(to_json(&self.0.add(&engine.0.index, entries, progress)?)))
    }

    fn remove(&self, py: Python, ids: Vec<String>) -> PyResult<String> {
        run(py, |_| Ok(to_json(&self.0.remove(&ids)?)))
    }

    fn entries(&self, py: Python) -> PyResult<String> {
        run(py, |_| Ok(to_json(&self.0.entries()?)))
    }

    fn search(&self, py: Python, engine: &Engine, request: &str) -> PyResult<String> {
        let request: SearchRequest = from_json(request)?;
        run(py, |progress| Ok(to_json(&request.answer_from(&self.0, &engine.0, progress)?)))
    }

    fn evaluate(&self, py: Python, engine: &Engine, queries: &str, method: &str) -> PyResult<String> {
        let queries = TextOrEntry::entries(&from_json::<Vec<_>>(queries)?);
        let method: TextMethod = choice(method)?;
        run(py, |progress| {
            let matcher = self.0.matcher(&engine.0.text_scorer(method)?, progress)?;
            Ok(to_json(&eval::matching(&matcher, &queries, progress)?))
        })
    }

    fn train(&self, py: Python, engine: &Engine, out: PathBuf) -> PyResult<String> {
        run(py, |progress| {
            let pairs = train::pairs_of_entries(&engine.0.index, self.0.entries()?, progress)?;
            save(train::text(&engine.0.index, &pairs, progress)?, out)
        })
    }
}
