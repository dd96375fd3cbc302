//! What every part of wikirel shares: one error type, and one way to report progress.

mod error;
mod progress;

pub use error::{At, Error, Result, choice};
pub use progress::{Progress, Stage, Step};
