//! Compares methods with people's judgements.

mod pairs;

pub use pairs::{Agreement, texts, words};
