//! Answers from an open index: how related two words or two short texts are, and what is nearest to one.
//!
//! `reading` turns a string into tokens that know their place in the index. `word` and `text` hold the
//! methods, each with a `blend` that weighs named signals. `search` finds the best of many candidates.
//! `knowledge` lists pages, categories and names, and `linking` finds the articles that a text mentions.

mod index;
mod knowledge;
mod linking;
mod matrix;
mod model;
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
pub use knowledge::{
    Ancestor, Category, CategoryOptions, OtherNames, Page, PageCategory, articles_under, category_name, name_groups,
};
pub use linking::{DEFAULT_LINK_SCORE, Entities, Entity};
pub use matrix::MAX_MATRIX_CELLS;
pub use model::{Model, ModelMethod, by_name, from_names};
pub use scores::{are_grades, check_min_score, grade};
pub use search::DEFAULT_TOP;
pub use word::{
    Related, Scored, SharedLink, WordEvidence, WordExamples, WordMethod, WordModel, WordScore, WordScorer, calibrate,
    word_signal_names,
};
