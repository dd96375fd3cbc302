//! `blend`: boosted trees over the features of short runs of words.
//!
//! The `ngrams` of a document are its `candidates`. Each has `features`, some from its `words`, and
//! `priors` that were counted in training. The `ranker` turns those into a chance.

mod candidates;
mod features;
mod ngrams;
mod priors;
mod ranker;
mod words;

pub use candidates::Candidates;
pub use ranker::{Example, Ranker};
