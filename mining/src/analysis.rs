//! A document as tokens and the distinct terms that they are.

use std::{ops::Range, sync::Arc};

use base::{Error, Result, Stage};
use foldhash::HashMap;
use query::Index;
use query::reading::{Detail, Entry, Lexicon, Reading};
use text::{Document, Form, MAX_DOCUMENT_CHARS, Pos, Rewrites, Spellings, is_han};

use crate::StopWords;

/// Stands between the title and the text, so that no phrase runs from one into the other.
const TITLE_BREAK: &str = "\n¶\n";
/// The most bytes of white space inside a phrase, which is enough for a wrapped line.
const MAX_GAP: usize = 3;
/// The tables of a document start with room for so many terms at most.
const MAX_EXPECTED_TERMS: usize = 10_000;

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
    /// The place of its first token.
    pub first: u32,
    /// The place of its last token.
    pub last: u32,
}

impl Term {
    /// Its first token, as a run.
    pub fn run(&self) -> Range<usize> {
        self.first as usize..self.first as usize + 1
    }
}

pub struct Analysis<'a> {
    /// What read it.
    pub lexicon: &'a Lexicon,
    /// The title and the text.
    original: String,
    pub folded: String,
    rewrites: Rewrites,
    pub tokens: Vec<Token>,
    /// In the order in which they first occur.
    pub terms: Vec<Term>,
    /// How many tokens the title has.
    pub title_tokens: u32,
    /// How many code points stand before the text.
    pub text_start: usize,
}

/// The index as it reads the language of `document`.
pub fn lexicon_for<'a>(index: &'a Index, document: &Document) -> &'a Lexicon {
    Lexicon::in_language(index, document.language().unwrap_or(index.language()))
}

impl<'a> Analysis<'a> {
    pub fn new(
        lexicon: &'a Lexicon,
        document: &Document,
        stop_words: &StopWords,
        detail: Detail,
        stage: &Stage,
    ) -> Result<Self> {
        let reading = Self::read(lexicon, document, detail, stage)?;
        Ok(Self::of_reading(lexicon, document, reading, stop_words))
    }

    /// Reads the title and the text as one.
    pub fn read(lexicon: &Lexicon, document: &Document, detail: Detail, stage: &Stage) -> Result<Reading> {
        check_length(document)?;
        let Document { title, text, .. } = document;
        let whole = if title.is_empty() { text.clone() } else { [title, TITLE_BREAK, text].concat() };
        lexicon.read(whole, detail, stage)
    }

    /// Counts the terms of what [`Self::read`] made of `document`.
    pub fn of_reading(lexicon: &'a Lexicon, document: &Document, reading: Reading, stop_words: &StopWords) -> Self {
        let Reading { original, folded, rewrites, tokens: read } = reading;
        let expected_terms = read.len().min(MAX_EXPECTED_TERMS);
        let mut tokens = Vec::with_capacity(read.len());
        let mut terms = Vec::<Term>::with_capacity(expected_terms);
        let mut places = HashMap::with_capacity_and_hasher(expected_terms, Default::default());
        for (token, place) in read.into_iter().zip(0..) {
            let span = token.span();
            let is_stop = token.entry.is_stop || stop_words.has(&folded[span.clone()]);
            let pos = token.pos.unwrap_or(Pos::Noun);
            let term = *places.entry(token.entry.id).or_insert(terms.len() as u32);
            if term as usize == terms.len() {
                terms.push(Term { entry: token.entry, count: 0, first: place, last: place });
            }
            terms[term as usize].count += 1;
            terms[term as usize].last = place;
            tokens.push(Token { start: span.start as u32, end: span.end as u32, term, pos, is_stop });
        }
        let (normal_title, _) = lexicon.normalise(&document.title, Form::Plain);
        let title_end = normal_title.len();
        let title_tokens = tokens.partition_point(|token| (token.start as usize) < title_end) as u32;
        let text_start = original[..original.len() - document.text.len()].chars().count();
        Self { lexicon, original, folded, rewrites, tokens, terms, title_tokens, text_start }
    }

    /// The bytes of a run of tokens in the folded text.
    pub fn span(&self, run: Range<usize>) -> Range<usize> {
        self.tokens[run.start].start as usize..self.tokens[run.end - 1].end as usize
    }

    /// The folded text of a run of tokens.
    pub fn text(&self, run: Range<usize>) -> &str {
        &self.folded[self.span(run)]
    }

    /// The folded text of a term. For one of the user's synonyms, it is the member that the document has first.
    pub fn own_text(&self, term: &Term) -> String {
        let text = self.text(term.run());
        if self.lexicon.head_of(text).is_none() {
            return text.into();
        }
        self.lexicon.store().key(self.spellings().of(&self.span(term.run())))
    }

    /// What the index knows of a token.
    pub fn entry(&self, token: &Token) -> &Entry {
        &self.terms[token.term as usize].entry
    }

    pub fn spellings(&self) -> Spellings<'_> {
        Spellings::new(&self.original, &self.folded, &self.rewrites)
    }

    /// Whether the token at `place` may continue a phrase. English wraps its lines anywhere, but a Chinese phrase has no spaces.
    pub fn continues(&self, place: usize) -> bool {
        let gap_start = self.tokens[place - 1].end as usize;
        let gap_end = self.tokens[place].start as usize;
        let gap = &self.folded[gap_start..gap_end];
        if gap.is_empty() {
            return true;
        }
        let touches_chinese = self.folded[..gap_start].ends_with(is_han) || self.folded[gap_end..].starts_with(is_han);
        gap.len() <= MAX_GAP && !gap.contains("\n\n") && !touches_chinese
    }

    /// Whether a term can stand alone for what a document is about: a noun, verb or adjective of several characters.
    pub fn is_topical(&self, term: &Term) -> bool {
        let token = &self.tokens[term.first as usize];
        !token.is_stop
            && token.pos.is_content()
            && !matches!(token.pos, Pos::Number | Pos::Adverb)
            && self.text(term.run()).chars().nth(1).is_some()
    }

    /// The topical terms, each with its place among all terms.
    pub fn topical_terms(&self) -> impl Iterator<Item = (usize, &Term)> {
        self.terms.iter().enumerate().filter(|(_, term)| self.is_topical(term))
    }
}

fn check_length(Document { id, title, text, .. }: &Document) -> Result<()> {
    let has_few_bytes = title.len() + text.len() <= MAX_DOCUMENT_CHARS;
    if has_few_bytes || title.chars().chain(text.chars()).nth(MAX_DOCUMENT_CHARS).is_none() {
        return Ok(());
    }
    Err(Error::TooLarge { what: format!("the document {id}"), limit: MAX_DOCUMENT_CHARS, unit: "characters" })
}
