//! The shape of a model, which its quantised copy keeps beside the weights.

use serde::{Deserialize, Serialize};

/// What running a model needs beside its weights and its tokenizer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Settings {
    pub(crate) layers: usize,
    pub(crate) heads: usize,
    /// The length of a token's vector.
    pub(crate) width: usize,
    /// What layer normalisation adds to the variance.
    pub(crate) epsilon: f32,
    /// The row of the table of positions that the first token takes.
    pub(crate) first_position: usize,
    /// The most tokens that it reads at once, with the marks of the start and the end.
    pub window: usize,
    pub(crate) lowercases: bool,
    /// The results of these are joined.
    pub(crate) poolings: Vec<Pooling>,
    /// The layers after the pooling, each with whether it ends in a hyperbolic tangent.
    pub(crate) projections: Vec<bool>,
    /// The length of a text's vector.
    pub dimensions: usize,
}

/// How the vectors of tokens become that of their text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pooling {
    Cls,
    Max,
    Mean,
}
