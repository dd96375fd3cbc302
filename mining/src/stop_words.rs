//! The user's own stop words.

use foldhash::HashSet;
use query::{Index, reading::Lexicon};

/// Words that are never keywords, beside the built-in ones.
#[derive(Clone, Debug, Default)]
pub struct StopWords(HashSet<String>);

impl StopWords {
    /// The user's words, in any script or case.
    pub fn new(index: &Index, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let as_read = |word: &str| Lexicon::of(index).head_of(word).map_or_else(|| index.fold(word), String::from);
        let folded = words.into_iter().map(|word| as_read(word.as_ref().trim()));
        Self(folded.filter(|word| !word.is_empty()).collect())
    }

    pub(crate) fn has(&self, folded: &str) -> bool {
        self.0.contains(folded)
    }
}
