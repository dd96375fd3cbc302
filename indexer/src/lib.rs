//! From a Wikipedia dump to the files of an index.
//!
//! `dump` turns files into pages, [`wikitext`] turns a page into links, categories and text, and
//! `build` resolves those into the tables of the `store` crate. [`derive_graph`] makes the arrays for
//! scoring from those tables, and `words` learns from the text.

mod build;
pub mod corpus;
mod dump;
pub mod encoding;
mod extract;
mod spill;
mod strings;
mod template_graph;
pub mod wikitext;
mod words;

pub use build::{Options, Outcome, build, derive_graph};
pub use dump::{MAX_PAGE_BYTES, Skipped};
pub use extract::extract;
pub use words::select_vectors;

/// What an index records of a file that it was built from.
fn file_name(path: &std::path::Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
