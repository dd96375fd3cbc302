//! Keywords of documents and clusters of collections, fed by an index.
//!
//! Both start from the `analysis` of a document, which counts the terms of the index's one reading of it.

mod analysis;
mod clusters;
mod duplicates;
mod keywords;
mod stop_words;
mod textrank;

pub use clusters::{Cluster, ClusterMethod, ClusterOptions, Clustering, MAX_CLUSTERS, Member, WordVectors, cluster};
pub use duplicates::{DEFAULT_DUPLICATE_SCORE, Grouped, dedup};
pub use keywords::{
    Edges, Graph, Keyword, KeywordMethod, KeywordModel, KeywordOptions, KeywordTraining, Keywords, Learner,
    comparable_phrase, keywords, keywords_of,
};
pub use stop_words::StopWords;
