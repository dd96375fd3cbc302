//! Titles in running text. Nearly any phrase is the title of some song, so a title alone joins nothing.

use std::ops::Range;

use ::text::{Pos, Token};
use store::NONE;

use crate::Index;

/// A phrase is a term if at least this share of the articles that have it make it a link.
const MIN_LINK_RATE: f32 = 0.1;
/// With fewer articles than this, the rate says nothing.
const MIN_DOCUMENTS: u32 = 5;

impl Index {
    /// The tokens of a folded text, with each name that the segmenter split joined again.
    pub(crate) fn tokens(&self, folded: &str) -> Vec<Token> {
        let tokens = self.segmenter.tag(folded);
        let spans: Vec<Range<usize>> = tokens.iter().map(|token| token.span.clone()).collect();
        let runs = self.runs(folded, &spans, |run| self.is_noun_phrase(folded, &tokens[run]));
        runs.map(|(run, span)| Token { span, pos: if run.len() > 1 { Pos::Name } else { tokens[run.start].pos } })
            .collect()
    }

    /// The same without parts of speech, which is much faster. A rare title must then look like a foreign name.
    pub(crate) fn spans(&self, folded: &str) -> Vec<Range<usize>> {
        let spans = self.segmenter.cut(folded);
        let is_foreign = |run: Range<usize>| {
            let mut words = spans[run].iter().map(|span| &folded[span.clone()]);
            words.clone().any(|word| word == "·")
                || words.all(|word| word.is_ascii() && !self.language().is_stop_word(word))
        };
        self.runs(folded, &spans, is_foreign).map(|(_, span)| span).collect()
    }

    /// Groups tokens into the longest titles that are terms, and gives each group's tokens and bytes.
    fn runs<'a>(
        &'a self,
        folded: &'a str,
        spans: &'a [Range<usize>],
        looks_like_term: impl Fn(Range<usize>) -> bool + 'a,
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + 'a {
        let (names, mut at) = (&self.store.names, 0);
        std::iter::from_fn(move || {
            let start = spans.get(at)?.start;
            let ends =
                names.keys.prefixes_of(&folded[start..]).filter(|(bytes, _)| start + bytes > spans[at].end).filter_map(
                    |(bytes, name)| {
                        let last = at + spans[at..].iter().position(|span| span.end >= start + bytes)?;
                        let is_term = || {
                            self.link_rate(name).is_some_and(|rate| rate >= MIN_LINK_RATE)
                                || self.link_rate(name).is_none() && looks_like_term(at..last + 1)
                        };
                        (spans[last].end == start + bytes
                            && names.records.get(name).page != NONE
                            && (folded[start..start + bytes].contains('·') || is_term()))
                        .then_some(last + 1)
                    },
                );
            let end = ends.last().unwrap_or(at + 1);
            Some((std::mem::replace(&mut at, end)..end, start..spans[end - 1].end))
        })
    }

    /// The share of the articles with this name in their text that make it a link, if enough have it.
    fn link_rate(&self, name: u32) -> Option<f32> {
        let documents = self.store.words.as_ref()?.name_documents.get(name);
        (documents >= MIN_DOCUMENTS).then(|| self.store.names.records.get(name).links as f32 / documents as f32)
    }

    fn is_noun_phrase(&self, folded: &str, tokens: &[Token]) -> bool {
        let word = |token: &Token| &folded[token.span.clone()];
        let (first, inner, last) = (&tokens[0], &tokens[1..tokens.len() - 1], &tokens[tokens.len() - 1]);
        let modifies = |token: &Token| token.pos.is_noun() || token.pos == Pos::Adjective;
        let inside = |token: &Token| modifies(token) || matches!(word(token), "of" | "-" | "." | "&");
        // The tagger takes the syllables of a foreign name for words of their own.
        let syllable = |token: &Token| {
            word(token).chars().count() == 1
                && !matches!(token.pos, Pos::Punctuation | Pos::Verb)
                && !self.language().is_stop_word(word(token))
        };
        let foreign = tokens.iter().any(|token| matches!(token.pos, Pos::Person | Pos::Name))
            && tokens.iter().all(|token| token.pos.is_name() || syllable(token));
        foreign || modifies(first) && inner.iter().all(inside) && last.pos.is_noun()
    }
}
