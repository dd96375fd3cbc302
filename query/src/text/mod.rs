//! Relatedness of two short texts.
//!
//! A text is `prepared` once. `structure` holds the paper's methods, and `blend` the fitted mix of
//! signals. `scorer` and `matcher` are what callers hold.

mod blend;
mod by_sound;
mod embedding;
mod evidence;
mod fitting;
mod matcher;
mod matching;
mod method;
mod prepared;
mod scorer;
mod structure;
mod surface;

pub use blend::{TextModel, signal_names as text_signal_names};
pub use evidence::{Clash, MatchedWords, TextEvidence};
pub use fitting::TextExamples;
pub use matcher::{Match, Matcher, Matches};
pub use method::TextMethod;
pub use prepared::MAX_TEXT_CHARS;
pub use scorer::{TextScore, TextScorer};
