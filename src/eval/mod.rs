//! Compares methods with people's judgements.

mod classes;
mod clusters;
mod comparison;
mod keywords;
mod matching;
mod outputs;
mod own_vectors;
mod pairs;
mod per_pair;
mod report;

pub use classes::{ClassAgreement, classes};
pub use clusters::{ClusterAgreement, DEFAULT_SEEDS, clusters};
pub use comparison::{Compared, Comparison, PairSet, PairedTest, compare_texts, compare_words};
pub use keywords::{KeywordAgreement, keywords};
pub(crate) use keywords::{keyword_agreement, keywords_needed};
pub use matching::{MatchAgreement, matching};
pub use outputs::Outputs;
pub use pairs::{Agreement, texts, words};
pub(crate) use pairs::{accuracy, both, labels};
