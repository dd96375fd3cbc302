//! What stands around a candidate, in those of its occurrences that are kept.

use std::ops::Range;

use text::Pos;

use super::features::Phrase;

/// Only so many tokens of a title are searched, which bounds the time for one that is a whole text.
const MAX_TITLE_TOKENS: usize = 64;

/// The place before another. That before the first holds no token.
pub fn before(place: usize) -> usize {
    place.wrapping_sub(1)
}

impl Phrase<'_> {
    pub fn folded(&self) -> &str {
        self.document.text(self.ngram.run.clone())
    }

    pub fn title_text(&self) -> Option<&str> {
        let tokens = MAX_TITLE_TOKENS.min(self.document.title_tokens as usize);
        (tokens > 0).then(|| self.document.text(0..tokens))
    }

    pub fn is_in_title(&self, place: usize) -> bool {
        place < self.document.title_tokens as usize
    }

    /// The folded token at a place, which is empty outside the document.
    pub fn word_at(&self, place: usize) -> &str {
        if place < self.document.tokens.len() { self.document.text(place..place + 1) } else { "" }
    }

    /// Whether a place holds something that is in no phrase: a function word, a mark or nothing.
    pub fn is_break(&self, place: usize) -> bool {
        self.document.tokens.get(place).is_none_or(|token| token.is_stop || !token.pos.is_content())
    }

    pub fn occurrences(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        self.ngram.starts().map(|start| start..start + self.tokens.len())
    }

    pub fn occurrences_that(&self, are: impl Fn(&Range<usize>) -> bool) -> f32 {
        self.occurrences().filter(are).count() as f32
    }

    pub fn share_that(&self, are: impl Fn(&Range<usize>) -> bool) -> f32 {
        self.occurrences_that(are) / self.occurrences().count() as f32
    }

    /// The accessor variety: how many different words stand on one `side`. Each punctuation mark counts as a new one.
    pub fn variety(&self, side: impl Fn(Range<usize>) -> usize) -> f32 {
        let term_beside = |run| {
            let token = self.document.tokens.get(side(run))?;
            (token.pos != Pos::Punctuation).then_some(token.term)
        };
        let terms = self.occurrences().map(&term_beside);
        let is_new = |&(seen, term): &(usize, Option<u32>)| {
            term.is_none() || terms.clone().take(seen).all(|earlier| earlier != term)
        };
        terms.clone().enumerate().filter(is_new).count() as f32
    }
}
