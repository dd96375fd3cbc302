//! The fitted parts of the keyword methods.

use std::sync::{Arc, LazyLock};

use query::{Model, ModelMethod};
use serde::{Deserialize, Serialize};
use text::Language;

use super::{blend::Ranker, boosted::Classifier, kl::Kl, method::KeywordMethod};

/// A model for `kl` and, if it was fitted to keywords, for `boosted` or `blend`. Clones are cheap.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Parts", into = "Parts")]
pub struct KeywordModel(Arc<Parts>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Parts {
    pub language: Language,
    pub kl: Kl,
    pub boosted: Option<Classifier>,
    pub blend: Option<Ranker>,
    /// A method that it leaves to the shipped model, since that did better on the user's documents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_to_default: Option<KeywordMethod>,
}

impl From<Parts> for KeywordModel {
    fn from(parts: Parts) -> Self {
        Self(Arc::new(parts))
    }
}

impl From<KeywordModel> for Parts {
    fn from(KeywordModel(parts): KeywordModel) -> Self {
        Arc::unwrap_or_clone(parts)
    }
}

impl Model for KeywordModel {
    const KIND: &str = "keywords";

    fn language(&self) -> Option<Language> {
        Some(self.0.language)
    }
}

impl ModelMethod for KeywordMethod {
    type Model = KeywordModel;

    fn of_model(model: &KeywordModel) -> Self {
        [Self::Blend, Self::Boosted].into_iter().find(|method| method.takes(model)).unwrap_or(Self::Kl)
    }

    fn takes(self, KeywordModel(parts): &KeywordModel) -> bool {
        let is_fitted = match self {
            Self::Kl => true,
            Self::Blend => parts.blend.is_some(),
            Self::Boosted => parts.boosted.is_some(),
            Self::Tfidf | Self::Textrank | Self::TextrankSpan => false,
        };
        is_fitted || parts.left_to_default == Some(self)
    }
}

impl KeywordModel {
    /// The model that ships with wikirel for a language.
    pub fn shipped(language: Language) -> &'static Self {
        fn load(json: &[u8]) -> KeywordModel {
            KeywordModel::from_json(json).expect("the shipped model is valid")
        }
        static CHINESE: LazyLock<KeywordModel> = LazyLock::new(|| load(include_bytes!("../../data/keywords-zh.json")));
        static ENGLISH: LazyLock<KeywordModel> = LazyLock::new(|| load(include_bytes!("../../data/keywords-en.json")));
        if language == Language::Chinese { &CHINESE } else { &ENGLISH }
    }

    /// The same weights for `kl`, with `method` answering exactly as it does without a model.
    pub fn leaving_to_default(self, method: KeywordMethod) -> Self {
        Parts { boosted: None, blend: None, left_to_default: Some(method), ..self.into() }.into()
    }

    pub(super) fn parts(&self) -> &Parts {
        &self.0
    }
}
