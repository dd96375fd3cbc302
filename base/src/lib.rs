//! What every part of wikirel shares: one error type, one way to report progress, and one to name choices.

mod choices;
mod error;
mod fault;
mod home;
mod progress;
mod remedy;
mod threads;

pub use choices::Choice;
pub use error::{At, Error, ErrorKind, Result};
pub use fault::Fault;
pub use home::data_dir;
pub use progress::{Progress, Stage, Step};
pub use remedy::{Remedy, Setting};
pub use threads::{on_own_threads, on_threads, process_pool};
