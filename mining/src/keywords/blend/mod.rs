//! `blend`: boosted trees over the features of short runs of words.
//!
//! The `ngrams` of a document that are no `filler` are its `candidates`. Each has `features`, some from its `words`
//! and its `context`, and `priors` that were counted from `labels` in training. The `ranker` turns those into a chance.
//! It then allows for the document's `length`, adds the `subjects` that the trees cannot know, and thins out `variants`.

mod candidates;
mod context;
mod features;
mod filler;
mod labels;
mod length;
mod ngrams;
mod priors;
mod ranker;
mod subjects;
mod variants;
mod words;

pub use candidates::Candidates;
pub use labels::{Label, Target};
pub use ranker::{Example, Ranker};
