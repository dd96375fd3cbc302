//! Keywords of documents, and clusters and classes of collections, fed by an index.
//!
//! All start from the `analysis` of a document, which counts the terms of the index's one reading of it.

mod analysis;
mod classes;
mod clusters;
mod duplicates;
mod keywords;
mod phrase;
mod space;
mod stop_words;
mod textrank;

pub use classes::{ClassOptions, Classified, Label, MAX_LABELS, classify};
pub use clusters::{Cluster, ClusterMethod, ClusterOptions, Clustering, MAX_CLUSTERS, Member, WordVectors, cluster};
pub use duplicates::{DEFAULT_DUPLICATE_SCORE, Grouped, dedup};
pub use keywords::{
    Edges, Graph, Keyword, KeywordMethod, KeywordModel, KeywordOptions, KeywordTraining, Keywords, Learner, Span,
    comparable_phrase, keywords, keywords_of,
};
pub use stop_words::StopWords;
