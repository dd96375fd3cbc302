//! The native half of the Python package. Requests and answers cross as the JSON that the server
//! takes and gives; only the calls whose speed that would spoil have a way of their own.

mod building;
mod running;

use std::path::PathBuf;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::{PyFileNotFoundError, PyKeyError, PyOSError, PyTypeError, PyValueError};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyString};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wikirel::files::{self, Destination, OutputKind, Pair, Pairs, ReadOptions, Source};
use wikirel::service::*;
use wikirel::{Error, Index, Learner, Progress, TextMethod, VariantArray, WordMethod, eval, train};

use running::{beside, run};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How many pairs are taken from Python while the ones before are scored.
const BATCH: usize = 32_768;

fn exception(error: Error) -> PyErr {
    let message = error.naming_fields();
    match error {
        Error::Io { cause, .. } => std::io::Error::new(cause.kind(), message).into(),
        Error::NoIndex(_) => PyFileNotFoundError::new_err(message),
        Error::NoPage(_) => PyKeyError::new_err(message),
        Error::Damaged { .. } | Error::Download { .. } => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

fn read<T: DeserializeOwned>(json: &str) -> wikirel::Result<T> {
    let without_place =
        |cause: serde_json::Error| cause.to_string().split(" at line ").next().unwrap_or_default().to_owned();
    serde_json::from_str(json).map_err(|cause| Error::Invalid(without_place(cause)))
}

fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer is plain data")
}

fn choice<T: VariantArray + Copy + std::fmt::Display>(name: &str) -> PyResult<T> {
    wikirel::choice("method", name, T::VARIANTS).map_err(exception)
}

fn pair(item: PyResult<Bound<PyAny>>) -> PyResult<(PyBackedStr, PyBackedStr)> {
    let item = item?;
    let indexed = || Some((item.get_item(0).ok()?.extract().ok()?, item.get_item(1).ok()?.extract().ok()?));
    // A string of two characters is no pair.
    let is_two = || item.len().is_ok_and(|length| length == 2) && !item.is_instance_of::<PyString>();
    let found = item.extract().ok().or_else(|| is_two().then(indexed)?);
    found.ok_or_else(|| PyTypeError::new_err(format!("a pair must be two strings, not {item:?}")))
}

/// Rows of two texts and a label.
type Labelled = Vec<(String, String, f64)>;

fn labelled(rows: Labelled) -> PyResult<Vec<Pair>> {
    if rows.iter().any(|row| !row.2.is_finite()) {
        return Err(PyValueError::new_err("a label is not a finite number"));
    }
    Ok(rows.into_iter().zip(1..).map(|((a, b, label), line)| Pair { a, b, label, line }).collect())
}

#[pyclass(frozen)]
struct Engine(Service);

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python, path: PathBuf, user_dict: Option<PathBuf>, models: Vec<PathBuf>) -> PyResult<Self> {
        let open = || {
            let dictionary = user_dict.map(files::read_text).transpose()?.unwrap_or_default();
            Service::new(Index::open(path)?.with_user_dictionary(&dictionary), &models)
        };
        py.detach(open).map(Self).map_err(exception)
    }

    fn ask(&self, py: Python, what: &str, request: &str) -> PyResult<String> {
        fn answer<R: Request>(py: Python, request: &str, service: &Service) -> PyResult<String> {
            let request: R = read(request).map_err(exception)?;
            let is_brief = request.effort(service) == Effort::Brief;
            let work = |progress: &Progress| request.answer(service, progress).map(|answer| write(&answer));
            if is_brief { py.detach(|| work(&Progress::default())).map_err(exception) } else { run(py, work) }
        }
        let answer = match what {
            "word" => answer::<PairRequest<WordMethod>>,
            "text" => answer::<PairRequest<TextMethod>>,
            "related" => answer::<RelatedRequest>,
            "match" => answer::<MatchRequest>,
            "keywords" => answer::<KeywordsRequest>,
            "cluster" => answer::<ClusterRequest>,
            "page" => answer::<PageRequest>,
            _ => answer::<InfoRequest>,
        };
        answer(py, request, &self.0)
    }

    fn word_score(&self, py: Python, a: &str, b: &str, method: &str) -> PyResult<Option<f64>> {
        let scorer = self.0.word_scorer(choice(method)?).map_err(exception)?;
        Ok(py.detach(|| scorer.value(a, b)))
    }

    fn text_score(&self, py: Python, a: &str, b: &str, method: &str) -> PyResult<f64> {
        let method = choice(method)?;
        py.detach(|| self.0.text_scorer(method)?.value(a, b)).map_err(exception)
    }

    fn word_scores<'py>(&self, pairs: &Bound<'py, PyAny>, method: &str) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let scorer = self.0.word_scorer(choice(method)?).map_err(exception)?;
        in_batches(pairs, |a, b| Ok(scorer.value(a, b).unwrap_or(f64::NAN)))
    }

    fn text_scores<'py>(&self, pairs: &Bound<'py, PyAny>, method: &str) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let scorer = self.0.text_scorer(choice(method)?).map_err(exception)?;
        in_batches(pairs, |a, b| scorer.value(a, b))
    }

    fn matrix<'py>(&self, py: Python<'py>, request: &str) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let request: MatrixRequest = read(request).map_err(exception)?;
        PyArray1::from_vec(py, run(py, |progress| request.cells(&self.0, progress))?).reshape(request.shape())
    }

    fn embed<'py>(&self, py: Python<'py>, texts: Vec<PyBackedStr>) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let embed = |progress: &Progress| {
            let stage = progress.stage("Embedding", texts.len())?;
            texts
                .par_iter()
                .map(|text| stage.advance(1).and_then(|()| self.0.index.embed(text)))
                .collect::<wikirel::Result<Vec<_>>>()
        };
        PyArray1::from_vec(py, run(py, embed)?.concat()).reshape([texts.len(), self.0.index.dimensions()])
    }

    fn evaluate(&self, py: Python, kind: &str, pairs: Labelled, method: &str) -> PyResult<String> {
        let pairs = labelled(pairs)?;
        let agreement = if kind == "word" {
            let method = choice(method)?;
            run(py, |_| Ok(eval::words(&self.0.word_scorer(method)?, &pairs)))
        } else {
            let method = choice(method)?;
            run(py, |_| eval::texts(&self.0.text_scorer(method)?, &pairs))
        };
        agreement.map(|agreement| write(&agreement))
    }

    fn train_pairs(&self, py: Python, kind: &str, pairs: Labelled, out: PathBuf) -> PyResult<String> {
        let pairs = labelled(pairs)?;
        run(py, |progress| match kind {
            "word" => train::word(&self.0.index, &pairs, progress)
                .and_then(|(model, gain)| train::save(&model, out).map(|()| write(&gain))),
            _ => train::text(&self.0.index, &pairs, progress)
                .and_then(|(model, gain)| train::save(&model, out).map(|()| write(&gain))),
        })
    }

    fn train_keywords(
        &self,
        py: Python,
        documents: &str,
        pairs: Labelled,
        learner: Option<&str>,
        out: PathBuf,
    ) -> PyResult<String> {
        let (pairs, learner) = (labelled(pairs)?, learner.map(choice::<Learner>).transpose()?);
        run(py, |progress| {
            let (model, gain) =
                train::keywords(&self.0.index, &Given::documents(read(documents)?), &pairs, learner, progress)?;
            train::save(&model, out).map(|()| write(&gain))
        })
    }
}

