//! Groups of documents about the same thing.

mod bags;
mod blend;
mod describe;
mod paper;

use base::{Error, Progress, Result};
use learn::kmeans::{Points, centres, kmeans};
use query::Index;
use rayon::prelude::*;
use serde::Serialize;

use crate::{Document, StopWords};
use bags::Bags;

/// The most clusters that can be asked for.
pub const MAX_CLUSTERS: usize = 1000;
/// The best of this many runs of k-means is kept.
const RUNS: usize = 10;
const TYPICAL: usize = 3;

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
#[derive(Clone, Default)]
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

/// The clusters of a collection.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Clustering {
    /// Largest first.
    pub clusters: Vec<Cluster>,
    /// One for each document, in order.
    pub documents: Vec<Member>,
}

/// A group of documents.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Cluster {
    /// Its number, from 0.
    pub cluster: usize,
    /// A category and a few keywords.
    pub label: String,
    /// How many documents it has.
    pub size: usize,
    /// The words that set it apart, folded.
    pub keywords: Vec<String>,
    /// The places in the input of the documents nearest to its centre.
    pub typical: Vec<usize>,
}

/// Where a document belongs.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Member {
    /// The document's id.
    pub id: serde_json::Value,
    /// `None` for a document without a word.
    pub cluster: Option<usize>,
    /// Its place on a map of the collection, from 0 to 1 each way.
    pub position: Option<[f32; 2]>,
}

/// Each row's group, and its cosine with the centre of each group.
struct Groups(Vec<usize>, Vec<Vec<f32>>);

impl Groups {
    fn new(points: &impl Points, groups: Vec<usize>, k: usize) -> Self {
        let centres = centres(points, &groups, k);
        let cosines = (0..groups.len())
            .into_par_iter()
            .map(|row| centres.iter().map(|centre| points.dot(row, centre)).collect())
            .collect();
        Self(groups, cosines)
    }

    fn by_kmeans(points: &impl Points, k: usize, seed: u64) -> Self {
        Self::new(points, kmeans(points, k, RUNS, seed), k)
    }
}

/// Groups `documents`.
pub fn cluster(index: &Index, documents: &[Document], options: &ClusterOptions) -> Result<Clustering> {
    if options.k.is_some_and(|k| !(1..=MAX_CLUSTERS).contains(&k)) {
        return Err(Error::Invalid(format!("the number of clusters must be from 1 to {MAX_CLUSTERS}")));
    }
    let bags = Bags::new(index, documents, options)?;
    let distinct = bags.firsts.iter().enumerate().filter(|&(row, &first)| row == first).count();
    if distinct < options.k.unwrap_or(1) {
        let k = options.k.map_or("any".into(), |k| k.to_string());
        return Err(Error::Invalid(format!(
            "cannot make {k} clusters of {distinct} distinct document(s) with text: lower --k or add documents. A text file is one document, unless --lines is given"
        )));
    }
    let blended = || blend::groups(index, &bags, distinct, options);
    let k = || options.k.map_or_else(|| blended().map(|Groups(_, cosines)| cosines[0].len()), Ok);
    let Groups(mut groups, cosines) = match options.method {
        ClusterMethod::Blend => blended()?,
        ClusterMethod::Tfidf => Groups::by_kmeans(&bags.matrix(|found| bags.tfidf(found)), k()?, options.seed),
        ClusterMethod::Textrank => Groups::by_kmeans(&bags.matrix(|found| found.rank), k()?, options.seed),
        ClusterMethod::TwoStage => {
            Groups::by_kmeans(&paper::by_word_groups(index, &bags, options)?, k()?, options.seed)
        }
        ClusterMethod::Lda => Groups::by_kmeans(&paper::by_topics(&bags, options)?, k()?, options.seed),
    };
    // Copies of one text have no order among themselves, so they must go together.
    (0..groups.len()).for_each(|row| groups[row] = groups[bags.firsts[row]]);
    result(index, documents, &bags, Groups(groups, cosines))
}

fn result(index: &Index, documents: &[Document], bags: &Bags, Groups(groups, cosines): Groups) -> Result<Clustering> {
    let mut members = vec![vec![]; cosines[0].len()];
    groups.iter().enumerate().for_each(|(row, &group)| members[group].push(row));
    members.retain(|rows| !rows.is_empty());
    members.sort_by_key(|rows| (std::cmp::Reverse(rows.len()), rows[0]));

    index.check()?;
    let positions = describe::map(&cosines, &groups);
    let mut placed: Vec<Member> =
        documents.iter().map(|document| Member { id: document.id.clone(), cluster: None, position: None }).collect();
    for (cluster, row) in
        members.iter().enumerate().flat_map(|(cluster, rows)| rows.iter().map(move |&row| (cluster, row)))
    {
        let member = &mut placed[bags.places[row]];
        (member.cluster, member.position) =
            (Some(cluster), Some(positions[bags.firsts[row]].map(|axis| (axis * 1e3).round() / 1e3)));
    }
    let describe = |(cluster, rows): (usize, &Vec<usize>)| {
        let keywords = describe::keywords(bags, rows);
        let mut typical: Vec<usize> = rows.iter().copied().filter(|&row| bags.firsts[row] == row).collect();
        typical.sort_by(|&a, &b| cosines[b][groups[b]].total_cmp(&cosines[a][groups[a]]));
        let typical = typical.into_iter().take(TYPICAL).map(|row| bags.places[row]).collect();
        Ok(Cluster { cluster, label: describe::label(index, &keywords)?, size: rows.len(), keywords, typical })
    };
    Ok(Clustering { clusters: members.par_iter().enumerate().map(describe).collect::<Result<_>>()?, documents: placed })
}
