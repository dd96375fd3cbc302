//! What a user chooses of clusters.

use base::Progress;

use crate::StopWords;

/// The most clusters that can be asked for.
pub const MAX_CLUSTERS: usize = 1000;

base::choices! {
    /// A way to cluster. `docs/methods.md` has the definitions.
    pub enum ClusterMethod {
        /// k-means over words, then over documents as weights of those groups of words.
        TwoStage,
        /// k-means over TF-IDF.
        Tfidf,
        /// k-means over TextRank.
        Textrank,
        /// k-means over the shares of LDA's topics. Slow.
        Lda,
        /// The collection's own statistics joined with the index's vectors.
        #[default]
        Blend,
    }
}

base::choices! {
    /// Where `two-stage` gets its word vectors.
    pub enum WordVectors {
        /// It learns them from the documents.
        #[default]
        Collection,
        /// It takes the index's.
        Index,
    }
}

/// How to cluster.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ClusterOptions {
    /// The method.
    pub method: ClusterMethod,
    /// How many clusters. Without it, as many as `blend` finds.
    pub k: Option<usize>,
    /// The same seed gives the same clusters, whatever the order of the documents.
    pub seed: u64,
    /// For `two-stage`.
    pub word_vectors: WordVectors,
    /// The user's stop words.
    pub stop_words: StopWords,
    /// Where the steps are reported.
    pub progress: Progress,
}
