//! What the user adds to an index without building it again: a dictionary and synonyms.

use std::sync::Arc;

use ::text::{Language, Segmenter, UserWord, is_han};
use xxhash_rust::xxh3::xxh3_64;

use super::synonyms::Synonyms;

/// The user's own words. Clones are cheap.
#[derive(Clone, Default)]
pub struct Custom {
    /// Folded.
    pub dictionary: Arc<[UserWord]>,
    pub synonyms: Arc<Synonyms>,
}

impl Custom {
    /// A segmenter that keeps the dictionary's words whole, and Chinese synonyms too, which it could not find otherwise.
    pub fn segmenter(&self, language: Language) -> Segmenter {
        let keys = self.synonyms.groups().iter().flatten().map(|member| member.key.as_str());
        let mut chinese: Vec<&str> = keys.filter(|key| key.chars().all(is_han) && key.chars().count() > 1).collect();
        // jieba makes a new word just common enough to beat its parts, so the parts must come first.
        chinese.sort_by_key(|key| key.len());
        let synonyms = chinese.into_iter().map(|key| UserWord { word: key.into(), frequency: None, tag: None });
        Segmenter::new(language, synonyms.chain(self.dictionary.iter().cloned()).collect())
    }

    /// A hash of all in it that can change a reading; 0 only if it is empty.
    pub fn hash(&self) -> u64 {
        // No word holds a tab or a line break, so different contents give different listings.
        let mut listing = String::new();
        for UserWord { word, frequency, tag } in self.dictionary.iter() {
            let frequency = frequency.map(|count| count.to_string()).unwrap_or_default();
            listing.extend(["word\t", word, "\t", &frequency, "\t", tag.as_deref().unwrap_or_default(), "\n"]);
        }
        for group in self.synonyms.groups() {
            listing.push_str("group");
            listing.extend(group.iter().flat_map(|member| ["\t", &member.key]));
            listing.push('\n');
        }
        if listing.is_empty() { 0 } else { xxh3_64(listing.as_bytes()).max(1) }
    }
}
