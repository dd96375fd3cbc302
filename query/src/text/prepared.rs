//! A text, read once and ready to be compared with any number of others.

use base::{Error, Result, Stage};

use super::{blend::Bag, method::TextMethod, structure::Words};
use crate::reading::{Detail, Lexicon};

/// The longest text that can be scored. Matching compares every word with every other.
pub const MAX_TEXT_CHARS: usize = 10_000;
/// An error quotes so much of a text.
const QUOTED_CHARS: usize = 20;

pub struct Prepared {
    pub bag: Bag,
    /// For the paper's methods; empty for the others.
    pub words: Words,
}

impl Prepared {
    pub fn new(lexicon: &Lexicon, text: &str, method: TextMethod) -> Result<Self> {
        check_length(text)?;
        let is_mix = method.is_mix();
        let detail = if is_mix { Detail::CanonicalTerms } else { Detail::TaggedTerms };
        let reading = lexicon.read(text.trim().into(), detail, &Stage::silent())?;
        let words = if is_mix { Words::default() } else { Words::new(lexicon, &reading, method) };
        Ok(Self { bag: Bag::new(reading), words })
    }

    pub fn is_blank(&self) -> bool {
        self.original().is_empty()
    }

    /// The text without the spaces around it.
    pub fn original(&self) -> &str {
        &self.bag.reading.original
    }

    pub fn folded(&self) -> &str {
        &self.bag.reading.folded
    }
}

/// Fails for a text longer than [`MAX_TEXT_CHARS`].
pub fn check_length(text: &str) -> Result<()> {
    if text.len() <= MAX_TEXT_CHARS || text.chars().nth(MAX_TEXT_CHARS).is_none() {
        return Ok(());
    }
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    Err(Error::TooLarge { what: format!("the text that starts {start:?}"), limit: MAX_TEXT_CHARS, unit: "characters" })
}