fn in_batches<'py>(
    pairs: &Bound<'py, PyAny>,
    score: impl Fn(&str, &str) -> wikirel::Result<f64> + Sync,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let (py, mut items, mut scores) = (pairs.py(), pairs.try_iter()?, vec![]);
    // The first batch is small, since nothing is scored while it is taken.
    let mut size = BATCH / 32;
    let mut take = || {
        size = BATCH.min(2 * size);
        items.by_ref().take(size).map(pair).collect::<PyResult<Vec<_>>>()
    };
    let mut batch = take()?;
    while !batch.is_empty() {
        let work = |progress: &Progress| {
            let stage = progress.stage("Scoring", batch.len())?;
            let part = |pairs: &[(PyBackedStr, PyBackedStr)]| {
                stage.advance(pairs.len()).and_then(|()| pairs.iter().map(|(a, b)| score(a, b)).collect())
            };
            batch.par_chunks(1 + batch.len() / 128).map(part).collect::<wikirel::Result<Vec<Vec<f64>>>>()
        };
        let (found, next) = beside(py, work, &mut take)?;
        scores.extend(found.into_iter().flatten());
        batch = py.check_signals().and(next)?;
    }
    Ok(PyArray1::from_vec(py, scores))
}

#[pyfunction]
fn read_documents(
    py: Python,
    paths: Vec<PathBuf>,
    lines: bool,
    encoding: Option<String>,
    columns: Vec<String>,
    sheet: Option<String>,
) -> PyResult<String> {
    run(py, |_| {
        files::read_documents(&paths, lines, &ReadOptions { encoding, columns, sheet, on_open: None })
            .map(|documents| write(&documents))
    })
}

#[pyfunction]
fn read_pairs(
    py: Python,
    path: PathBuf,
    scores: bool,
    encoding: Option<String>,
    columns: Vec<String>,
    sheet: Option<String>,
) -> PyResult<Labelled> {
    let (source, options) =
        (Source::open(path).map_err(exception)?, ReadOptions { encoding, columns, sheet, on_open: None });
    let pairs =
        run(py, |_| if scores { Pairs::labelled(source, &options) } else { Pairs::open(source, &options)?.collect() })?;
    Ok(pairs.into_iter().map(|pair| (pair.a, pair.b, pair.label)).collect())
}

#[pyfunction]
fn read_texts(
    py: Python,
    path: PathBuf,
    encoding: Option<String>,
    columns: Vec<String>,
    sheet: Option<String>,
) -> PyResult<Vec<String>> {
    run(py, |_| files::read_list(Source::open(path)?, &ReadOptions { encoding, columns, sheet, on_open: None }))
}

#[pyfunction]
fn check_model_file(out: PathBuf, kind: &str, inputs: Vec<PathBuf>) -> PyResult<()> {
    let kind = wikirel::choice("kind", kind, &["word", "text", "keywords"]).map_err(exception)?;
    let inputs: Vec<_> = inputs.iter().map(PathBuf::as_path).collect();
    Destination::check(out, OutputKind::Model(kind), &inputs).map(drop).map_err(exception)
}

#[pyfunction]
fn data_dir() -> PyResult<PathBuf> {
    wikirel::data_dir().map_err(exception)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::building::{build, fetch};
    #[pymodule_export]
    use super::{Engine, check_model_file, data_dir, read_documents, read_pairs, read_texts};
}
