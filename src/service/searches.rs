use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effort::all_pairs;
use super::{Effort, Request, Results, Service, each, ten};
use crate::{Info, Matches, Page, Progress, Related, Result, TextMethod, WordMethod};

/// List the words that are most related to a word.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RelatedRequest {
    word: String,
    #[serde(default = "ten")]
    top: usize,
    #[serde(default)]
    method: WordMethod,
}

impl Request for RelatedRequest {
    type Answer = Related;

    fn items(&self) -> usize {
        self.top.max(2)
    }

    fn effort(&self, _: &Service) -> Effort {
        if self.top <= 100 { Effort::Brief } else { Effort::Heavy }
    }

    fn answer(self, service: &Service, _: &Progress) -> Result<Related> {
        service.word_scorer(self.method)?.related(&self.word, self.top)
    }
}

/// Find each query's best candidates.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchRequest {
    queries: Vec<String>,
    candidates: Vec<String>,
    #[serde(default = "ten")]
    top: usize,
    #[serde(default)]
    method: TextMethod,
}

impl Request for MatchRequest {
    type Answer = Results<Matches>;

    fn items(&self) -> usize {
        let results = self.queries.len().saturating_mul(self.top.min(self.candidates.len()));
        results.max(self.queries.len()).max(self.candidates.len()).max(2)
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::of_text_pairs(self.method, all_pairs(&self.queries, &self.candidates))
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let scorer = service.text_scorer(self.method)?;
        let matcher = scorer.matcher(&self.candidates, progress)?;
        each(&self.queries, progress, |query| matcher.best(query, self.top))
    }
}

/// Show what the index holds for the page that a word reaches.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PageRequest {
    title: String,
}

impl Request for PageRequest {
    type Answer = Page;

    fn items(&self) -> usize {
        2
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Brief
    }

    fn answer(self, service: &Service, _: &Progress) -> Result<Page> {
        service.index.page(&self.title)
    }
}

/// Complete the start of a title.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompleteRequest {
    prefix: String,
    #[serde(default = "ten")]
    top: usize,
}

/// Titles, the most linked first.
#[derive(Serialize, JsonSchema)]
pub struct Completions {
    /// The titles.
    pub titles: Vec<String>,
}

impl Request for CompleteRequest {
    type Answer = Completions;

    fn items(&self) -> usize {
        self.top.max(2)
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Brief
    }

    fn answer(self, service: &Service, _: &Progress) -> Result<Completions> {
        service.index.complete(&self.prefix, self.top).map(|titles| Completions { titles })
    }
}

/// Describe the index.
#[derive(Deserialize, JsonSchema)]
pub struct InfoRequest {}

impl Request for InfoRequest {
    type Answer = Info;

    fn items(&self) -> usize {
        1
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Brief
    }

    fn answer(self, service: &Service, _: &Progress) -> Result<Info> {
        Ok(service.index.info().clone())
    }
}
