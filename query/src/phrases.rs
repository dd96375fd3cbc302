//! Titles in running text. Nearly any phrase is the title of some song, so a title alone joins nothing.

use ::text::{Pos, Token};
use store::NONE;

use crate::Index;

impl Index {
    /// The tokens of a folded text, with each name that the segmenter split joined again.
    pub(crate) fn tokens(&self, folded: &str) -> Vec<Token> {
        let tokens = self.segmenter.tag(folded);
        let (mut joined, mut at) = (Vec::with_capacity(tokens.len()), 0);
        while let Some(first) = tokens.get(at) {
            let length = self.title_length(folded, &tokens[at..]);
            let span = first.span.start..tokens[at + length - 1].span.end;
            joined.push(Token { span, pos: if length > 1 { Pos::Name } else { first.pos } });
            at += length;
        }
        joined
    }

    /// How many of the first `tokens` make the longest title that is a term here; at least 1.
    fn title_length(&self, folded: &str, tokens: &[Token]) -> usize {
        let (names, start) = (&self.store.names, tokens[0].span.start);
        let lengths = names.keys.prefixes_of(&folded[start..]).filter_map(|(bytes, name)| {
            let length = 1 + tokens.iter().position(|token| token.span.end >= start + bytes)?;
            let whole =
                length > 1 && tokens[length - 1].span.end == start + bytes && names.records.get(name).page != NONE;
            (whole && self.is_noun_phrase(folded, &tokens[..length])).then_some(length)
        });
        lengths.last().unwrap_or(1)
    }

    fn is_noun_phrase(&self, folded: &str, tokens: &[Token]) -> bool {
        let word = |token: &Token| &folded[token.span.clone()];
        let (first, inner, last) = (&tokens[0], &tokens[1..tokens.len() - 1], &tokens[tokens.len() - 1]);
        let modifies = |token: &Token| token.pos.is_noun() || token.pos == Pos::Adjective;
        let inside = |token: &Token| modifies(token) || matches!(word(token), "of" | "-" | "." | "&");
        // The tagger takes the syllables of a foreign name for words of their own.
        let syllable = |token: &Token| {
            word(token).chars().count() == 1
                && token.pos != Pos::Punctuation
                && !self.language().is_stop_word(word(token))
        };
        let foreign = tokens.iter().any(|token| matches!(token.pos, Pos::Person | Pos::Name))
            && tokens.iter().all(|token| token.pos.is_name() || syllable(token) && token.pos != Pos::Verb);
        inner.iter().any(|token| word(token) == "·")
            || foreign
            || modifies(first) && inner.iter().all(inside) && last.pos.is_noun()
    }
}
