//! Every query as a request that can be read from JSON, with an answer that can be written as JSON.
//! The HTTP server and the Python package are both made of these.

mod documents;
mod effort;
mod pairs;
mod searches;

use std::path::Path;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Error, Index, KeywordModel, Model, Progress, Result, TextMethod, TextModel, TextScorer, WordMethod, WordModel,
    WordScorer,
};
pub use documents::*;
pub use effort::Effort;
pub use pairs::*;
pub use searches::*;

/// An index, with any trained models that take the place of the shipped ones.
pub struct Service {
    /// The index.
    pub index: Index,
    word_model: Option<WordModel>,
    text_model: Option<TextModel>,
    keyword_model: Option<KeywordModel>,
}

/// Something to ask a [`Service`].
pub trait Request: DeserializeOwned + JsonSchema + Send + 'static {
    /// What it gets back.
    type Answer: Serialize + JsonSchema + Send + 'static;

    /// How many pairs, texts or results it asks for; 1 for a single quick look-up.
    fn items(&self) -> usize;

    /// Whether requests of this type can carry a file.
    const TAKES_FILES: bool = false;

    /// How much work it is.
    fn effort(&self, service: &Service) -> Effort;

    /// Whether it carries a file that [`Self::unpack`] has yet to read.
    fn holds_file(&self) -> bool {
        false
    }

    /// Reads any file that it holds, so that [`Self::items`] can count it. Reading ends just past `most` items.
    fn unpack(&mut self, _most: usize) -> Result<()> {
        Ok(())
    }

    /// Does the work.
    fn answer(self, service: &Service, progress: &Progress) -> Result<Self::Answer>;
}

impl Service {
    /// Serves `index` with the models in these files, at most one of each kind.
    pub fn new(index: Index, models: &[impl AsRef<Path>]) -> Result<Self> {
        fn set<M: Model>(slot: &mut Option<M>, path: &Path, index: &Index) -> Result<()> {
            let model = M::load(path)?;
            model.check_language(index)?;
            slot.replace(model)
                .map_or(Ok(()), |_| Err(Error::content(path, format!("this is a second model for {}", M::KIND))))
        }
        let mut service = Self { index, word_model: None, text_model: None, keyword_model: None };
        for path in models.iter().map(AsRef::as_ref) {
            match query::model_kind(path)?.as_str() {
                WordModel::KIND => set(&mut service.word_model, path, &service.index)?,
                TextModel::KIND => set(&mut service.text_model, path, &service.index)?,
                _ => set(&mut service.keyword_model, path, &service.index)?,
            }
        }
        Ok(service)
    }

    /// A scorer for words, with the trained model if the method takes one.
    pub fn word_scorer(&self, method: WordMethod) -> Result<WordScorer<'_>> {
        self.word_model
            .iter()
            .filter(|_| method == WordMethod::Blend)
            .try_fold(self.index.word_scorer(method)?, WordScorer::with_model)
    }

    /// A scorer for texts, with the trained model if the method takes one.
    pub fn text_scorer(&self, method: TextMethod) -> Result<TextScorer<'_>> {
        self.text_model
            .iter()
            .filter(|_| method == TextMethod::Blend)
            .try_fold(self.index.text_scorer(method), TextScorer::with_model)
    }
}

/// A result for each input, in order.
#[derive(Serialize, JsonSchema)]
pub struct Results<T> {
    /// The results.
    pub results: Vec<T>,
}

/// `work` for each input, in parallel, until `progress` says to stop.
fn each<T: Sync, U: Send>(
    inputs: &[T],
    progress: &Progress,
    work: impl Fn(&T) -> Result<U> + Sync,
) -> Result<Results<U>> {
    use rayon::prelude::*;
    let stage = progress.stage("Answering", inputs.len())?;
    inputs
        .par_iter()
        .map(|input| stage.advance(1).and_then(|()| work(input)))
        .collect::<Result<_>>()
        .map(|results| Results { results })
}

fn ten() -> usize {
    10
}
