//! The request for each query's best candidates.

use schemars::JsonSchema;
use serde::Deserialize;

use super::effort::{Effort, all_pairs};
use super::models::Service;
use super::request::{Request, Results, default_top};
use crate::{DEFAULT_TOP, Matcher, Matches, Progress, Result, TextMethod};

/// Find each query's best candidates.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The texts to find matches for.
    pub queries: Vec<String>,
    /// The texts to choose from.
    pub candidates: Vec<String>,
    /// How many matches to give for each query.
    #[serde(default = "default_top")]
    pub top: usize,
    /// The method.
    #[serde(default)]
    pub method: TextMethod,
}

impl MatchRequest {
    /// With the default settings.
    pub fn new(queries: Vec<String>, candidates: Vec<String>) -> Self {
        Self { queries, candidates, top: DEFAULT_TOP, method: TextMethod::default() }
    }

    /// The candidates, ready for these queries and any later ones.
    pub fn matcher(&self, service: &Service, progress: &Progress) -> Result<Matcher> {
        service.text_scorer(self.method)?.matcher(&self.candidates, progress)
    }
}

impl Request for MatchRequest {
    type Answer = Results<Matches>;
    const NAME: &str = "match";

    fn items(&self) -> usize {
        let results = self.queries.len().saturating_mul(self.top.min(self.candidates.len()));
        results.max(self.queries.len()).max(self.candidates.len())
    }

    fn effort(&self, service: &Service) -> Effort {
        Effort::of_text_pairs(service, self.method, all_pairs(&self.queries, &self.candidates))
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        Ok(Results { results: self.matcher(service, progress)?.best_of_all(&self.queries, self.top, progress)? })
    }
}
