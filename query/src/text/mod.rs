//! Relatedness of two short texts.
//!
//! A text is `prepared` once. `structure` holds the paper's methods, and `blend` the fitted mix of
//! signals. Callers hold a `scorer`, and `collection` finds the best of many texts with it.

mod blend;
mod collection;
mod embedding;
mod evidence;
mod fitting;
mod matching;
mod method;
mod prepared;
mod scorer;
mod structure;
mod surface;

pub use blend::{TextModel, signal_names as text_signal_names};
pub use collection::{Change, Collection, Match, MatchOptions, Matcher, Matches};
pub use evidence::{Clash, MatchedWords, TextEvidence};
pub use fitting::TextExamples;
pub use method::TextMethod;
pub use prepared::{MAX_TEXT_CHARS, check_length};
pub use scorer::{TextScore, TextScorer};
