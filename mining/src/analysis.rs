//! A document as tokens and the distinct terms that they are.

use std::{borrow::Cow, ops::Range, sync::Arc};

use base::{Error, Result, Stage};
use foldhash::{HashMap, HashSet};
use query::{Index, lexicon::Entry};
use text::Pos;

use crate::{Document, MAX_DOCUMENT_CHARS};

/// A long document is cut into tokens a piece at a time, which bounds the memory and lets the work stop.
const PIECE_BYTES: usize = 128 << 10;

/// Words that are never keywords, beside the built-in ones.
#[derive(Clone, Default)]
pub struct StopWords(HashSet<String>);

impl StopWords {
    /// The user's words, in any script or case.
    pub fn new(index: &Index, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(words.into_iter().map(|word| index.fold(word.as_ref().trim())).filter(|word| !word.is_empty()).collect())
    }

    pub(crate) fn has(&self, folded: &str) -> bool {
        self.0.contains(folded)
    }
}

pub struct Token {
    start: u32,
    end: u32,
    /// Its place among the document's terms.
    pub term: u32,
    pub pos: Pos,
    pub is_stop: bool,
}

impl Token {
    /// Whether it may be part of a phrase in the papers' methods.
    pub fn is_nominal(&self) -> bool {
        !self.is_stop && (self.pos.is_noun() || self.pos == Pos::Adjective)
    }
}

pub struct Term {
    pub entry: Arc<Entry>,
    pub count: u32,
    /// Its first and last token.
    pub first: u32,
    pub last: u32,
}

pub struct Analysis<'a> {
    /// What cut it into tokens.
    pub index: &'a Index,
    /// The title and the text.
    original: Cow<'a, str>,
    pub folded: String,
    pub tokens: Vec<Token>,
    /// In the order in which they first occur.
    pub terms: Vec<Term>,
    /// How many tokens the title has.
    pub title_tokens: u32,
}

impl<'a> Analysis<'a> {
    pub fn new(index: &'a Index, document: &'a Document, stop_words: &StopWords) -> Result<Self> {
        Self::with_joining(index, document, stop_words, true, &Stage::silent())
    }

    /// `all_titles` makes one token of each title that is a term. The papers' methods build their own phrases.
    pub fn with_joining(
        index: &'a Index,
        document: &'a Document,
        stop_words: &StopWords,
        all_titles: bool,
        stage: &Stage,
    ) -> Result<Self> {
        let Document { id, title, text, .. } = document;
        if title.len() + text.len() > MAX_DOCUMENT_CHARS
            && title.chars().chain(text.chars()).nth(MAX_DOCUMENT_CHARS).is_some()
        {
            return Err(Error::TooLarge(format!(
                "the document {id} is longer than the limit of {MAX_DOCUMENT_CHARS} characters: split it"
            )));
        }
        let original: Cow<str> = if title.is_empty() { text.into() } else { format!("{title}\n¶\n{text}").into() };
        let folded = index.fold(&original);
        let title_end = if title.is_empty() { 0 } else { index.fold(title).len() };
        let expected_terms = folded.len().min(PIECE_BYTES) / 10;
        let mut tokens = Vec::<Token>::with_capacity(2 * expected_terms);
        let mut terms = Vec::<Term>::with_capacity(expected_terms);
        let mut places = HashMap::with_capacity_and_hasher(expected_terms, Default::default());
        for piece in pieces(&folded) {
            if piece.start > 0 {
                stage.advance(0)?;
            }
            for (token, entry) in index.tokens(&folded[piece.clone()], all_titles) {
                let span = piece.start + token.span.start..piece.start + token.span.end;
                let at = tokens.len() as u32;
                let is_stop = entry.is_stop || stop_words.has(&folded[span.clone()]);
                let term = *places.entry(entry.id).or_insert(terms.len() as u32);
                if term as usize == terms.len() {
                    terms.push(Term { entry, count: 0, first: at, last: at });
                }
                terms[term as usize].count += 1;
                terms[term as usize].last = at;
                tokens.push(Token { start: span.start as u32, end: span.end as u32, term, pos: token.pos, is_stop });
            }
        }
        let title_tokens = tokens.partition_point(|token| (token.start as usize) < title_end) as u32;
        Ok(Self { index, original, folded, tokens, terms, title_tokens })
    }

    /// The bytes of a run of tokens in the folded text.
    pub fn span(&self, run: Range<usize>) -> Range<usize> {
        self.tokens[run.start].start as usize..self.tokens[run.end - 1].end as usize
    }

    /// The folded text of a run of tokens.
    pub fn text(&self, run: Range<usize>) -> &str {
        &self.folded[self.span(run)]
    }

    /// The folded text of a term where it first occurs.
    pub fn word(&self, term: &Term) -> &str {
        self.text(term.first as usize..term.first as usize + 1)
    }

    pub fn spellings(&self) -> text::Spellings<'_> {
        text::Spellings::new(&self.original, &self.folded)
    }

    /// Whether the token at `at` may continue a phrase. English wraps its lines anywhere, but Chinese has no spaces in a phrase.
    pub fn continues(&self, at: usize) -> bool {
        let (before, token) = (&self.tokens[at - 1], &self.tokens[at]);
        let (left, gap, right) = (
            &self.folded[..before.end as usize],
            &self.folded[before.end as usize..token.start as usize],
            &self.folded[token.start as usize..],
        );
        gap.is_empty()
            || gap.len() <= 3
                && !gap.contains("\n\n")
                && !left.ends_with(text::is_han)
                && !right.starts_with(text::is_han)
    }

    /// Whether a term can stand alone for what a document is about: a noun, verb or adjective, and no lone character.
    pub fn is_topical(&self, term: &Term) -> bool {
        let token = &self.tokens[term.first as usize];
        !token.is_stop
            && token.pos.is_content()
            && !matches!(token.pos, Pos::Number | Pos::Adverb)
            && self.word(term).chars().nth(1).is_some()
    }
}

/// The bytes of the pieces of a text. They end with a line or a sentence where they can, and else with a word.
fn pieces(text: &str) -> impl Iterator<Item = Range<usize>> {
    let piece_from = |start: usize| {
        let rest = &text[start..];
        let Some(most) = (PIECE_BYTES..rest.len()).find(|&end| rest.is_char_boundary(end)) else {
            return start..text.len();
        };
        let after_last = |marks: &[char]| rest[..most].rmatch_indices(marks).next().map(|(at, mark)| at + mark.len());
        start..start + after_last(&['\n', '。']).or_else(|| after_last(&[' ', ','])).unwrap_or(most)
    };
    std::iter::successors(Some(piece_from(0)), move |last| (last.end < text.len()).then(|| piece_from(last.end)))
}

/// A phrase as it is compared with people's keywords: case and spacing do not count.
pub fn plain(phrase: &str) -> String {
    phrase.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
