//! Why two words score as they do.

use std::collections::BTreeMap;

use base::Result;
use serde::Serialize;

use super::{category, links};
use crate::Index;

const MOST_LINKS: usize = 12;

/// The evidence for a word score.
#[derive(Clone, Debug, Default, Serialize)]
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
}

/// A target that two articles link to.
#[derive(Clone, Debug, Serialize)]
pub struct SharedLink {
    /// Its title.
    pub title: String,
    /// Its share of the `links` score.
    pub weight: f64,
}

impl WordEvidence {
    /// What joins two articles.
    pub(super) fn between(index: &Index, senses: [Option<u32>; 2]) -> Result<Self> {
        let [a, b] = senses.map(|sense| sense.map(|article| index.title(article)).transpose());
        let mut evidence = Self { senses: [a?, b?], ..Self::default() };
        let ([Some(a), Some(b)], false) = (senses, senses[0] == senses[1]) else { return Ok(evidence) };
        if let Some((path, top)) = category::path(&index.store, a, b) {
            evidence.path = path.into_iter().map(|category| index.category_title(category)).collect::<Result<_>>()?;
            evidence.common_category = Some(evidence.path[top].clone());
        }
        let mut shared = vec![];
        links::contributions(&index.store.graph, &[a], &[b], |_, target, weight| {
            shared.push((target, crate::tidy(weight)))
        });
        shared.sort_by(|a, b| b.1.total_cmp(&a.1));
        let named = shared
            .into_iter()
            .take(MOST_LINKS)
            .map(|(target, weight)| Ok(SharedLink { title: index.title(target)?, weight }));
        evidence.shared_links = named.collect::<Result<_>>()?;
        Ok(evidence)
    }
}
