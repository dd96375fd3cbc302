//! Compares found keywords with people's.

use std::collections::BTreeSet;

use learn::metrics::mean;
use mining::comparable_phrase;
use query::reading::Lexicon;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Document, Error, Index, KeywordOptions, Keywords, Result};

/// How well found keywords agree with people's. Case and spacing do not count.
#[derive(Clone, Debug, Serialize)]
pub struct KeywordAgreement {
    /// How many documents there are.
    pub documents: usize,
    /// The share of them that got any keyword.
    pub coverage: f64,
    /// The mean F1 of the first 5 phrases.
    pub f1_at_5: f64,
    /// And of the first 10.
    pub f1_at_10: f64,
    /// The N of `precision_at_n`.
    pub n: usize,
    /// The right ones among the first N, over N or the number of people's keywords if that is less.
    pub precision_at_n: f64,
    /// The share of right phrases, when a document gets as many as people gave it.
    pub r_precision: f64,
    /// The same, where a phrase that contains a right one counts.
    pub r_precision_include: f64,
    /// The same, where a phrase counts by its words in common with a right one.
    pub r_precision_overlap: f64,
}

/// Fails unless every document has keywords. Returns how many a method must find for the metrics.
pub(crate) fn keywords_needed(documents: &[Document], n: usize) -> Result<usize> {
    if let Some(document) = documents.iter().find(|document| document.keywords.is_empty()) {
        return Err(Error::MissingField { id: document.id.to_string(), field: "keywords" });
    }
    let most_given = documents.iter().map(|document| document.keywords.len()).max();
    let most_given = most_given.ok_or(Error::TooFewExamples { needed: 1, what: "document" })?;
    Ok(most_given.max(n).max(10))
}

/// Finds the keywords of documents that have people's. `options.top` is the N of the precision at N.
pub fn keywords(index: &Index, documents: &[Document], options: &KeywordOptions) -> Result<KeywordAgreement> {
    let mut enough = options.clone();
    enough.top = keywords_needed(documents, options.top)?;
    Ok(keyword_agreement(index, documents, &crate::keywords(index, documents, &enough)?, options.top))
}

pub(crate) fn keyword_agreement(
    index: &Index,
    documents: &[Document],
    found: &[Keywords],
    n: usize,
) -> KeywordAgreement {
    let compared: Vec<Compared> = documents.iter().zip(found).map(Compared::new).collect();
    let average =
        |figure: &(dyn Fn(&Compared) -> f64 + Sync)| mean(compared.par_iter().map(figure).collect::<Vec<f64>>());
    KeywordAgreement {
        documents: documents.len(),
        coverage: average(&|one| f64::from(!one.found.is_empty())),
        f1_at_5: average(&|one| one.f1(5)),
        f1_at_10: average(&|one| one.f1(10)),
        n,
        precision_at_n: average(&|one| one.right(n) / n.min(one.gold.len()) as f64),
        r_precision: average(&|one| one.right(one.given) / one.given as f64),
        r_precision_include: average(&|one| one.r_precision(index, inclusion)),
        r_precision_overlap: average(&|one| one.r_precision(index, overlap)),
    }
}

/// The keywords of one document.
struct Compared {
    /// Best first.
    found: Vec<String>,
    gold: BTreeSet<String>,
    /// How many people gave, with repeats.
    given: usize,
}

impl Compared {
    fn new((document, found): (&Document, &Keywords)) -> Self {
        Self {
            found: found.keywords.iter().map(|keyword| comparable_phrase(&keyword.text)).collect(),
            gold: document.keywords.iter().map(|keyword| comparable_phrase(keyword)).collect(),
            given: document.keywords.len(),
        }
    }

    fn first(&self, count: usize) -> BTreeSet<&String> {
        self.found.iter().take(count).collect()
    }

    fn right(&self, count: usize) -> f64 {
        self.first(count).into_iter().filter(|phrase| self.gold.contains(*phrase)).count() as f64
    }

    fn f1(&self, count: usize) -> f64 {
        2.0 * self.right(count) / (self.first(count).len() + self.gold.len()) as f64
    }

    /// The R-precision, where a phrase earns the highest `credit` that its words get against those of a right one.
    fn r_precision(&self, index: &Index, credit: fn(&[&str], &[&str]) -> f64) -> f64 {
        let gold: Vec<Vec<&str>> = self.gold.iter().map(|phrase| words(index, phrase)).collect();
        let earned = |phrase: &String| {
            let own = words(index, phrase);
            gold.iter().map(|gold| credit(&own, gold)).fold(0.0, f64::max)
        };
        self.first(self.given).into_iter().map(earned).sum::<f64>() / self.given as f64
    }
}

fn words<'a>(index: &Index, phrase: &'a str) -> Vec<&'a str> {
    let spans = Lexicon::of(index).segmenter().cut(phrase);
    spans.into_iter().map(|span| &phrase[span]).filter(|word| text::is_word(word)).collect()
}

fn inclusion(own: &[&str], gold: &[&str]) -> f64 {
    f64::from(!gold.is_empty() && own.windows(gold.len()).any(|part| part == gold))
}

fn overlap(own: &[&str], gold: &[&str]) -> f64 {
    let shared = own.iter().filter(|word| gold.contains(word)).count();
    shared as f64 / own.len().max(gold.len()).max(1) as f64
}
