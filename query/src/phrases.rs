//! Titles in running text. Nearly any phrase is the title of some song, so a title alone joins nothing.

use std::{ops::Range, sync::Arc};

use ::text::{Language, Pos, Token};
use store::NONE;

use crate::{Index, lexicon::Entry};

/// A phrase is a term if at least this share of the articles that have it make it a link.
const MIN_LINK_RATE: f32 = 0.1;
/// With fewer articles than this, the rate says nothing.
const MIN_DOCUMENTS: u32 = 5;

impl Index {
    /// The tokens of a folded text, with each name that the segmenter split joined again.
    /// Without `all_titles`, only the names that have a middle dot.
    #[doc(hidden)]
    pub fn tokens(&self, folded: &str, all_titles: bool) -> Vec<(Token, Arc<Entry>)> {
        let entry = |span: &Range<usize>| self.entry(&folded[span.clone()]);
        let (tokens, entries): (Vec<Token>, Vec<Arc<Entry>>) = match self.language() {
            Language::English => self
                .segmenter
                .tag(folded)
                .into_iter()
                .map(|token| (entry(&token.span), token))
                .map(|(entry, token)| (token, entry))
                .unzip(),
            // jieba's tag depends on the word alone, so it can be remembered.
            Language::Chinese => {
                let tagged = |span: Range<usize>| {
                    let entry = entry(&span);
                    (
                        Token { pos: *entry.pos.get_or_init(|| self.segmenter.tag_word(&folded[span.clone()])), span },
                        entry,
                    )
                };
                self.segmenter.cut(folded).into_iter().map(tagged).unzip()
            }
        };
        let (mut joined, mut entries) = (Vec::with_capacity(tokens.len()), entries.into_iter().enumerate());
        while let Some((at, own)) = entries.next() {
            if !all_titles && !folded[tokens[at].span.end..].starts_with('·') {
                joined.push((tokens[at].clone(), own));
                continue;
            }
            let (first, is_term) = (&tokens[at], |more: usize| self.is_noun_phrase(folded, &tokens[at..=at + more]));
            joined.push(
                match self.title_length(
                    folded,
                    &first.span,
                    &own,
                    tokens[at + 1..].iter().map(|token| token.span.end),
                    is_term,
                ) {
                    0 => (first.clone(), own),
                    more => {
                        entries.nth(more - 1);
                        let span = first.span.start..tokens[at + more].span.end;
                        (Token { span: span.clone(), pos: Pos::Name }, entry(&span))
                    }
                },
            );
        }
        joined
    }

    /// The same without parts of speech, which is much faster. A rare title must then look like a foreign name.
    #[doc(hidden)]
    pub fn entries(&self, folded: &str) -> Vec<(Range<usize>, Arc<Entry>)> {
        let (spans, mut at) = (self.segmenter.cut(folded), 0);
        let mut joined = Vec::with_capacity(spans.len());
        while let Some((first, rest)) = spans[at..].split_first() {
            let is_foreign = |span: &Range<usize>| {
                folded[span.clone()].is_ascii() && !self.language().is_stop_word(&folded[span.clone()])
            };
            let entry = self.entry(&folded[first.clone()]);
            let more = self.title_length(folded, first, &entry, rest.iter().map(|span| span.end), |more| {
                spans[at..=at + more].iter().all(is_foreign)
            });
            at += 1 + more;
            let span = first.start..spans[at - 1].end;
            joined.push((span.clone(), if more > 0 { self.entry(&folded[span]) } else { entry }));
        }
        joined
    }

    /// How many further tokens, which end at `ends`, make the longest title with the `first` that is a term.
    fn title_length(
        &self,
        folded: &str,
        first: &Range<usize>,
        entry: &Entry,
        ends: impl Iterator<Item = usize> + Clone,
        looks_like_term: impl Fn(usize) -> bool,
    ) -> usize {
        let (names, Some(cursor)) = (&self.store.names, entry.cursor) else { return 0 };
        let is_term = |name: u32, end: usize, more: usize| {
            let by_use = || self.link_rate(name).map_or_else(|| looks_like_term(more), |rate| rate >= MIN_LINK_RATE);
            names.records.get(name).page != NONE && (folded[first.start..end].contains('·') || by_use())
        };
        let steps = names.keys.along(cursor, folded, first.end, ends.clone()).zip(ends).zip(1..);
        steps
            .filter(|&((cursor, end), more)| cursor.id.is_some_and(|name| is_term(name, end, more)))
            .last()
            .map_or(0, |(_, more)| more)
    }

    /// The share of the articles with this name in their text that make it a link, if enough have it.
    #[doc(hidden)]
    pub fn link_rate(&self, name: u32) -> Option<f32> {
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
