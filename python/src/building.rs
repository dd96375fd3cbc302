//! Downloading and building. Each returns the warnings that Python should raise.

use std::path::PathBuf;

use pyo3::prelude::*;
use wikirel::{BuildOptions, ExtendOptions, FetchOptions, Setting, files};

use crate::{reading::Reading, running::run, values::exception};

/// The keyword arguments of `build`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Building {
    structure_only: bool,
    partial: bool,
    root_category: Option<String>,
    skip_categories: Option<PathBuf>,
    vectors: Option<PathBuf>,
    encoder: Option<String>,
}

#[pyfunction]
pub fn build(py: Python, dumps: Vec<PathBuf>, out: PathBuf, given: Building) -> PyResult<Vec<String>> {
    run(py, |progress| {
        let mut options = BuildOptions::default();
        options.structure_only = given.structure_only;
        options.partial = given.partial;
        options.root_category = given.root_category;
        options.skip_categories = given.skip_categories.map(files::read_text).transpose()?;
        options.vectors = given.vectors;
        options.encoder = given.encoder;
        options.progress = progress.clone();
        Ok(wikirel::build(&dumps, out, &options)?.warnings(Setting::as_field))
    })
}

/// The keyword arguments of `extend`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Extending {
    encoder: Option<String>,
    corpus: Option<Vec<PathBuf>>,
    user_dict: Option<PathBuf>,
    lines: bool,
    reading: Reading,
}

#[pyfunction]
pub fn extend(py: Python, path: PathBuf, given: Extending) -> PyResult<()> {
    run(py, |progress| {
        let mut options = ExtendOptions::default();
        options.encoder = given.encoder;
        options.user_dict = given.user_dict.map(files::read_text).transpose()?;
        if let Some(paths) = given.corpus {
            options.corpus = Some(files::read_documents(&paths, given.lines, &given.reading.into())?);
        }
        options.progress = progress.clone();
        wikirel::extend(path, &options).map(drop)
    })
}

/// The keyword arguments of `fetch`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Fetching {
    date: Option<String>,
    mirror: Option<String>,
    out: Option<PathBuf>,
    no_sql: bool,
    contact: Option<String>,
}

#[pyfunction]
pub fn fetch(py: Python, wiki: &str, given: Fetching) -> PyResult<(Vec<PathBuf>, Option<String>)> {
    run(py, |progress| {
        let mut options = FetchOptions::default();
        options.mirror = given.mirror.unwrap_or(options.mirror);
        options.date = given.date;
        options.out = given.out;
        options.sql = !given.no_sql;
        options.contact = given.contact;
        options.progress = progress.clone();
        let fetched = wikirel::fetch(wiki, &options)?;
        let warning = fetched.warning();
        Ok((fetched.files, warning))
    })
}

#[pyfunction]
pub fn data_dir() -> PyResult<PathBuf> {
    wikirel::data_dir().map_err(exception)
}
