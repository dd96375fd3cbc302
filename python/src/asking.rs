//! Answers any request of the library by its name.

use pyo3::{exceptions::PyValueError, prelude::*};
use wikirel::Progress;
use wikirel::service::{Effort, Request, Service, Visitor, visit_requests};

use crate::running::run;
use crate::values::{exception, from_json, to_json};

type Answering = fn(Python, &Service, &str) -> PyResult<String>;

struct Finder<'a> {
    name: &'a str,
    found: Option<Answering>,
}

impl Visitor for Finder<'_> {
    fn visit<R: Request>(&mut self) {
        if R::NAME == self.name {
            self.found = Some(answer::<R>);
        }
    }
}

/// Both the request and its answer are JSON.
pub fn ask(py: Python, service: &Service, name: &str, request: &str) -> PyResult<String> {
    let mut finder = Finder { name, found: None };
    visit_requests(&mut finder);
    let answer = finder.found.ok_or_else(|| PyValueError::new_err(format!("there is no request {name:?}")))?;
    answer(py, service, request)
}

fn answer<R: Request>(py: Python, service: &Service, request: &str) -> PyResult<String> {
    let request: R = from_json(request)?;
    let is_brief = request.effort(service) <= Effort::Brief;
    let work = move |progress: &Progress| Ok(to_json(&request.answer(service, progress)?));
    if is_brief { py.detach(|| work(&Progress::default())).map_err(exception) } else { run(py, work) }
}
