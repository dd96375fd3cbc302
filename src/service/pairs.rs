//! The requests for the scores of pairs.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::request::{Request, Results};
use super::{effort::Effort, models::Service};
use crate::{Error, Progress, Result, TextMethod, TextScore, WordMethod, WordScore};

/// Two texts up to this size each are scored in well under a millisecond.
const INSTANT_BYTES: usize = 600;
/// An explanation holds a matrix of all words, with about one cell for each 30 pairs of bytes. Thirty cells count as an item.
const BYTE_PAIRS_PER_ITEM: usize = 900;
/// By that measure, a word has about so many bytes.
const BYTES_PER_WORD: usize = 6;

/// Score one pair, given as `a` and `b`, or many, given as `pairs`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "{Method}Request", bound = "Method: JsonSchema + Default + Serialize")]
#[non_exhaustive]
pub struct PairRequest<Method: Default> {
    /// The first of one pair.
    pub a: Option<String>,
    /// The second.
    pub b: Option<String>,
    /// Many pairs.
    pub pairs: Option<Vec<(String, String)>>,
    /// The method.
    #[serde(default)]
    pub method: Method,
    /// Add the evidence for each score.
    #[serde(default)]
    pub explain: bool,
    /// For texts: how many of the first words of each the evidence holds; all, if it is left out.
    pub explain_words: Option<usize>,
}

/// The result for one pair, or those for many.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "OneOrMany{T}")]
pub enum OneOrMany<T> {
    /// For `a` and `b`.
    One(T),
    /// For `pairs`.
    Many(Results<T>),
}

impl<T> OneOrMany<T> {
    /// The results as a list.
    pub fn into_vec(self) -> Vec<T> {
        match self {
            Self::One(result) => vec![result],
            Self::Many(Results { results }) => results,
        }
    }
}

impl<Method: Default> PairRequest<Method> {
    /// For one pair, with the default settings.
    pub fn one(a: impl Into<String>, b: impl Into<String>) -> Self {
        Self { a: Some(a.into()), b: Some(b.into()), ..Self::default() }
    }

    /// For many pairs, with the default settings.
    pub fn many(pairs: Vec<(String, String)>) -> Self {
        Self { pairs: Some(pairs), ..Self::default() }
    }

    /// The bytes of the two texts of each pair.
    fn sizes(&self) -> impl Iterator<Item = (usize, usize)> {
        let many = self.pairs.iter().flatten().map(|(a, b)| (a, b));
        many.chain(self.a.iter().zip(&self.b)).map(|(a, b)| (a.len(), b.len()))
    }

    /// One pair starts no threads, and a short one needs no place in a queue if its method `is_quick`.
    fn lessened(&self, effort: Effort, is_quick: bool) -> Effort {
        let is_short = self.sizes().all(|(a, b)| a.max(b) <= INSTANT_BYTES);
        match effort {
            Effort::Light if self.pairs.is_none() && is_short && is_quick => Effort::Instant,
            Effort::Light if self.pairs.is_none() => Effort::Brief,
            _ => effort,
        }
    }

    fn answer_by<T>(&self, score: impl Fn(&[(&str, &str)]) -> Result<Vec<T>>) -> Result<OneOrMany<T>> {
        match (&self.a, &self.b, &self.pairs) {
            (Some(a), Some(b), None) => Ok(OneOrMany::One(score(&[(a, b)])?.remove(0))),
            (None, None, Some(pairs)) => {
                let pairs: Vec<(&str, &str)> = pairs.iter().map(|(a, b)| (a.as_str(), b.as_str())).collect();
                Ok(OneOrMany::Many(Results { results: score(&pairs)? }))
            }
            _ => Err(Error::EitherOr { first: "a and b", second: "pairs" }),
        }
    }
}

impl Request for PairRequest<WordMethod> {
    type Answer = OneOrMany<WordScore>;
    const NAME: &str = "word";
    const IS_PLAIN: bool = true;

    fn items(&self) -> usize {
        self.sizes().count()
    }

    fn effort(&self, _: &Service) -> Effort {
        self.lessened(Effort::of_word_pairs(self.method, self.explain, self.sizes()), true)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let scorer = service.word_scorer(self.method)?;
        self.answer_by(|pairs| scorer.results(pairs, self.explain, progress))
    }
}

impl Request for PairRequest<TextMethod> {
    type Answer = OneOrMany<TextScore>;
    const NAME: &str = "text";
    const IS_PLAIN: bool = true;

    fn items(&self) -> usize {
        let most_bytes = self.explain_words.unwrap_or(usize::MAX).saturating_mul(BYTES_PER_WORD);
        let matrix_items = |(a, b): (usize, usize)| a.min(most_bytes) * b.min(most_bytes) / BYTE_PAIRS_PER_ITEM;
        let explained = if self.explain { self.sizes().map(matrix_items).sum() } else { 0 };
        self.sizes().count().max(explained)
    }

    fn effort(&self, service: &Service) -> Effort {
        self.lessened(
            Effort::of_text_pairs(service, self.method, self.sizes()),
            self.method.is_mix() && !service.runs_encoder(self.method),
        )
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let scorer = service.text_scorer(self.method)?.explaining_first_words(self.explain_words.unwrap_or(usize::MAX));
        self.answer_by(|pairs| scorer.results(pairs, self.explain, progress))
    }
}
