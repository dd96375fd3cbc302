//! Groups of documents about the same thing.
//!
//! The documents become bags of words and pooled vectors. A method (`blend`, or one of the `paper`) puts them in `groups`,
//! and `clustering` gives each group its description and each document its place on a `map`.

mod blend;
mod clustering;
mod describe;
mod groups;
mod map;
mod options;
mod paper;
mod topics;

use base::{Error, Result};
use query::{Index, reading::Lexicon};
use text::Document;

use crate::space::bags::{Bags, Ranks};
use crate::space::pooled_vectors;
pub use clustering::{Cluster, Clustering, Member};
use groups::Groups;
pub use options::{ClusterMethod, ClusterOptions, MAX_CLUSTERS, WordVectors};

/// Groups `documents`.
pub fn cluster(index: &Index, documents: &[Document], options: &ClusterOptions) -> Result<Clustering> {
    let least_clusters = options.k.unwrap_or(1);
    if !(1..=MAX_CLUSTERS).contains(&least_clusters) {
        return Err(Error::OutOfRange { what: "the number of clusters", least: 1, most: MAX_CLUSTERS });
    }
    let ranks = match options.method {
        ClusterMethod::TwoStage => Ranks::WithSpan,
        ClusterMethod::Textrank => Ranks::Plain,
        _ => Ranks::None,
    };
    let bags = Bags::new(index, documents, ranks, &options.stop_words, &options.progress)?;
    if bags.distinct() < least_clusters {
        return Err(Error::TooFewDocuments { clusters: least_clusters, documents: bags.distinct() });
    }
    let pooled = pooled_vectors(Lexicon::of(index).dimensions(), &bags);
    let mut groups = by_method(index, &bags, &pooled, options)?;
    // Copies of one text have no order among themselves, so they must go together.
    for (row, &first) in bags.firsts.iter().enumerate() {
        groups.of_rows[row] = groups.of_rows[first];
    }
    index.check()?;
    Clustering::new(index, documents, &bags, &pooled, &groups)
}

fn by_method(index: &Index, bags: &Bags, pooled: &[Vec<f32>], options: &ClusterOptions) -> Result<Groups> {
    // Only `blend` can choose the number of clusters, so the other methods ask it.
    let k = || match options.k {
        Some(k) => Ok(k),
        None => blend::groups(bags, pooled, options).map(|groups| groups.k),
    };
    let seed = options.seed;
    Ok(match options.method {
        ClusterMethod::Blend => blend::groups(bags, pooled, options)?,
        ClusterMethod::Tfidf => Groups::by_kmeans(&bags.matrix(|found| bags.tfidf(found)), k()?, seed),
        ClusterMethod::Textrank => Groups::by_kmeans(&bags.matrix(|found| found.rank), k()?, seed),
        ClusterMethod::TwoStage => Groups::by_kmeans(&paper::by_word_groups(index, bags, options)?, k()?, seed),
        ClusterMethod::Lda => Groups::by_kmeans(&paper::by_topics(bags, options)?, k()?, seed),
    })
}
