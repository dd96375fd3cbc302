//! Keywords of documents and clusters of collections, fed by an index.

mod analysis;
mod clusters;
mod keywords;
mod textrank;

use text::{Document, MAX_DOCUMENT_CHARS};

pub use analysis::StopWords;
#[doc(hidden)]
pub use analysis::plain;
pub use clusters::*;
pub use keywords::*;

/// The index as it reads this document's language.
fn reader<'a>(index: &'a query::Index, document: &Document) -> &'a query::Index {
    document.language().map_or(index, |language| index.reading(language))
}
