//! Labelled pairs from a collection's own phrasings.

use crate::files::Pair;
use crate::{Entry, Error, Index, Progress, Result, TextMethod};

/// So many near entries stand against each phrasing.
const NEGATIVES: usize = 3;

/// Pairs to train on: two phrasings of one entry have the label 1, and a phrasing with those of near entries 0.
pub fn pairs_of_entries(index: &Index, entries: Vec<Entry>, progress: &Progress) -> Result<Vec<Pair>> {
    let mut pairs = vec![];
    let mut owners = vec![];
    for entry in entries.iter().filter(|entry| entry.texts.len() > 1) {
        let next_phrasings = entry.texts.iter().cycle().skip(1);
        pairs.extend(entry.texts.iter().zip(next_phrasings).map(|(a, b)| pair(a, b, 1.0)));
        owners.resize(pairs.len(), entry.id.clone());
    }
    if pairs.is_empty() {
        return Err(Error::TooFewExamples { needed: 1, what: "entry with several phrasings to train on" });
    }
    let matcher = index.text_scorer(TextMethod::Blend).entry_matcher(entries, progress)?;
    let queries: Vec<&str> = pairs.iter().map(|pair| pair.a.as_str()).collect();
    let nearest = matcher.best_of_all(&queries, NEGATIVES + 1, progress)?;
    for (found, owner) in nearest.iter().zip(owners) {
        let others = found.matches.iter().filter(|other| other.id != owner).take(NEGATIVES);
        pairs.extend(others.map(|other| pair(&found.query, &other.text, 0.0)));
    }
    Ok(pairs)
}

fn pair(a: &str, b: &str, label: f64) -> Pair {
    Pair { a: a.into(), b: b.into(), label, line: 0 }
}
