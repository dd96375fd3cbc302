//! The request for the scores of some inputs with others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effort::{Effort, all_pairs};
use super::{models::Service, request::Request};
use crate::{Choice, Progress, Result};

/// So many cells count as a pair, since each input is prepared only once.
const CELLS_PER_ITEM: usize = 10;

/// What the inputs of a matrix are.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Words or phrases.
    #[default]
    Word,
    /// Short texts.
    Text,
}

/// Score each of `rows` with each of `columns`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatrixRequest {
    /// Whether the inputs are words or texts.
    #[serde(default)]
    pub kind: Kind,
    /// The input of each row.
    pub rows: Vec<String>,
    /// The rows again, if they are left out.
    pub columns: Option<Vec<String>>,
    /// One of the methods for that kind.
    pub method: Option<String>,
}

/// Scores, row by row; `null` where the method knows nothing of a word.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Matrix {
    /// A list for each row.
    pub scores: Vec<Vec<Option<f64>>>,
}

impl MatrixRequest {
    fn columns(&self) -> &[String] {
        self.columns.as_ref().unwrap_or(&self.rows)
    }

    fn method<M: Choice + Default>(&self) -> Result<M> {
        self.method.as_deref().map_or(Ok(M::default()), M::from_name)
    }

    /// The number of rows and of columns.
    pub fn shape(&self) -> [usize; 2] {
        [self.rows.len(), self.columns().len()]
    }

    /// The scores in one list, with NaN for none.
    pub fn cells(&self, service: &Service, progress: &Progress) -> Result<Vec<f64>> {
        match self.kind {
            Kind::Word => service.word_scorer(self.method()?)?.matrix(&self.rows, self.columns(), progress),
            Kind::Text => service.text_scorer(self.method()?)?.matrix(&self.rows, self.columns(), progress),
        }
    }
}

impl Request for MatrixRequest {
    type Answer = Matrix;
    const NAME: &str = "matrix";

    fn items(&self) -> usize {
        let [rows, columns] = self.shape();
        (rows.saturating_mul(columns) / CELLS_PER_ITEM).max(rows).max(columns)
    }

    fn effort(&self, service: &Service) -> Effort {
        let sizes = all_pairs(&self.rows, self.columns());
        match self.kind {
            Kind::Word => Effort::of_word_pairs(self.method().unwrap_or_default(), false, sizes),
            Kind::Text => Effort::of_text_pairs(service, self.method().unwrap_or_default(), sizes),
        }
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Matrix> {
        let [rows, columns] = self.shape();
        let cells = self.cells(service, progress)?;
        let known = |&score: &f64| Some(score).filter(|score| !score.is_nan());
        let row = |row: usize| cells[row * columns..][..columns].iter().map(known).collect();
        Ok(Matrix { scores: (0..rows).map(row).collect() })
    }
}
