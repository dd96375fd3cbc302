use std::{borrow::Cow, sync::LazyLock};

use foldhash::HashSet;
use harper_brill::{Tagger, UPOS, brill_tagger};
use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

/// How many characters are read to tell the language of a text.
const SAMPLE_CHARS: usize = 2000;
/// A Chinese text has at least this many Chinese characters.
const CHINESE_MIN_HAN: usize = 4;
/// A Chinese text has fewer than this many Latin letters for each Chinese character.
const CHINESE_MAX_LATIN_PER_HAN: usize = 4;
/// An English text has at least this many spaces.
const ENGLISH_MIN_SPACES: usize = 3;
/// An English text has at least this many Latin letters.
const ENGLISH_MIN_LATIN: usize = 15;
/// An English text has more than this many Latin letters for each Chinese character.
const ENGLISH_MIN_LATIN_PER_HAN: usize = 50;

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
        let mut han = 0;
        let mut latin = 0;
        let mut spaces = 0;
        for c in text.take(SAMPLE_CHARS) {
            han += usize::from(crate::is_han(c));
            latin += usize::from(c.is_ascii_alphabetic());
            spaces += usize::from(c == ' ');
        }
        if han >= CHINESE_MIN_HAN && latin < CHINESE_MAX_LATIN_PER_HAN * han {
            Some(Self::Chinese)
        } else if spaces >= ENGLISH_MIN_SPACES && latin >= ENGLISH_MIN_LATIN && latin > ENGLISH_MIN_LATIN_PER_HAN * han
        {
            Some(Self::English)
        } else {
            None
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
        if !is_latin {
            return false;
        }
        // The tagger gives no tag to a word that it does not know.
        let tags = brill_tagger().tag_sentence(&[word.to_owned()]);
        tags.into_iter().flatten().any(|tag| tag != UPOS::PROPN)
    }

    /// Whether a folded word is too common to say what a text is about.
    pub fn is_stop_word(self, word: &str) -> bool {
        static WORDS: LazyLock<HashSet<&str>> =
            LazyLock::new(|| include_str!("../data/stop-words.txt").split_whitespace().collect());
        WORDS.contains(word)
    }
}
