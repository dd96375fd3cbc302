//! Compares methods with people's judgements.

mod pairs;

pub(crate) use pairs::both;
pub use pairs::{Agreement, texts, words};
