//! What all fitted models share. Their files key every weight by name, so signals may be added and reordered.

use std::collections::BTreeMap;
use std::path::Path;

use ::text::Language;
use base::{Choice, Error, Result};
use serde::{Serialize, de::DeserializeOwned};

use crate::Index;

/// Something that training fits. Clones are cheap.
pub trait Model: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What it scores: `word`, `text` or `keywords`.
    const KIND: &str;

    /// The language of the index that it was trained with. The shipped weights for words and texts suit any.
    fn language(&self) -> Option<Language>;

    /// Fails if it was trained for another language than that of `index`.
    fn check_language(&self, index: &Index) -> Result<()> {
        match self.language() {
            Some(own) if own != index.language() => {
                Err(Error::WrongLanguage { model: own.code(), index: index.language().code() })
            }
            _ => Ok(()),
        }
    }

    /// Fails unless it can be used with `index`.
    fn check_index(&self, index: &Index) -> Result<()> {
        self.check_language(index)
    }

    /// The content of its file.
    fn to_json(&self) -> String {
        store::models::encode(Self::KIND, self)
    }

    /// Reads the content of a file, in any released format.
    fn from_json(json: &[u8]) -> Result<Self> {
        store::models::decode(Self::KIND, json, Path::new("the model"))
    }

    /// Reads the file at `path`.
    fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        store::models::decode(Self::KIND, &store::models::read(path)?, path)
    }
}

/// The methods of one job, of which some can use a trained model.
pub trait ModelMethod: Choice + Default {
    /// The kind of model that they use.
    type Model: Model;

    /// The method that `model` was trained for.
    fn of_model(_model: &Self::Model) -> Self {
        Self::default()
    }

    /// Whether this method can use `model`.
    fn takes(self, model: &Self::Model) -> bool {
        self == Self::of_model(model)
    }

    /// Fails unless this method can use `model` with `index`.
    fn check_model(self, model: &Self::Model, index: &Index) -> Result<()> {
        model.check_index(index)?;
        if self.takes(model) {
            return Ok(());
        }
        Err(Error::WrongMethod { model: Self::of_model(model).to_string(), asked: self.to_string() })
    }
}

/// Values that stand in the order of `names`, as a model's file keeps them.
pub fn by_name<'a, T>(
    names: impl Iterator<Item = &'a str>,
    values: impl IntoIterator<Item = T>,
) -> BTreeMap<String, T> {
    names.map(String::from).zip(values).collect()
}

/// The values of a model's file in the order of `names`. A name that the file lacks gets `absent`,
/// which is how a model outlives the arrival of new signals.
pub fn from_names<'a, T: Clone>(
    names: impl Iterator<Item = &'a str>,
    mut stored: BTreeMap<String, T>,
    absent: T,
) -> Result<Vec<T>, String> {
    let mut values = vec![];
    for name in names {
        values.push(stored.remove(name).unwrap_or_else(|| absent.clone()));
    }
    match stored.into_keys().next() {
        Some(unknown) => Err(format!("it weighs {unknown:?}, which only a later wikirel knows")),
        None => Ok(values),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_follow_their_names_and_a_new_signal_gets_none() {
        let stored = by_name(["a", "b"].into_iter(), [1.0, 2.0]);
        assert_eq!(from_names(["b", "new", "a"].into_iter(), stored.clone(), 0.0), Ok(vec![2.0, 0.0, 1.0]));
        assert!(from_names(["a"].into_iter(), stored, 0.0).unwrap_err().contains("\"b\""));
    }
}
