//! The key phrases of documents.

mod blend;
mod boosted;
mod collection;
mod features;
mod kl;
mod model;
mod ngrams;
mod options;
mod phrases;
mod table;

use base::{Result, Stage};
use query::Index;
use rayon::prelude::*;
use serde::Serialize;

use crate::analysis::Analysis;
use crate::{Document, textrank};
pub use boosted::Learner;
use collection::Collection;
use features::Candidates;
pub use model::{KeywordModel, KeywordTraining};
pub use options::{Edges, Graph, KeywordMethod, KeywordOptions};

/// The keywords of a document.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Keywords {
    /// The document's id.
    pub id: serde_json::Value,
    /// Best first.
    pub keywords: Vec<Keyword>,
}

/// A key phrase.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Keyword {
    /// As the document spells it.
    pub text: String,
    /// From 0 to 1: a chance for `boosted` and `blend`, and otherwise the weight against the document's highest.
    pub score: f64,
    /// The title of the article that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

/// A run of a document's tokens, with a score.
struct Found {
    run: std::ops::Range<usize>,
    score: f32,
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The keywords of each document, in order. With `blend` and `kl` they do not depend on the other documents.
pub fn keywords(index: &Index, documents: &[Document], options: &KeywordOptions) -> Result<Vec<Keywords>> {
    options.check(index)?;
    if !options.method.needs_collection() {
        let stage = options.progress.stage("Finding keywords", documents.len())?;
        let one = |document| stage.advance(1).and_then(|()| alone(index, document, options, &stage));
        // One document starts no threads.
        return if let [document] = documents {
            Ok(vec![one(document)?])
        } else {
            documents.par_iter().map(one).collect()
        };
    }
    let stage = options.progress.stage("Counting words", documents.len())?;
    let analyse = |document| stage.advance(1).and_then(|()| options.analyse(index, document, &stage));
    let analyses: Vec<Analysis> = documents.par_iter().map(analyse).collect::<Result<_>>()?;
    let mut collection = Collection::new(index, &analyses);
    if options.edges == Edges::Pmi || options.graph == Graph::Collection {
        collection = collection.with_graph(&analyses, options.edges, options.graph == Graph::Collection);
    }
    let stage = options.progress.stage("Finding keywords", documents.len())?;
    let one = |(document, analysis): (&Document, &Analysis)| {
        stage.advance(1)?;
        Ok(Keywords {
            id: document.id.clone(),
            keywords: best(analysis, candidates(analysis, &collection, options), options)?,
        })
    };
    documents.par_iter().zip(&analyses).map(one).collect()
}

/// The keywords of one document, as if there were no other.
pub fn keywords_of(index: &Index, document: &Document, options: &KeywordOptions) -> Result<Keywords> {
    if options.method.needs_collection() {
        return keywords(index, std::slice::from_ref(document), options).map(|mut found| found.remove(0));
    }
    options.check(index)?;
    alone(index, document, options, &Stage::silent())
}

fn alone(index: &Index, document: &Document, options: &KeywordOptions, stage: &Stage) -> Result<Keywords> {
    let analysis = options.analyse(index, document, stage)?;
    let found = candidates(&analysis, &Collection::new(index, &[]), options);
    Ok(Keywords { id: document.id.clone(), keywords: best(&analysis, found, options)? })
}

/// The phrases or words that the method considers, with their scores.
fn candidates(document: &Analysis, collection: &Collection, options: &KeywordOptions) -> Vec<Found> {
    let model = || options.own_model().unwrap_or_else(|| KeywordModel::shipped(document.index.language()));
    let ranks = || match options.graph {
        Graph::Document => collection.textrank(document, options.edges),
        Graph::Collection => document.terms.iter().map(|term| collection.ranks[&term.entry.id]).collect(),
    };
    match options.method {
        KeywordMethod::Tfidf => phrases::weighted(document, &collection.tfidf(document)),
        KeywordMethod::Textrank => phrases::weighted(document, &ranks()),
        KeywordMethod::TextrankSpan => phrases::weighted(document, &textrank::with_span(document, ranks())),
        KeywordMethod::Kl => {
            let weights = model().kl.weights(document);
            phrases::words(document).map(|(term, run)| Found { run, score: weights[term] }).collect()
        }
        KeywordMethod::Boosted => {
            model().boosted.iter().flat_map(|classifier| classifier.rank(document, collection, &model().kl)).collect()
        }
        KeywordMethod::Blend => {
            let rank =
                |ranker: &blend::Ranker| ranker.rank(document, Candidates::new(document, &model().kl), options.top);
            model().blend.as_ref().map(rank).unwrap_or_default()
        }
    }
}

/// The best candidates, spelled out. Of equal ones, the longer and then the earlier comes first.
fn best(document: &Analysis, mut found: Vec<Found>, options: &KeywordOptions) -> Result<Vec<Keyword>> {
    let is_stopped = |run: &std::ops::Range<usize>| {
        options.stop_words.has(document.text(run.clone()))
            || run.clone().any(|at| options.stop_words.has(document.text(at..at + 1)))
    };
    found.sort_unstable_by(|a, b| {
        b.score.total_cmp(&a.score).then((b.run.len(), a.run.start).cmp(&(a.run.len(), b.run.start)))
    });
    let found: Vec<Found> = found.into_iter().filter(|found| !is_stopped(&found.run)).take(options.top).collect();
    let are_chances = matches!(options.method, KeywordMethod::Boosted | KeywordMethod::Blend);
    let (scale, spellings) =
        (found.first().filter(|_| !are_chances).map_or(1.0, |first| first.score.max(1e-9)), document.spellings());
    let keyword = |Found { run, score }: Found| {
        let text = spellings.of(&document.span(run.clone())).split_whitespace().collect::<Vec<_>>().join(" ");
        Ok(Keyword {
            title: document.index.title_of(document.text(run))?,
            text,
            score: (f64::from(score / scale).clamp(0.0, 1.0) * 1e6).round() / 1e6,
        })
    };
    document.index.check()?;
    found.into_iter().map(keyword).collect()
}
