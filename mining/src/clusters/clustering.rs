//! From rows in groups to the clusters that a user sees.

use std::cmp::Reverse;

use base::Result;
use query::Index;
use rayon::prelude::*;
use serde::Serialize;
use text::Document;

use super::{describe, groups::Groups, map, topics};
use crate::space::bags::Bags;

/// How many typical documents each cluster names.
const TYPICAL: usize = 3;
/// Positions are rounded to three decimals.
const ROUNDING: f32 = 1e3;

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
    /// A topic or a category that covers it, and a few keywords.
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

impl Clustering {
    pub(super) fn new(
        index: &Index,
        documents: &[Document],
        bags: &Bags,
        pooled: &[Vec<f32>],
        groups: &Groups,
    ) -> Result<Self> {
        let mut clusters = vec![vec![]; groups.k];
        for (row, &group) in groups.of_rows.iter().enumerate() {
            clusters[group].push(row);
        }
        clusters.retain(|rows| !rows.is_empty());
        clusters.sort_by_key(|rows| (Reverse(rows.len()), rows[0]));

        let positions = map::positions(groups);
        let unplaced = |document: &Document| Member { id: document.id.clone(), cluster: None, position: None };
        let mut members: Vec<Member> = documents.iter().map(unplaced).collect();
        for (cluster, rows) in clusters.iter().enumerate() {
            for &row in rows {
                let member = &mut members[bags.places[row]];
                member.cluster = Some(cluster);
                member.position = Some(positions[bags.firsts[row]].map(|axis| (axis * ROUNDING).round() / ROUNDING));
            }
        }

        let topics = topics::of_clusters(index, pooled, &clusters)?;
        let shortness = bags.shortness();
        let describe = |(cluster, rows): (usize, &Vec<usize>)| {
            let keywords = describe::keywords(bags, pooled, shortness, rows);
            let label = describe::label(index, topics[cluster], &keywords)?;
            Ok(Cluster { cluster, label, size: rows.len(), keywords, typical: typical(bags, groups, rows) })
        };
        Ok(Self { clusters: clusters.par_iter().enumerate().map(describe).collect::<Result<_>>()?, documents: members })
    }
}

/// The places in the input of the most typical of `rows`, without copies.
fn typical(bags: &Bags, groups: &Groups, rows: &[usize]) -> Vec<usize> {
    let mut distinct: Vec<usize> = rows.iter().copied().filter(|&row| bags.firsts[row] == row).collect();
    distinct.sort_by(|&a, &b| groups.typicality(b).total_cmp(&groups.typicality(a)));
    distinct.into_iter().take(TYPICAL).map(|row| bags.places[row]).collect()
}
