//! The key phrases of documents.
//!
//! After `mending`, each method scores runs of a document's tokens, and `best` spells out the best. The papers'
//! methods use `phrases` and the `collection`; `kl`, `boosted` and `blend` use a fitted `model`.

mod best;
mod blend;
mod boosted;
mod collection;
mod forest;
mod found;
mod kl;
mod lists;
mod mending;
mod method;
mod model;
mod options;
mod phrases;
mod spans;
mod table;
mod training;

use base::{Result, Stage};
use query::reading::{Detail, Lexicon};
use query::{Index, ModelMethod};
use rayon::prelude::*;
use text::Document;

use crate::analysis::{Analysis, lexicon_for};
use crate::textrank;
pub use best::{Keyword, Keywords, comparable_phrase};
use blend::Candidates;
pub use boosted::Learner;
use collection::Collection;
use found::Found;
pub use method::{Edges, Graph, KeywordMethod};
pub use model::KeywordModel;
pub use options::KeywordOptions;
pub use spans::Span;
pub use training::KeywordTraining;

/// The keywords of each document, in order. With `blend` and `kl` they do not depend on the other documents.
pub fn keywords(index: &Index, documents: &[Document], options: &KeywordOptions) -> Result<Vec<Keywords>> {
    if let Some(model) = &options.model {
        options.method.check_model(model, index)?;
    }
    if options.method.needs_collection() {
        return of_collection(index, documents, options);
    }
    let stage = options.progress.stage("Finding keywords", documents.len())?;
    let no_others = Collection::new(index, &[]);
    let alone = |document: &Document| {
        stage.advance(1)?;
        of_document(index, document, &analyse(index, document, options, &stage)?, &no_others, options)
    };
    match documents {
        // One document starts no threads.
        [document] => Ok(vec![alone(document)?]),
        _ => documents.par_iter().map(alone).collect(),
    }
}

/// The keywords of one document, as if there were no other.
pub fn keywords_of(index: &Index, document: &Document, options: &KeywordOptions) -> Result<Keywords> {
    Ok(keywords(index, std::slice::from_ref(document), options)?.remove(0))
}

fn of_collection(index: &Index, documents: &[Document], options: &KeywordOptions) -> Result<Vec<Keywords>> {
    let stage = options.progress.stage("Counting words", documents.len())?;
    let counted = |document| {
        stage.advance(1)?;
        analyse(index, document, options, &stage)
    };
    let analyses: Vec<Analysis> = documents.par_iter().map(counted).collect::<Result<_>>()?;
    let mut collection = Collection::new(index, &analyses);
    if options.edges == Edges::Pmi || options.graph == Graph::Collection {
        collection.count_pairs(&analyses);
    }
    if options.graph == Graph::Collection {
        collection.rank_words(&analyses, options.edges);
    }
    let stage = options.progress.stage("Finding keywords", documents.len())?;
    let found = |(document, analysis)| {
        stage.advance(1)?;
        of_document(index, document, analysis, &collection, options)
    };
    documents.par_iter().zip(&analyses).map(found).collect()
}

fn analyse<'a>(index: &'a Index, document: &Document, options: &KeywordOptions, stage: &Stage) -> Result<Analysis<'a>> {
    // A user's model was fitted to documents as the index's own language cuts them.
    let lexicon = if options.own_model().is_some() { Lexicon::of(index) } else { lexicon_for(index, document) };
    let is_fitted = matches!(options.method, KeywordMethod::Blend | KeywordMethod::Kl | KeywordMethod::Boosted);
    let detail = if is_fitted { Detail::TaggedTerms } else { Detail::TaggedWords };
    mending::analyse(lexicon, document, &options.stop_words, detail, stage)
}

fn of_document(
    index: &Index,
    document: &Document,
    analysis: &Analysis,
    collection: &Collection,
    options: &KeywordOptions,
) -> Result<Keywords> {
    let keywords = best::best(index, analysis, by_method(analysis, collection, options), options)?;
    Ok(Keywords { id: document.id.clone(), keywords })
}

/// The phrases or words that the method considers, with their scores.
fn by_method(document: &Analysis, collection: &Collection, options: &KeywordOptions) -> Vec<Found> {
    let model = || options.own_model().unwrap_or_else(|| KeywordModel::shipped(document.lexicon.language())).parts();
    let ranks = || match options.graph {
        Graph::Document => collection.textrank(document, options.edges),
        Graph::Collection => collection.shared_ranks(document),
    };
    match options.method {
        KeywordMethod::Tfidf => phrases::weighted(document, &collection.tfidf(document)),
        KeywordMethod::Textrank => phrases::weighted(document, &ranks()),
        KeywordMethod::TextrankSpan => phrases::weighted(document, &textrank::with_span(document, ranks())),
        KeywordMethod::Kl => model().kl.rank(document),
        KeywordMethod::Boosted => match &model().boosted {
            Some(classifier) => classifier.rank(document, collection, &model().kl),
            None => vec![],
        },
        KeywordMethod::Blend => match &model().blend {
            Some(ranker) => ranker.rank(document, Candidates::new(document, &model().kl), options.top),
            None => vec![],
        },
    }
}
