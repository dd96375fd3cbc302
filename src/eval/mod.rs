//! Compares methods with people's judgements.

mod documents;
mod pairs;

pub use documents::{ClusterAgreement, KeywordAgreement, clusters, keywords};
pub(crate) use documents::{keyword_agreement, keywords_needed};
pub(crate) use pairs::both;
pub use pairs::{Agreement, texts, words};
