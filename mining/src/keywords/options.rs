//! What a user chooses of keywords.

use base::Progress;

use super::method::{Edges, Graph, KeywordMethod};
use super::model::KeywordModel;
use crate::StopWords;

/// How to find keywords.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeywordOptions {
    /// The method.
    pub method: KeywordMethod,
    /// The most keywords for a document.
    pub top: usize,
    /// For the TextRank methods.
    pub edges: Edges,
    /// For the TextRank methods.
    pub graph: Graph,
    /// A trained model in place of the shipped one.
    pub model: Option<KeywordModel>,
    /// The user's stop words.
    pub stop_words: StopWords,
    /// Where the steps are reported.
    pub progress: Progress,
}

impl Default for KeywordOptions {
    fn default() -> Self {
        Self {
            method: KeywordMethod::default(),
            top: query::DEFAULT_TOP,
            edges: Edges::default(),
            graph: Graph::default(),
            model: None,
            stop_words: StopWords::default(),
            progress: Progress::default(),
        }
    }
}

impl KeywordOptions {
    /// The user's model, unless it leaves the method to the shipped one.
    pub(super) fn own_model(&self) -> Option<&KeywordModel> {
        self.model.as_ref().filter(|model| model.parts().left_to_default != Some(self.method))
    }
}
