//! Values and errors on their way between Python and the library.

use pyo3::exceptions::{PyFileNotFoundError, PyKeyError, PyOSError, PyValueError};
use pyo3::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wikirel::files::Pair;
use wikirel::{Choice, Error, ErrorKind, Setting};

/// Rows of two texts and a label.
pub type Labelled = Vec<(String, String, f64)>;

pub fn exception(error: Error) -> PyErr {
    let message = error.worded(Setting::as_field);
    match (&error, error.kind()) {
        (Error::Io { cause, .. }, _) => std::io::Error::new(cause.kind(), message).into(),
        (Error::NoIndex(_) | Error::NoCollection(_), _) => PyFileNotFoundError::new_err(message),
        (_, ErrorKind::NotFound) => PyKeyError::new_err(message),
        (_, ErrorKind::System) => PyOSError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|cause| {
        // The caller never saw the JSON, so a place in it would not help.
        let message = cause.to_string();
        PyValueError::new_err(message.split(" at line ").next().unwrap_or_default().to_owned())
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer is plain data")
}

pub fn choice<T: Choice>(name: &str) -> PyResult<T> {
    T::from_name(name).map_err(exception)
}

pub fn labelled(rows: Labelled) -> PyResult<Vec<Pair>> {
    if rows.iter().any(|(_, _, label)| !label.is_finite()) {
        return Err(PyValueError::new_err("a label is not a finite number"));
    }
    Ok(rows.into_iter().zip(1..).map(|((a, b, label), line)| Pair { a, b, label, line }).collect())
}
