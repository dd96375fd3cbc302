//! Why two words score as they do.

use std::collections::BTreeMap;

use base::Result;
use serde::Serialize;
use store::Store;

use super::{ambiguity::Ambiguity, category, esa, links, profile::Profile};
use crate::{reading::Lexicon, scores::tidy};

/// How many shared links and concepts are shown.
const MOST_LINKS: usize = 12;

/// The evidence for a word score.
#[derive(Clone, Debug, Default, Serialize, schemars::JsonSchema)]
pub struct WordEvidence {
    /// The article that each word was taken to mean.
    pub senses: [Option<String>; 2],
    /// The articles that each word may mean, the likeliest first, and 30 at most.
    pub possible_senses: [Vec<String>; 2],
    /// Whether each word leads to a disambiguation page.
    pub disambiguation: [bool; 2],
    /// The article that both words are full names of, if that is why they score 1.
    pub synonyms_of: Option<String>,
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
    pub(super) fn new(store: &Store, senses: [Option<u32>; 2], a: &Profile, b: &Profile) -> Result<Self> {
        let mut evidence = Self::default();
        for (title, sense) in evidence.senses.iter_mut().zip(senses) {
            *title = sense.map(|article| store.title(article)).transpose()?;
        }
        evidence.synonyms_of = a.shared_synonym(b).map(|article| store.title(article)).transpose()?;
        let mut concepts = vec![];
        esa::contributions(&a.concepts, &b.concepts, |article, weight| concepts.push((article, weight.into())));
        evidence.shared_concepts = heaviest(store, concepts)?;
        if let [Some(a), Some(b)] = senses
            && a != b
        {
            evidence.join_articles(store, a, b)?;
        }
        Ok(evidence)
    }

    /// Adds what else the two words could have meant.
    pub(super) fn add_ambiguity(&mut self, lexicon: &Lexicon, words: [&str; 2]) -> Result<()> {
        for (side, word) in words.into_iter().enumerate() {
            let Ambiguity { senses, is_disambiguation } = Ambiguity::of(lexicon, word)?;
            self.possible_senses[side] = senses;
            self.disambiguation[side] = is_disambiguation;
        }
        Ok(())
    }

    fn join_articles(&mut self, store: &Store, a: u32, b: u32) -> Result<()> {
        if let Some(path) = category::path(store, a, b) {
            self.path = path.categories.iter().map(|&id| store.category_title(id)).collect::<Result<_>>()?;
            self.common_category = Some(store.category_title(path.top)?);
        }
        let mut targets = vec![];
        links::contributions(&store.graph, &[a], &[b], |_, target, weight| targets.push((target, weight)));
        self.shared_links = heaviest(store, targets)?;
        Ok(())
    }
}

fn heaviest(store: &Store, mut pages: Vec<(u32, f64)>) -> Result<Vec<SharedLink>> {
    pages.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let shown = |(page, weight)| Ok(SharedLink { title: store.title(page)?, weight: tidy(weight) });
    pages.into_iter().take(MOST_LINKS).map(shown).collect()
}
