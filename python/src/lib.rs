//! The native half of the Python package. Requests and answers cross as the JSON that the server
//! takes and gives; only the calls whose speed that would spoil have a way of their own.

mod running;

use std::path::PathBuf;

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::{PyFileNotFoundError, PyKeyError, PyOSError, PyTypeError, PyValueError};
use pyo3::{prelude::*, pybacked::PyBackedStr, types::PyString};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wikirel::files::{self, Pair, Pairs, ReadOptions, Source};
use wikirel::service::*;
use wikirel::{
    BuildOptions, Error, FetchOptions, Index, Learner, Progress, TextMethod, VariantArray, WordMethod, eval, train,
};

use running::{beside, run};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How many pairs are taken from Python while the ones before are scored.
const BATCH: usize = 32_768;

fn exception(error: Error) -> PyErr {
    let message = error.to_string();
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
    item.extract().or_else(|_| match item.len() {
        // A string of two characters is no pair.
        Ok(2) if !item.is_instance_of::<PyString>() => Ok((item.get_item(0)?.extract()?, item.get_item(1)?.extract()?)),
        _ => Err(PyTypeError::new_err(format!("a pair must be two strings, not {item:?}"))),
    })
}

/// Labelled pairs: a file, or rows.
#[derive(FromPyObject)]
enum Labelled {
    File(PathBuf),
    Rows(Vec<(String, String, f64)>),
}

impl Labelled {
    fn read(self) -> wikirel::Result<Vec<Pair>> {
        match self {
            Self::File(path) => Pairs::labelled(Source::open(path)?, &ReadOptions::default()),
            Self::Rows(rows) if rows.iter().any(|row| !row.2.is_finite()) => {
                Err(Error::Invalid("a label is not a finite number".into()))
            }
            Self::Rows(rows) => {
                Ok(rows.into_iter().zip(1..).map(|((a, b, label), line)| Pair { a, b, label, line }).collect())
            }
        }
    }
}

#[pyclass(frozen)]
struct Engine(Service);

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python, path: PathBuf, user_dict: Option<PathBuf>, models: Vec<PathBuf>) -> PyResult<Self> {
        let open = || {
            let dictionary =
                user_dict.map(|path| files::read_lines(Source::open(path)?, &ReadOptions::default())).transpose()?;
            Service::new(Index::open(path)?.with_user_dictionary(&dictionary.unwrap_or_default().join("\n")), &models)
        };
        py.detach(open).map(Self).map_err(exception)
    }

    fn ask(&self, py: Python, what: &str, request: &str) -> PyResult<String> {
        fn answer<R: Request>(request: &str, service: &Service, progress: &Progress) -> wikirel::Result<String> {
            read::<R>(request)?.answer(service, progress).map(|answer| write(&answer))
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
        run(py, |progress| answer(request, &self.0, progress))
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
        let agreement = if kind == "word" {
            let method = choice(method)?;
            run(py, |_| Ok(eval::words(&self.0.word_scorer(method)?, &pairs.read()?)))
        } else {
            let method = choice(method)?;
            run(py, |_| eval::texts(&self.0.text_scorer(method)?, &pairs.read()?))
        };
        agreement.map(|agreement| write(&agreement))
    }

    fn train_pairs(&self, py: Python, kind: &str, pairs: Labelled, out: PathBuf) -> PyResult<String> {
        run(py, |progress| match kind {
            "word" => train::word(&self.0.index, &pairs.read()?, progress)
                .and_then(|(model, gain)| train::save(&model, out).map(|()| write(&gain))),
            _ => train::text(&self.0.index, &pairs.read()?, progress)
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
        let learner = learner.map(choice::<Learner>).transpose()?;
        run(py, |progress| {
            let (model, gain) =
                train::keywords(&self.0.index, &Given::documents(read(documents)?), &pairs.read()?, learner, progress)?;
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
fn build(
    py: Python,
    dumps: Vec<PathBuf>,
    out: PathBuf,
    structure_only: bool,
    root_category: Option<String>,
    vectors: Option<PathBuf>,
) -> PyResult<String> {
    let options = |progress: &Progress| BuildOptions {
        structure_only,
        root_category,
        vectors,
        progress: progress.clone(),
        ..Default::default()
    };
    run(py, |progress| wikirel::build(&dumps, out, &options(progress)).map(|built| write(&built)))
}

#[pyfunction]
fn fetch(
    py: Python,
    wiki: &str,
    date: Option<String>,
    mirror: Option<String>,
    out: Option<PathBuf>,
) -> PyResult<Vec<PathBuf>> {
    let mirror = mirror.unwrap_or(FetchOptions::default().mirror);
    run(py, |progress| wikirel::fetch(wiki, &FetchOptions { mirror, date, out, sql: true, progress: progress.clone() }))
}

#[pyfunction]
fn read_documents(
    py: Python,
    paths: Vec<PathBuf>,
    lines: bool,
    encoding: Option<String>,
    columns: Vec<String>,
) -> PyResult<String> {
    run(py, |_| {
        files::read_documents(&paths, lines, &ReadOptions { encoding, columns }).map(|documents| write(&documents))
    })
}

#[pyfunction]
fn data_dir() -> PyResult<PathBuf> {
    wikirel::data_dir().map_err(exception)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Engine, build, data_dir, fetch, read_documents};
}
