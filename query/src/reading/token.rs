use std::{ops::Range, sync::Arc};

use ::text::Pos;

use super::entry::Entry;

/// A word, a title or a punctuation mark in a text.
#[derive(Clone)]
pub struct Token {
    start: u32,
    end: u32,
    /// Its part of speech, if the reading was to have them.
    pub pos: Option<Pos>,
    /// What the index knows of it.
    pub entry: Arc<Entry>,
}

impl Token {
    pub(super) fn new(span: Range<usize>, pos: Option<Pos>, entry: Arc<Entry>) -> Self {
        Self { start: span.start as u32, end: span.end as u32, pos, entry }
    }

    /// Its bytes in the folded text.
    #[inline]
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Whether it was tagged with a part of speech that `kind` accepts.
    pub fn is(&self, kind: impl Fn(Pos) -> bool) -> bool {
        self.pos.is_some_and(kind)
    }
}
