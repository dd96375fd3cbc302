//! From a Wikipedia dump to the files of an index.
//!
//! `dump` turns files into pages, [`wikitext`] turns a page into links, categories and text, and
//! `build` resolves those into the tables of the `store` crate.

mod build;
mod dump;
mod extract;
mod spill;
mod strings;
mod template_graph;
pub mod wikitext;

pub use build::{Options, build};
pub use dump::{MAX_PAGE_BYTES, Skipped};
pub use extract::extract;
