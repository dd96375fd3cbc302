//! Compares the classes of documents with people's.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use learn::metrics::mean;
use serde::Serialize;

use super::clusters::labels as given_labels;
use crate::{ClassOptions, Document, Error, Index, Label, Result};

/// How well classes agree with people's.
#[derive(Clone, Debug, Serialize)]
pub struct ClassAgreement {
    /// How many documents there are.
    pub documents: usize,
    /// The share of them that got a label.
    pub coverage: f64,
    /// The share that got the right one.
    pub accuracy: f64,
    /// The mean of `f1`.
    pub macro_f1: f64,
    /// The F1 of each label that people gave.
    pub f1: BTreeMap<String, f64>,
    /// The time from text to classes.
    pub seconds: f64,
}

/// Classifies labelled documents. Without `labels`, their own labels are the names to sort under.
pub fn classes(
    index: &Index,
    documents: &[Document],
    labels: &[Label],
    options: &ClassOptions,
) -> Result<ClassAgreement> {
    let given = given_labels(documents)?;
    // A label may come in both scripts, and goes by its first spelling.
    let mut spellings = BTreeMap::new();
    for name in labels.iter().map(|label| &label.name).chain(given.iter().filter(|_| labels.is_empty())) {
        spellings.entry(index.fold(name)).or_insert(name.as_str());
    }
    let spelled = |name: &String| {
        let cause = || format!("the documents have the label {name:?}, which is not among them: write {name}=WORDS");
        spellings.get(&index.fold(name)).copied().ok_or_else(|| Error::Malformed { what: "the labels", cause: cause() })
    };
    let gold: Vec<&str> = given.iter().map(spelled).collect::<Result<_>>()?;
    let names = BTreeSet::from_iter(gold.iter().copied());
    let own: Vec<Label> = names.iter().map(|&name| Label { name: name.into(), ..Label::default() }).collect();
    let labels = if labels.is_empty() { &own } else { labels };

    let started = Instant::now();
    let found = crate::classify(index, documents, labels, options)?;
    let seconds = started.elapsed().as_secs_f64();
    let pairs = || found.iter().map(|class| class.label.as_deref()).zip(gold.iter().copied());
    let f1_of = |name: &str| {
        let right = pairs().filter(|&(found, gold)| found == Some(name) && gold == name).count();
        let chosen = pairs().filter(|&(found, _)| found == Some(name)).count();
        let wanted = pairs().filter(|&(_, gold)| gold == name).count();
        2.0 * right as f64 / (chosen + wanted) as f64
    };
    let f1: BTreeMap<String, f64> = names.iter().map(|&name| (name.into(), f1_of(name))).collect();
    Ok(ClassAgreement {
        documents: documents.len(),
        coverage: mean(pairs().map(|(found, _)| f64::from(found.is_some()))),
        accuracy: mean(pairs().map(|(found, gold)| f64::from(found == Some(gold)))),
        macro_f1: mean(f1.values().copied()),
        f1,
        seconds,
    })
}
