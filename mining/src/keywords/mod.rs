//! The key phrases of documents.

mod blend;
mod boosted;
mod collection;
mod features;
mod kl;
mod model;
mod ngrams;
mod phrases;
mod table;

use base::{Error, Progress, Result};
use query::Index;
use rayon::prelude::*;
use serde::Serialize;

use crate::analysis::Analysis;
use crate::{Document, StopWords, textrank};
pub use boosted::Learner;
use collection::Collection;
use features::Candidates;
pub use model::{KeywordModel, KeywordTraining};

/// A way to find keywords. `docs/methods.md` has the definitions.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum KeywordMethod {
    /// Noun phrases, by the TF-IDF of their heaviest word.
    Tfidf,
    /// Noun phrases, by TextRank.
    Textrank,
    /// `Textrank`, with more weight on the title and on words that span the document.
    TextrankSpan,
    /// Words, by how well they tell similar texts from others.
    Kl,
    /// Words, by a classifier over `Kl`, TF-IDF, length and part of speech.
    Boosted,
    /// Phrases, by a fitted ranker that also draws on the index.
    #[default]
    Blend,
}

/// What the edges of TextRank weigh.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Edges {
    /// How often the two words stand together.
    #[default]
    Count,
    /// Their mutual information in the collection.
    Pmi,
    /// The product of their TF-IDF.
    Tfidf,
}

/// What the graph of TextRank is made of.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Graph {
    /// Each document has its own.
    #[default]
    Document,
    /// All documents share one.
    Collection,
}

/// How to find keywords.
#[derive(Clone)]
pub struct KeywordOptions<'a> {
    /// The method.
    pub method: KeywordMethod,
    /// The most keywords for a document.
    pub top: usize,
    /// For the TextRank methods.
    pub edges: Edges,
    /// For the TextRank methods.
    pub graph: Graph,
    /// A trained model in place of the shipped one.
    pub model: Option<&'a KeywordModel>,
    /// The user's stop words.
    pub stop_words: StopWords,
    /// Where the steps are reported.
    pub progress: Progress,
}

impl Default for KeywordOptions<'_> {
    fn default() -> Self {
        let (method, edges, graph, stop_words, progress) = Default::default();
        Self { method, top: 10, edges, graph, model: None, stop_words, progress }
    }
}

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
    let &KeywordOptions { method, edges, graph, .. } = options;
    if let Some(model) = options.model {
        if model.language != index.language() {
            return Err(Error::Invalid(format!(
                "the model is for {}, but the index is for {}",
                model.language.code(),
                index.language().code()
            )));
        } else if !model.serves(method) {
            return Err(Error::Invalid(format!(
                "the model is for the method {}, not for {method}",
                model.main_method()
            )));
        }
    }
    let model = || options.model.unwrap_or_else(|| KeywordModel::shipped(index.language()));
    let is_fitted = matches!(method, KeywordMethod::Blend | KeywordMethod::Kl | KeywordMethod::Boosted);
    let analyse = |document| Analysis::with_joining(index, document, &options.stop_words, is_fitted);
    let needs_all = !matches!(method, KeywordMethod::Blend | KeywordMethod::Kl);
    let mut analyses = vec![];
    if needs_all {
        let stage = options.progress.stage("Counting words", documents.len())?;
        analyses = documents
            .par_iter()
            .map(|document| stage.advance(1).and_then(|()| analyse(document)))
            .collect::<Result<_>>()?;
    }
    let mut collection = Collection::new(index, &analyses);
    if edges == Edges::Pmi || graph == Graph::Collection {
        collection = collection.with_graph(&analyses, edges, graph == Graph::Collection);
    }
    let ranks = |document: &Analysis| match graph {
        Graph::Document => collection.textrank(document, edges),
        Graph::Collection => document.terms.iter().map(|term| collection.ranks[&term.entry.id]).collect(),
    };
    let find = |document: &Analysis| match method {
        KeywordMethod::Tfidf => phrases::weighted(document, &collection.tfidf(document)),
        KeywordMethod::Textrank => phrases::weighted(document, &ranks(document)),
        KeywordMethod::TextrankSpan => phrases::weighted(document, &textrank::with_span(document, ranks(document))),
        KeywordMethod::Kl => {
            let weights = model().kl.weights(document);
            phrases::words(document).map(|(term, run)| Found { run, score: weights[term] }).collect()
        }
        KeywordMethod::Boosted => {
            model().boosted.iter().flat_map(|classifier| classifier.rank(document, &collection, &model().kl)).collect()
        }
        KeywordMethod::Blend => model()
            .blend
            .iter()
            .flat_map(|ranker| ranker.rank(document, Candidates::new(index, document, &model().kl), options.top))
            .collect(),
    };
    let stage = options.progress.stage("Finding keywords", documents.len())?;
    let one = |at: usize| {
        let document = &documents[at];
        let own = if needs_all { None } else { Some(analyse(document)?) };
        let analysis = own.as_ref().unwrap_or_else(|| &analyses[at]);
        stage.advance(1)?;
        Ok(Keywords { id: document.id.clone(), keywords: best(index, analysis, find(analysis), options)? })
    };
    (0..documents.len()).into_par_iter().map(one).collect()
}

/// The best candidates, spelled out. Of equal ones, the longer and then the earlier comes first.
fn best(index: &Index, document: &Analysis, mut found: Vec<Found>, options: &KeywordOptions) -> Result<Vec<Keyword>> {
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
            title: index.title_of(document.text(run))?,
            text,
            score: (f64::from(score / scale).clamp(0.0, 1.0) * 1e6).round() / 1e6,
        })
    };
    found.into_iter().map(keyword).collect()
}
