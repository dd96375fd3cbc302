//! Answers from an open index: how related two words or two short texts are, and what is nearest to one.
//!
//! `reading` turns a string into tokens that know their place in the index. `word` and `text` hold the
//! methods, each with a `blend` that weighs named signals. `search` finds the best of many candidates.

mod index;
mod matrix;
mod model;
mod page;
pub mod reading;
mod scores;
mod search;
mod senses;
mod text;
mod word;

pub use self::text::{
    Change, Clash, Collection, MAX_TEXT_CHARS, Match, MatchOptions, MatchedWords, Matcher, Matches, TextEvidence,
    TextExamples, TextMethod, TextModel, TextScore, TextScorer, check_length, text_signal_names,
};
pub use index::Index;
pub use matrix::MAX_MATRIX_CELLS;
pub use model::{Model, ModelMethod, by_name, from_names};
pub use page::{Page, PageCategory};
pub use scores::{are_grades, grade};
pub use search::DEFAULT_TOP;
pub use word::{
    Related, Scored, SharedLink, WordEvidence, WordExamples, WordMethod, WordModel, WordScore, WordScorer, calibrate,
    word_signal_names,
};
