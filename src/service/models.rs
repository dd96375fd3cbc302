//! The one place that decides which model answers.

use std::{any::Any, path::Path, sync::Arc};

use super::collections::Collections;
use crate::{Error, Index, KeywordModel, Model, ModelMethod, Result};
use crate::{TextMethod, TextModel, TextScorer, WordMethod, WordModel, WordScorer};

/// An index, with any trained models that take the place of the shipped ones. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Service {
    /// The index.
    pub index: Index,
    /// The collections that requests may name.
    pub collections: Option<Arc<Collections>>,
    /// At most one of each type of [`Model`].
    models: Vec<Arc<dyn Any + Send + Sync>>,
}

impl From<Index> for Service {
    fn from(index: Index) -> Self {
        Self { index, collections: None, models: vec![] }
    }
}

impl Service {
    /// Serves `index` with the models in these files, at most one of each kind.
    pub fn new(index: Index, models: &[impl AsRef<Path>]) -> Result<Self> {
        let mut service = Self::from(index);
        for path in models.iter().map(AsRef::as_ref) {
            match store::models::kind(&store::models::read(path)?, path)?.as_str() {
                WordModel::KIND => service.load::<WordModel>(path)?,
                TextModel::KIND => service.load::<TextModel>(path)?,
                _ => service.load::<KeywordModel>(path)?,
            }
        }
        Ok(service)
    }

    /// Adds the model in a file, which must be of the kind `M`.
    pub fn load<M: Model>(&mut self, path: &Path) -> Result<()> {
        let model = M::load(path)?;
        model.check_index(&self.index)?;
        if self.model::<M>().is_some() {
            return Err(Error::content(path, format!("this is a second model for {}", M::KIND)));
        }
        self.models.push(Arc::new(model));
        Ok(())
    }

    fn model<M: Model>(&self) -> Option<&M> {
        self.models.iter().find_map(|model| model.downcast_ref())
    }

    /// The method that was asked for, or else that of the trained model, or else the default.
    pub fn method<M: ModelMethod>(&self, asked: Option<M>) -> M {
        asked.or_else(|| self.model().map(M::of_model)).unwrap_or_default()
    }

    /// The trained model, if `method` takes it. The other methods answer as they do without one.
    pub fn model_for<M: ModelMethod>(&self, method: M) -> Option<&M::Model> {
        self.model().filter(|model| method.takes(model))
    }

    /// Fails if there is a trained model for the job of `method` that it would not use.
    pub fn check_uses_model<M: ModelMethod>(&self, method: M) -> Result<()> {
        self.model().map_or(Ok(()), |model| method.check_model(model, &self.index))
    }

    /// A scorer for words, with the trained model if the method takes it.
    pub fn word_scorer(&self, method: WordMethod) -> Result<WordScorer> {
        let scorer = self.index.word_scorer(method)?;
        match self.model_for(method) {
            Some(model) => scorer.with_model(model),
            None => Ok(scorer),
        }
    }

    /// Whether `method` runs the index's encoder.
    pub fn runs_encoder(&self, method: TextMethod) -> bool {
        self.text_scorer(method).is_ok_and(|scorer| scorer.runs_encoder())
    }

    /// A scorer for texts, with the trained model if the method takes it.
    pub fn text_scorer(&self, method: TextMethod) -> Result<TextScorer> {
        let scorer = self.index.text_scorer(method);
        match self.model_for(method) {
            Some(model) => scorer.with_model(model),
            None => Ok(scorer),
        }
    }
}
