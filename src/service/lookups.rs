//! Requests about one word or title.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::request::{Request, default_top};
use super::{effort::Effort, models::Service};
use crate::{DEFAULT_TOP, Info, Progress, Related, Result, WordMethod};

/// A list of up to so many results is found within milliseconds.
const SHORT_LIST: usize = 100;

/// List the words that are most related to a word.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RelatedRequest {
    /// The word to start from.
    pub word: String,
    /// How many words to give.
    #[serde(default = "default_top")]
    pub top: usize,
    /// The method.
    #[serde(default)]
    pub method: WordMethod,
    /// Score every word of the vocabulary, and not only a shortlist.
    #[serde(default)]
    pub exact: bool,
}

impl RelatedRequest {
    /// With the default settings.
    pub fn new(word: impl Into<String>) -> Self {
        Self { word: word.into(), top: DEFAULT_TOP, method: WordMethod::default(), exact: false }
    }
}

impl Request for RelatedRequest {
    type Answer = Related;
    const NAME: &str = "related";
    const IS_PLAIN: bool = true;

    fn items(&self) -> usize {
        self.top
    }

    fn effort(&self, _: &Service) -> Effort {
        if self.top <= SHORT_LIST && !self.exact { Effort::Brief } else { Effort::Heavy }
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Related> {
        let scorer = service.word_scorer(self.method)?;
        if self.exact { scorer.related_exactly(&self.word, self.top) } else { scorer.related(&self.word, self.top) }
    }
}

/// Complete the start of a title.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CompleteRequest {
    /// The start, in any script or case.
    pub prefix: String,
    /// How many titles to give.
    #[serde(default = "default_top")]
    pub top: usize,
}

/// Titles, the most linked first.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Completions {
    /// The titles.
    pub titles: Vec<String>,
}

impl CompleteRequest {
    /// With the default settings.
    pub fn new(prefix: impl Into<String>) -> Self {
        Self { prefix: prefix.into(), top: DEFAULT_TOP }
    }
}

impl Request for CompleteRequest {
    type Answer = Completions;
    const NAME: &str = "complete";
    const IS_PLAIN: bool = true;

    fn items(&self) -> usize {
        self.top
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Brief
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Completions> {
        Ok(Completions { titles: service.index.complete(&self.prefix, self.top)? })
    }
}

/// Describe the index.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct InfoRequest {}

impl Request for InfoRequest {
    type Answer = Info;
    const NAME: &str = "info";
    const IS_PLAIN: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Instant
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Info> {
        Ok(service.index.info().clone())
    }
}
