//! Chinese and English text: folding script, width and case; cutting into words; parts of speech.
//!
//! Text is folded first, and everything else works on the folded text. Folding maps one character
//! to one character, so a place in the folded text leads back to the original spelling.

mod document;
mod fold;
mod language;
mod negation;
mod numbers;
mod pos;
mod segment;
mod spellings;

pub use document::{Document, MAX_DOCUMENT_CHARS};
pub use fold::Folder;
pub use language::Language;
pub use negation::is_negation;
pub use numbers::numbers;
pub use pos::Pos;
pub use segment::{Segmenter, Token, UserWord};
pub use spellings::Spellings;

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
