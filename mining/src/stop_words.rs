//! The user's own stop words.

use foldhash::HashSet;
use query::{Index, reading::Lexicon};

/// Words that are never keywords, beside the built-in ones.
#[derive(Clone, Debug, Default)]
pub struct StopWords {
    words: HashSet<String>,
    longest: usize,
}

impl StopWords {
    /// The user's words, in any script or case.
    pub fn new(index: &Index, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let as_read = |word: &str| Lexicon::of(index).head_of(word).map_or_else(|| index.fold(word), String::from);
        let folded = words.into_iter().map(|word| as_read(word.as_ref().trim()));
        let words: HashSet<String> = folded.filter(|word| !word.is_empty()).collect();
        let longest = words.iter().map(String::len).max().unwrap_or(0);
        Self { words, longest }
    }

    pub(crate) fn has(&self, folded: &str) -> bool {
        self.words.contains(folded)
    }

    /// The bytes of the longest, and 0 if there is none.
    pub(crate) fn longest(&self) -> usize {
        self.longest
    }
}
