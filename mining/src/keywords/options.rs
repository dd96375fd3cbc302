//! What a user chooses of keywords.

use base::{Error, Progress, Result, Stage};
use query::{Index, Model};

use super::KeywordModel;
use crate::analysis::Analysis;
use crate::{Document, StopWords};

base::choices! {
    /// A way to find keywords. `docs/methods.md` has the definitions.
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
}

impl KeywordMethod {
    /// Whether a document's keywords depend on the other documents.
    pub fn needs_collection(self) -> bool {
        !matches!(self, Self::Blend | Self::Kl)
    }
}

base::choices! {
    /// What the edges of TextRank weigh.
    pub enum Edges {
        /// How often the two words stand together.
        #[default]
        Count,
        /// Their mutual information in the collection.
        Pmi,
        /// The product of their TF-IDF.
        Tfidf,
    }
}

base::choices! {
    /// What the graph of TextRank is made of.
    pub enum Graph {
        /// Each document has its own.
        #[default]
        Document,
        /// All documents share one.
        Collection,
    }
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

impl KeywordOptions<'_> {
    pub(super) fn check(&self, index: &Index) -> Result<()> {
        let Some(model) = self.model else { return Ok(()) };
        model.check_language(index)?;
        if !model.serves(self.method) {
            let fault = format!("the model is for the method {}, not for {}", model.main_method(), self.method);
            return Err(Error::Invalid(fault));
        }
        Ok(())
    }

    /// The user's model, unless it leaves the method to the shipped one.
    pub(super) fn own_model(&self) -> Option<&KeywordModel> {
        self.model.filter(|model| model.left_to_default != Some(self.method))
    }

    pub(super) fn analyse<'a>(&self, index: &'a Index, document: &'a Document, stage: &Stage) -> Result<Analysis<'a>> {
        // A user's model was fitted to documents as the index's own language cuts them.
        let index = if self.own_model().is_some() { index } else { crate::reader(index, document) };
        let is_fitted = matches!(self.method, KeywordMethod::Blend | KeywordMethod::Kl | KeywordMethod::Boosted);
        Analysis::with_joining(index, document, &self.stop_words, is_fitted, stage)
    }
}
