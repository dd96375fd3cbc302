use std::{borrow::Cow, sync::LazyLock};

use foldhash::HashSet;
use harper_brill::{Tagger, UPOS, brill_tagger};
use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

/// Which segmenter, stemmer and tagger a text needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub enum Language {
    /// Chinese, in either script.
    #[serde(rename = "zh")]
    Chinese,
    /// English.
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// The language for a code such as `zh`, `zh-Hant`, `yue` or `en`.
    pub fn from_code(code: &str) -> Option<Self> {
        match code.split(['-', '_']).next()? {
            "zh" | "yue" | "lzh" | "wuu" | "gan" => Some(Self::Chinese),
            "en" | "simple" => Some(Self::English),
            _ => None,
        }
    }

    /// The language of a text, if its start leaves no doubt. Each language quotes words of the other.
    pub fn of(text: impl Iterator<Item = char>) -> Option<Self> {
        let (mut han, mut latin, mut spaces) = (0, 0, 0);
        for c in text.take(2000) {
            han += usize::from(crate::is_han(c));
            latin += usize::from(c.is_ascii_alphabetic());
            spaces += usize::from(c == ' ');
        }
        if han >= 4 && 4 * han > latin {
            Some(Self::Chinese)
        } else {
            (spaces >= 3 && latin >= 15 && latin > 50 * han).then_some(Self::English)
        }
    }

    /// `zh` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Chinese => "zh",
            Self::English => "en",
        }
    }

    /// The form under which a folded word is counted: its stem in English, itself in Chinese.
    pub fn term(self, word: &str) -> Cow<'_, str> {
        match self {
            Self::Chinese => word.into(),
            Self::English => Stemmer::create(Algorithm::English).stem(word),
        }
    }

    /// Whether a folded word is everyday English, as "doctor" is and "cpu" is not.
    pub fn is_everyday_english(word: &str) -> bool {
        let is_latin = word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
        is_latin
            && brill_tagger()
                .tag_sentence(&[word.to_owned()])
                .iter()
                .any(|tag| tag.is_some_and(|tag| tag != UPOS::PROPN))
    }

    /// Whether a folded word is too common to say what a text is about.
    pub fn is_stop_word(self, word: &str) -> bool {
        static WORDS: LazyLock<HashSet<&str>> =
            LazyLock::new(|| include_str!("../data/stop-words.txt").split_whitespace().collect());
        WORDS.contains(word)
    }
}
