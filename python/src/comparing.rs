//! Several methods on one set of labelled pairs.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use wikirel::eval::{self, Outputs, PairSet};
use wikirel::{Choice, service::Service};

use crate::running::run;
use crate::values::{Labelled, labelled, to_json};

/// The file for the scores of each pair, that for the report, and the index's own inputs, which neither may replace.
pub type ComparisonFiles = (Option<PathBuf>, Option<PathBuf>, Vec<PathBuf>);

/// The rows of the comparison as JSON. The pairs come with the file that they were read from, if there was one.
pub fn compare(
    py: Python,
    service: &Service,
    kind: &str,
    (file, pairs): (Option<PathBuf>, Labelled),
    methods: &[String],
    vectors: &[PathBuf],
    (per_pair, report, inputs): ComparisonFiles,
) -> PyResult<String> {
    let name = file.as_ref().map_or_else(|| "pairs".into(), |file| file.display().to_string());
    let sets = vec![PairSet { name, pairs: labelled(pairs)? }];
    let inputs: Vec<&Path> = inputs.iter().chain(&file).chain(vectors).map(PathBuf::as_path).collect();
    run(py, |progress| {
        let outputs = Outputs::check(per_pair.as_deref(), report.as_deref(), &inputs)?;
        let comparisons = match kind {
            "word" => eval::compare_words(service, sets, &choices(methods)?, vectors, progress)?,
            _ => eval::compare_texts(service, sets, &choices(methods)?, vectors, progress)?,
        };
        outputs.write(&comparisons)?;
        Ok(to_json(&comparisons[0].methods))
    })
}

fn choices<T: Choice>(names: &[String]) -> wikirel::Result<Vec<T>> {
    names.iter().map(|name| T::from_name(name)).collect()
}
