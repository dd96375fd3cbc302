//! Why two words score as they do.

use std::collections::BTreeMap;

use base::Result;
use serde::Serialize;

use super::{category, esa, links, profile::Profile};
use crate::Index;

const MOST_LINKS: usize = 12;

/// The evidence for a word score.
#[derive(Clone, Debug, Default, Serialize, schemars::JsonSchema)]
pub struct WordEvidence {
    /// The article that each word was taken to mean.
    pub senses: [Option<String>; 2],
    /// The score of each signal that went into the result.
    pub signals: BTreeMap<&'static str, f64>,
    /// The categories on a shortest way from the first article to the second.
    pub path: Vec<String>,
    /// The one among them that lies above both.
    pub common_category: Option<String>,
    /// The heaviest targets that both articles link to.
    pub shared_links: Vec<SharedLink>,
    /// The articles that are most about both words.
    pub shared_concepts: Vec<SharedLink>,
}

/// A page that joins two words.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct SharedLink {
    /// Its title.
    pub title: String,
    /// Its share of the `links` or the `esa` score.
    pub weight: f64,
}

impl WordEvidence {
    /// What joins two words, and the articles that they were taken to mean.
    pub(super) fn new(index: &Index, senses: [Option<u32>; 2], words: [&Profile; 2]) -> Result<Self> {
        let [a, b] = senses.map(|sense| sense.map(|article| index.title(article)).transpose());
        let (mut evidence, mut concepts, mut targets) = (Self { senses: [a?, b?], ..Self::default() }, vec![], vec![]);
        esa::contributions(&words[0].concepts, &words[1].concepts, |article, weight| {
            concepts.push((article, weight.into()))
        });
        if let ([Some(a), Some(b)], false) = (senses, senses[0] == senses[1]) {
            if let Some((path, top)) = category::path(&index.store, a, b) {
                evidence.path =
                    path.into_iter().map(|category| index.category_title(category)).collect::<Result<_>>()?;
                evidence.common_category = Some(evidence.path[top].clone());
            }
            links::contributions(&index.store.graph, &[a], &[b], |_, target, weight| targets.push((target, weight)));
        }
        Ok(Self { shared_links: heaviest(index, targets)?, shared_concepts: heaviest(index, concepts)?, ..evidence })
    }
}

fn heaviest(index: &Index, mut pages: Vec<(u32, f64)>) -> Result<Vec<SharedLink>> {
    pages.sort_by(|a, b| b.1.total_cmp(&a.1));
    pages
        .into_iter()
        .take(MOST_LINKS)
        .map(|(page, weight)| Ok(SharedLink { title: index.title(page)?, weight: crate::tidy(weight) }))
        .collect()
}
