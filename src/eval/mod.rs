//! Compares methods with people's judgements.

mod classes;
mod clusters;
mod keywords;
mod matching;
mod pairs;

pub use classes::{ClassAgreement, classes};
pub use clusters::{ClusterAgreement, DEFAULT_SEEDS, clusters};
pub use keywords::{KeywordAgreement, keywords};
pub(crate) use keywords::{keyword_agreement, keywords_needed};
pub use matching::{MatchAgreement, matching};
pub use pairs::{Agreement, texts, words};
pub(crate) use pairs::{accuracy, both, labels};
