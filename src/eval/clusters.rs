//! Compares clusters with people's classes.

use std::{collections::BTreeSet, time::Instant};

use learn::metrics::{cluster_f, mean, normalised_mutual_information};
use rayon::prelude::*;
use serde::Serialize;

use crate::{ClusterMethod, ClusterOptions, Document, Error, Index, Progress, Result};

/// So many seeds are run, unless the caller asks for another number.
pub const DEFAULT_SEEDS: u64 = 10;

/// How well clusters agree with people's classes, as the mean over several seeds.
#[derive(Clone, Debug, Serialize)]
pub struct ClusterAgreement {
    /// How many documents there are.
    pub documents: usize,
    /// The share of them that got a cluster.
    pub coverage: f64,
    /// How many seeds were run.
    pub seeds: u64,
    /// Each class's best F-measure over the clusters, weighted by the class's size.
    pub f_measure: f64,
    /// Normalised mutual information.
    pub nmi: f64,
    /// The time of one run, from text to clusters.
    pub seconds: f64,
}

/// The outcome of one seed.
struct Run {
    /// Of each document.
    clusters: Vec<Option<usize>>,
    seconds: f64,
}

/// Clusters labelled documents with so many `seeds` from `options.seed` on. Without `options.k`, k is the number of classes.
pub fn clusters(
    index: &Index,
    documents: &[Document],
    options: &ClusterOptions,
    seeds: u64,
) -> Result<ClusterAgreement> {
    let labels = labels(documents)?;
    let name = format!("Clustering by {}", options.method);
    let stage = options.progress.stage(&name, seeds as usize)?;
    let run = |offset: u64| {
        let mut seeded = options.clone();
        seeded.k = options.k.or(Some(BTreeSet::from_iter(&labels).len()));
        seeded.seed = options.seed.wrapping_add(offset);
        seeded.progress = Progress::default();
        let started = Instant::now();
        let found = crate::cluster(index, documents, &seeded)?;
        let seconds = started.elapsed().as_secs_f64();
        stage.advance(1)?;
        Ok(Run { clusters: found.documents.iter().map(|member| member.cluster).collect(), seconds })
    };
    // A run of LDA uses one thread, so its seeds can share the cores without slowing each other.
    let runs: Vec<Run> = match options.method {
        ClusterMethod::Lda => (0..seeds).into_par_iter().map(run).collect::<Result<_>>()?,
        _ => (0..seeds).map(run).collect::<Result<_>>()?,
    };
    Ok(ClusterAgreement {
        documents: documents.len(),
        coverage: mean(runs.iter().flat_map(|run| &run.clusters).map(|cluster| f64::from(cluster.is_some()))),
        seeds,
        f_measure: mean(runs.iter().map(|run| cluster_f(&labels, &run.clusters))),
        nmi: mean(runs.iter().map(|run| normalised_mutual_information(&labels, &run.clusters))),
        seconds: mean(runs.iter().map(|run| run.seconds)),
    })
}

/// The class of each document, which all must have.
pub(super) fn labels(documents: &[Document]) -> Result<Vec<String>> {
    let label = |document: &Document| match &document.label {
        Some(label) => Ok(Document::id_text(label)),
        None => Err(Error::MissingField { id: document.id.to_string(), field: "label" }),
    };
    documents.iter().map(label).collect()
}
