//! Chinese and English text: folding script, width and case; cutting into words; parts of speech.
//!
//! Text is folded first, and everything else works on the folded text. Folding maps one character
//! to one character. Normalising rewrites more, and keeps its edits, so a place always leads back to the original.

mod connective;
mod document;
mod entry;
mod fold;
mod language;
mod lists;
mod negation;
mod normalise;
mod numbers;
mod pos;
mod segment;
mod sound;
mod spellings;
mod synonym_file;
mod thesaurus;

pub use connective::Connective;
pub use document::{Document, MAX_DOCUMENT_CHARS};
pub use entry::{Entry, Fields};
pub use fold::Folder;
pub use language::Language;
pub use negation::{denies, is_double_negation, is_negation};
pub use normalise::{Form, Rewrites, address_length, is_address};
pub use numbers::{Number, article, numbers};
pub use pos::Pos;
pub use segment::{Segmenter, Token, UserWord};
pub use sound::Sound;
pub use spellings::Spellings;
pub use synonym_file::{Synonym, parse_synonyms, synonyms_line};
pub use thesaurus::{Alternative, Meaning, are_opposite_characters};

/// Whether `c` is a Chinese character.
pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Whether `c` is a letter or a digit of any script.
pub fn is_letter_or_digit(c: char) -> bool {
    // The Unicode tables are slow, and most text here is Chinese.
    is_han(c) || (!matches!(c, '、' | '。' | '“' | '”') && c.is_alphanumeric())
}

/// Whether a token is a word rather than punctuation or space.
pub fn is_word(token: &str) -> bool {
    token.chars().any(is_letter_or_digit)
}

/// The distinct Chinese characters of a word, sorted.
pub fn han_characters(word: &str) -> Vec<char> {
    let mut characters: Vec<char> = word.chars().filter(|&c| is_han(c)).collect();
    characters.sort_unstable();
    characters.dedup();
    characters
}
