//! Fits a model to documents with people's keywords.

use std::ops::Range;

use base::{Error, Result, Stage};
use query::Index;
use query::reading::{Detail, Lexicon};
use rayon::prelude::*;
use text::Document;

use super::blend::{Candidates, Example, Label, Ranker, Target};
use super::boosted::{self, Classifier, Learner};
use super::kl::{self, Kl, TermPair};
use super::model::{KeywordModel, Parts};
use super::{best::comparable_phrase, collection::Collection, mending};
use crate::StopWords;
use crate::analysis::Analysis;

/// With fewer keywords among the candidates, there is nothing to learn.
const MIN_KEYWORDS: usize = 5;

/// What to fit a [`KeywordModel`] to.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct KeywordTraining<'a> {
    /// Documents with people's keywords. Without them, only `kl` is fitted.
    pub documents: &'a [Document],
    /// Texts that are similar or not, for `kl`. Without them, the halves of the documents stand in.
    pub pairs: &'a [(&'a str, &'a str, bool)],
    /// Fit `boosted`, with this learner.
    pub learner: Option<Learner>,
    /// Fit `blend`.
    pub blend: bool,
}

impl KeywordModel {
    /// Fits a model in the language of `index`.
    pub fn fit(index: &Index, KeywordTraining { documents, pairs, learner, blend }: KeywordTraining) -> Result<Self> {
        let analyses = documents.par_iter().map(|document| analyse(index, document)).collect::<Result<Vec<_>>>()?;
        let term_pairs = match pairs {
            [] => kl::pairs_of_halves(&analyses),
            _ => pairs.par_iter().map(|pair| term_pair(index, pair)).collect::<Result<_>>()?,
        };
        let kl = Kl::fit(&term_pairs);
        let comparable = |keyword: &String| comparable_phrase(&index.fold(keyword));
        let gold = documents.iter().map(|document| document.keywords.iter().map(comparable).collect()).collect();
        let labelled = Labelled { analyses, gold };
        let boosted = learner.map(|learner| labelled.fit_boosted(index, &kl, learner)).transpose()?;
        let blend = blend.then(|| labelled.fit_blend(&kl)).transpose()?;
        Ok(Parts { language: index.language(), kl, boosted, blend, left_to_default: None }.into())
    }
}

fn analyse<'a>(index: &'a Index, document: &Document) -> Result<Analysis<'a>> {
    mending::analyse(Lexicon::of(index), document, &StopWords::default(), Detail::TaggedTerms, &Stage::silent())
}

fn term_pair(index: &Index, &(a, b, are_similar): &(&str, &str, bool)) -> Result<TermPair> {
    let terms = |text: &str| {
        let analysis = analyse(index, &Document { text: text.into(), ..Document::default() })?;
        Ok(kl::terms(&analysis, &analysis.tokens))
    };
    Ok(TermPair { a: terms(a)?, b: terms(b)?, are_similar })
}

/// Documents with their keywords.
struct Labelled<'a> {
    analyses: Vec<Analysis<'a>>,
    gold: Vec<Vec<String>>,
}

impl Labelled<'_> {
    /// 1 if a run of a document's tokens is one of its keywords, and else 0.
    fn label(&self, document: usize, run: Range<usize>) -> f64 {
        f64::from(self.gold[document].contains(&comparable_phrase(self.analyses[document].text(run))))
    }

    fn fit_boosted(&self, index: &Index, kl: &Kl, learner: Learner) -> Result<Classifier> {
        let collection = Collection::new(index, &self.analyses);
        let mut rows = vec![];
        let mut labels = vec![];
        for (place, document) in self.analyses.iter().enumerate() {
            rows.extend(boosted::rows(document, &collection, kl));
            labels.extend(document.topical_terms().map(|(_, term)| self.label(place, term.run())));
        }
        check_enough(labels.iter().sum())?;
        Classifier::fit(&rows, &labels, learner)
    }

    fn fit_blend(&self, kl: &Kl) -> Result<Ranker> {
        let example = |(place, document): (usize, &Analysis)| {
            let candidates = Candidates::new(document, kl);
            let label = |run: Range<usize>| Label::new(&comparable_phrase(document.text(run)), &self.gold[place]);
            let labels = (0..candidates.count()).map(|candidate| label(candidates.run(candidate))).collect();
            Example::new(&candidates, labels)
        };
        let examples: Vec<Example> = self.analyses.par_iter().enumerate().map(example).collect();
        let labels = examples.iter().flat_map(|example| &example.labels);
        check_enough(labels.map(|label| f64::from(label.of(Target::Keyword))).sum())?;
        Ranker::fit(&examples)
    }
}

fn check_enough(keywords: f64) -> Result<()> {
    if keywords >= MIN_KEYWORDS as f64 {
        return Ok(());
    }
    Err(Error::TooFewExamples {
        needed: MIN_KEYWORDS,
        what: "keywords that stand in their documents as words or phrases",
    })
}
