use serde::{Deserialize, Serialize};

use crate::Language;

/// The most characters that a document may have.
pub const MAX_DOCUMENT_CHARS: usize = 5_000_000;

/// How many characters of a document its summary shows.
const SUMMARY_CHARS: usize = 61;

/// A document. Only its text is needed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Document {
    /// What the results call it.
    #[serde(default)]
    pub id: serde_json::Value,
    /// Its title, or nothing.
    #[serde(default)]
    pub title: String,
    /// Its text.
    pub text: String,
    /// The keywords that people gave it, for training and evaluation.
    #[serde(default)]
    pub keywords: Vec<String>,
    /// The class that people put it in, for evaluation.
    #[serde(default)]
    pub label: Option<serde_json::Value>,
}

impl Document {
    /// An id as text, without the quotes of JSON.
    pub fn id_text(id: &serde_json::Value) -> String {
        id.as_str().map_or_else(|| id.to_string(), String::from)
    }

    /// Its id and its first words, on one line.
    pub fn summary(&self) -> String {
        let words = self.title.split_whitespace().chain(self.text.split_whitespace());
        let mut characters = words.flat_map(|word| word.chars().chain([' ']));
        let mut start: String = characters.by_ref().take(SUMMARY_CHARS).collect();
        if characters.next().is_some() {
            start.push('…');
        }
        format!("[{}] {}", Self::id_text(&self.id), start.trim_end())
    }

    /// Its language, if its start leaves no doubt.
    pub fn language(&self) -> Option<Language> {
        Language::of(self.title.chars().chain(self.text.chars()))
    }

    /// Documents of these texts, numbered from 0.
    pub fn numbered(texts: impl IntoIterator<Item = impl Into<String>>) -> Vec<Self> {
        let document = |(id, text): (usize, String)| Self { id: id.into(), text, ..Self::default() };
        texts.into_iter().map(Into::into).enumerate().map(document).collect()
    }
}
