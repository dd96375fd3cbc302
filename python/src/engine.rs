//! An open index with its models.

use std::path::PathBuf;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::{prelude::*, pybacked::PyBackedStr};
use wikirel::service::{ClassifyRequest, ClusterRequest, KeywordsRequest, MatrixRequest, Service};
use wikirel::{Index, Learner, Model, eval, files, train};

use crate::comparing::{self, ComparisonFiles};
use crate::running::run;
use crate::values::{Labelled, choice, exception, from_json, labelled, to_json};
use crate::{asking, batches};

#[pyclass(frozen)]
pub struct Engine(pub Service);

#[pymethods]
impl Engine {
    #[new]
    fn new(
        py: Python,
        path: PathBuf,
        user_dict: Option<PathBuf>,
        synonyms: Option<PathBuf>,
        models: Vec<PathBuf>,
    ) -> PyResult<Self> {
        let open = || {
            let dictionary = user_dict.map(files::read_text).transpose()?.unwrap_or_default();
            let mut index = Index::open(path)?.with_user_dictionary(&dictionary);
            if let Some(file) = &synonyms {
                index = index.with_synonyms(&files::read_text(file)?).map_err(|error| error.in_file(file))?;
            }
            Service::new(index, &models)
        };
        py.detach(open).map(Self).map_err(exception)
    }

    fn ask(&self, py: Python, name: &str, request: &str) -> PyResult<String> {
        asking::ask(py, &self.0, name, request)
    }

    fn word_score(&self, py: Python, a: &str, b: &str, method: &str) -> PyResult<Option<f64>> {
        let scorer = self.0.word_scorer(choice(method)?).map_err(exception)?;
        let score = py.detach(|| scorer.value(a, b));
        self.0.index.check().map_err(exception)?;
        Ok(score)
    }

    fn text_score(&self, py: Python, a: &str, b: &str, method: &str) -> PyResult<f64> {
        let scorer = self.0.text_scorer(choice(method)?).map_err(exception)?;
        py.detach(|| scorer.value(a, b)).map_err(exception)
    }

    fn word_scores<'py>(&self, pairs: &Bound<'py, PyAny>, method: &str) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let scorer = self.0.word_scorer(choice(method)?).map_err(exception)?;
        batches::scores(pairs, |pairs, progress| {
            Ok(scorer.values(pairs, progress)?.into_iter().map(|score| score.unwrap_or(f64::NAN)).collect())
        })
    }

    fn text_scores<'py>(&self, pairs: &Bound<'py, PyAny>, method: &str) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let scorer = self.0.text_scorer(choice(method)?).map_err(exception)?;
        batches::scores(pairs, |pairs, progress| scorer.values(pairs, progress))
    }

    fn matrix<'py>(&self, py: Python<'py>, request: &str) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let request: MatrixRequest = from_json(request)?;
        let cells = run(py, |progress| request.cells(&self.0, progress))?;
        PyArray1::from_vec(py, cells).reshape(request.shape())
    }

    fn embed<'py>(&self, py: Python<'py>, texts: Vec<PyBackedStr>) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let vectors = run(py, |progress| self.0.index.embed_all(&texts, progress))?;
        PyArray1::from_vec(py, vectors.concat()).reshape([texts.len(), self.0.index.dimensions()])
    }

    fn evaluate_words(&self, py: Python, pairs: Labelled, method: &str) -> PyResult<String> {
        let pairs = labelled(pairs)?;
        let method = choice(method)?;
        run(py, |_| Ok(to_json(&eval::words(&self.0.word_scorer(method)?, &pairs))))
    }

    fn evaluate_texts(&self, py: Python, pairs: Labelled, method: &str) -> PyResult<String> {
        let pairs = labelled(pairs)?;
        let method = choice(method)?;
        run(py, |_| Ok(to_json(&eval::texts(&self.0.text_scorer(method)?, &pairs)?)))
    }

    fn compare(
        &self,
        py: Python,
        kind: &str,
        rated: (Option<PathBuf>, Labelled),
        methods: Vec<String>,
        vectors: Vec<PathBuf>,
        outputs: ComparisonFiles,
    ) -> PyResult<String> {
        comparing::compare(py, &self.0, kind, rated, &methods, &vectors, outputs)
    }

    fn evaluate_keywords(&self, py: Python, request: &str) -> PyResult<String> {
        let request: KeywordsRequest = from_json(request)?;
        run(py, |progress| {
            let options = request.options(&self.0, progress);
            Ok(to_json(&eval::keywords(&self.0.index, &request.documents, &options)?))
        })
    }

    fn evaluate_clusters(&self, py: Python, request: &str, seeds: Option<u64>) -> PyResult<String> {
        let request: ClusterRequest = from_json(request)?;
        let seeds = seeds.unwrap_or(eval::DEFAULT_SEEDS);
        run(py, |progress| {
            let options = request.options(&self.0, progress);
            Ok(to_json(&eval::clusters(&self.0.index, &request.documents, &options, seeds)?))
        })
    }

    fn evaluate_classes(&self, py: Python, request: &str) -> PyResult<String> {
        let request: ClassifyRequest = from_json(request)?;
        run(py, |progress| {
            let options = request.options(&self.0, progress);
            Ok(to_json(&eval::classes(&self.0.index, &request.documents, &request.labels, &options)?))
        })
    }

    fn train_pairs(&self, py: Python, kind: &str, pairs: Labelled, out: PathBuf) -> PyResult<String> {
        let pairs = labelled(pairs)?;
        run(py, |progress| match kind {
            "word" => save(train::word(&self.0.index, &pairs, progress)?, out),
            _ => save(train::text(&self.0.index, &pairs, progress)?, out),
        })
    }

    fn train_keywords(
        &self,
        py: Python,
        request: &str,
        pairs: Labelled,
        learner: Option<&str>,
        out: PathBuf,
    ) -> PyResult<String> {
        let request: KeywordsRequest = from_json(request)?;
        let pairs = labelled(pairs)?;
        let learner = learner.map(choice::<Learner>).transpose()?;
        run(py, |progress| save(train::keywords(&self.0.index, &request.documents, &pairs, learner, progress)?, out))
    }
}

/// Writes a trained model, and gives its gain as JSON.
pub fn save((model, gain): (impl Model, impl serde::Serialize), out: PathBuf) -> wikirel::Result<String> {
    train::save(&model, out)?;
    Ok(to_json(&gain))
}
