use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effort::all_pairs;
use super::{Effort, Request, Results, Service, each};
use crate::{Error, Progress, Result, TextMethod, TextScore, VariantArray, WordMethod, WordScore};

/// Texts up to this size are scored in well under a millisecond.
const QUICK_BYTES: usize = 600;

/// Score one pair, given as `a` and `b`, or many, given as `pairs`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "{Method}Request", bound = "Method: JsonSchema + Default + Serialize")]
pub struct PairRequest<Method: Default> {
    a: Option<String>,
    b: Option<String>,
    pairs: Option<Vec<(String, String)>>,
    #[serde(default)]
    method: Method,
    /// Add the evidence for each score.
    #[serde(default)]
    explain: bool,
}

/// The result for one pair, or those for many.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "OneOrMany{T}")]
pub enum OneOrMany<T> {
    /// For `a` and `b`.
    One(T),
    /// For `pairs`.
    Many(Results<T>),
}

impl<Method: Default> PairRequest<Method> {
    fn size(&self) -> usize {
        let is_long = self.a.iter().chain(&self.b).any(|text| text.len() > QUICK_BYTES);
        self.pairs.as_ref().map_or(1 + usize::from(is_long), |pairs| pairs.len().max(2))
    }

    fn sizes(&self) -> impl Iterator<Item = (usize, usize)> {
        let many = self.pairs.iter().flatten().map(|(a, b)| (a, b));
        many.chain(self.a.iter().zip(&self.b)).map(|(a, b)| (a.len(), b.len()))
    }

    fn threaded(&self, effort: Effort) -> Effort {
        if self.pairs.is_none() { effort.on_one_thread() } else { effort }
    }

    fn score<T: Send>(
        &self,
        progress: &Progress,
        score: impl Fn(&str, &str) -> Result<T> + Sync,
    ) -> Result<OneOrMany<T>> {
        match (&self.a, &self.b, &self.pairs) {
            (Some(a), Some(b), None) => score(a, b).map(OneOrMany::One),
            (None, None, Some(pairs)) => each(pairs, progress, |(a, b)| score(a, b)).map(OneOrMany::Many),
            _ => Err(Error::Invalid("give either a and b, or pairs".into())),
        }
    }
}

impl Request for PairRequest<WordMethod> {
    type Answer = OneOrMany<WordScore>;

    fn items(&self) -> usize {
        self.size()
    }

    fn effort(&self, _: &Service) -> Effort {
        self.threaded(Effort::of_word_pairs(self.method, self.explain, self.sizes()))
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let scorer = service.word_scorer(self.method)?;
        self.score(progress, |a, b| if self.explain { scorer.explain(a, b) } else { Ok(scorer.score(a, b)) })
    }
}

impl Request for PairRequest<TextMethod> {
    type Answer = OneOrMany<TextScore>;

    fn items(&self) -> usize {
        // An explanation holds a matrix of all words, about one cell for each 30 pairs of bytes. Thirty cells count as an item.
        let texts = self.pairs.iter().flatten().map(|(a, b)| (a, b)).chain(self.a.iter().zip(&self.b));
        let explained = if self.explain { texts.map(|(a, b)| a.len() * b.len() / 900).sum() } else { 0 };
        self.size().max(explained).max(1 + usize::from(self.method != TextMethod::Blend))
    }

    fn effort(&self, _: &Service) -> Effort {
        self.threaded(Effort::of_text_pairs(self.method, self.sizes()))
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let scorer = service.text_scorer(self.method)?;
        self.score(progress, |a, b| if self.explain { scorer.explain(a, b) } else { scorer.score(a, b) })
    }
}

/// What the inputs of a matrix are.
#[derive(Clone, Copy, Default, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Words or phrases.
    #[default]
    Word,
    /// Short texts.
    Text,
}

/// Score each of `rows` with each of `columns`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MatrixRequest {
    #[serde(default)]
    kind: Kind,
    rows: Vec<String>,
    /// The rows again, if they are left out.
    columns: Option<Vec<String>>,
    /// One of the methods for that kind.
    method: Option<String>,
}

/// Scores, row by row; `null` where the method knows nothing of a word.
#[derive(Serialize, JsonSchema)]
pub struct Matrix {
    /// A list for each row.
    pub scores: Vec<Vec<Option<f64>>>,
}

impl MatrixRequest {
    /// The number of rows and of columns.
    pub fn shape(&self) -> [usize; 2] {
        [self.rows.len(), self.columns.as_ref().unwrap_or(&self.rows).len()]
    }

    /// The scores in one list, with NaN for none.
    pub fn cells(&self, service: &Service, progress: &Progress) -> Result<Vec<f64>> {
        let (method, columns) =
            (self.method.as_deref().unwrap_or("blend"), self.columns.as_ref().unwrap_or(&self.rows));
        match self.kind {
            Kind::Word => service
                .word_scorer(crate::choice("method", method, WordMethod::VARIANTS)?)?
                .matrix(&self.rows, columns, progress),
            Kind::Text => service
                .text_scorer(crate::choice("method", method, TextMethod::VARIANTS)?)?
                .matrix(&self.rows, columns, progress),
        }
    }
}

impl Request for MatrixRequest {
    type Answer = Matrix;

    /// Ten cells count as a pair, since each input is prepared only once.
    fn items(&self) -> usize {
        let [rows, columns] = self.shape();
        (rows.saturating_mul(columns) / 10).max(rows).max(columns).max(2)
    }

    fn effort(&self, _: &Service) -> Effort {
        let sizes = all_pairs(&self.rows, self.columns.as_ref().unwrap_or(&self.rows));
        match (self.kind, self.method.as_deref()) {
            (Kind::Word, None | Some("blend")) => Effort::of_word_pairs(WordMethod::Blend, false, sizes),
            (Kind::Word, _) => Effort::of_word_pairs(WordMethod::Structure, false, sizes),
            (Kind::Text, None | Some("blend")) => Effort::of_text_pairs(TextMethod::Blend, sizes),
            (Kind::Text, _) => Effort::of_text_pairs(TextMethod::Structure, sizes),
        }
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Matrix> {
        let ([rows, columns], mut cells) = (
            self.shape(),
            self.cells(service, progress)?.into_iter().map(|score| Some(score).filter(|score| !score.is_nan())),
        );
        Ok(Matrix { scores: (0..rows).map(|_| cells.by_ref().take(columns).collect()).collect() })
    }
}
