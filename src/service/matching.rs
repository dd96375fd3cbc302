//! The request for each query's best candidates.

use schemars::JsonSchema;
use serde::Deserialize;

use super::effort::Effort;
use super::models::Service;
use super::request::{Request, Results, default_top};
use crate::{DEFAULT_TOP, Entry, MatchOptions, Matcher, Matches, Progress, Result, TextMethod};

/// A text alone, or an entry with an id and fields.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a text, or an object with `text` or `texts` and perhaps `id` and `fields`")]
pub enum TextOrEntry {
    /// A text.
    Text(String),
    /// An entry.
    Entry(Entry),
}

impl From<TextOrEntry> for Entry {
    fn from(given: TextOrEntry) -> Self {
        match given {
            TextOrEntry::Text(text) => Self::new("", text),
            TextOrEntry::Entry(entry) => entry,
        }
    }
}

impl TextOrEntry {
    fn texts(&self) -> &[String] {
        match self {
            Self::Text(text) => std::slice::from_ref(text),
            Self::Entry(entry) => &entry.texts,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.texts().iter().map(String::len).sum()
    }

    /// How many phrasings there are in all.
    pub(super) fn count(all: &[Self]) -> usize {
        all.iter().map(|given| given.texts().len().max(1)).sum()
    }

    /// Entries of all of them.
    pub fn entries(all: &[Self]) -> Vec<Entry> {
        all.iter().cloned().map(Entry::from).collect()
    }
}

/// Find each query's best candidates.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The texts to find matches for.
    pub queries: Vec<TextOrEntry>,
    /// The texts to choose from.
    pub candidates: Vec<TextOrEntry>,
    /// How many matches to give for each query.
    #[serde(default = "default_top")]
    pub top: usize,
    /// The lowest score to give.
    #[serde(default)]
    pub min_score: f64,
    /// Whether to add the evidence.
    #[serde(default)]
    pub explain: bool,
    /// The method.
    #[serde(default)]
    pub method: TextMethod,
}

impl MatchRequest {
    /// With the default settings.
    pub fn new(queries: Vec<String>, candidates: Vec<String>) -> Self {
        let [queries, candidates] = [queries, candidates].map(|all| all.into_iter().map(TextOrEntry::Text).collect());
        Self { queries, candidates, top: DEFAULT_TOP, min_score: 0.0, explain: false, method: TextMethod::default() }
    }

    /// The candidates, ready for these queries and any later ones.
    pub fn matcher(&self, service: &Service, progress: &Progress) -> Result<Matcher> {
        service.text_scorer(self.method)?.entry_matcher(TextOrEntry::entries(&self.candidates), progress)
    }
}

impl Request for MatchRequest {
    type Answer = Results<Matches>;
    const NAME: &str = "match";

    fn items(&self) -> usize {
        let results = self.queries.len().saturating_mul(self.top.min(self.candidates.len()));
        results.max(self.queries.len()).max(TextOrEntry::count(&self.candidates))
    }

    fn effort(&self, service: &Service) -> Effort {
        let sizes = |query: &TextOrEntry| {
            let bytes = query.bytes();
            self.candidates.iter().map(move |candidate| (bytes, candidate.bytes()))
        };
        Effort::of_text_pairs(service, self.method, self.queries.iter().flat_map(sizes))
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let options = MatchOptions::new(self.top, self.min_score, self.explain);
        let queries = TextOrEntry::entries(&self.queries);
        Ok(Results { results: self.matcher(service, progress)?.best_for_entries(&queries, options, progress)? })
    }
}
