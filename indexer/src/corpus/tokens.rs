//! The user's documents as numbers.

use base::{Progress, Result};
use rayon::prelude::*;
use store::{NONE, Words};
use text::{Language, Segmenter};

use crate::strings::Strings;

/// So many documents are cut between two reports.
const BATCH: usize = 256;

/// A distinct word or mark of the documents. In English, the forms of one stem are one term.
pub struct Term {
    /// The form that came first.
    pub spelling: String,
    /// Its id in the index, if it has one.
    pub word: Option<u32>,
    /// Whether it is a word and no punctuation.
    pub is_word: bool,
    pub count: u32,
    /// How many documents hold it.
    pub documents: u32,
    last_document: Option<usize>,
}

pub struct Tokens {
    language: Language,
    forms: Strings,
    term_of_form: Vec<u32>,
    stems: Strings,
    terms: Vec<Term>,
    /// The terms of each document in order. [`NONE`] stands for space between two Chinese characters.
    pub documents: Vec<Vec<u32>>,
}

impl Tokens {
    /// Cuts normalised `texts` as a build does, and finds each term among the `words`.
    pub fn cut(texts: &[String], segmenter: &Segmenter, words: &Words, progress: &Progress) -> Result<Self> {
        let stage = progress.stage("Counting words", texts.len())?;
        let mut tokens = Self::new(segmenter.language());
        for batch in texts.chunks(BATCH) {
            let spans: Vec<_> = batch.par_iter().map(|text| segmenter.cut_known(text)).collect();
            for (text, spans) in batch.iter().zip(spans) {
                tokens.add(text, &spans, |key| words.keys.get(key));
            }
            stage.advance(batch.len())?;
        }
        Ok(tokens)
    }

    pub fn new(language: Language) -> Self {
        let forms = Strings::default();
        Self { language, forms, term_of_form: vec![], stems: Strings::default(), terms: vec![], documents: vec![] }
    }

    /// Adds a document, whose tokens are these `spans` of `text`.
    pub fn add(&mut self, text: &str, spans: &[std::ops::Range<usize>], word_of: impl Fn(&str) -> Option<u32>) {
        let number = Some(self.documents.len());
        let mut document = Vec::with_capacity(spans.len());
        let mut end = 0;
        for span in spans {
            if span.start > end && text[..end].ends_with(text::is_han) {
                document.push(NONE);
            }
            end = span.end;
            let id = self.id_of(&text[span.clone()], &word_of);
            let term = &mut self.terms[id as usize];
            term.count = term.count.saturating_add(1);
            term.documents += u32::from(term.last_document != number);
            term.last_document = number;
            document.push(id);
        }
        self.documents.push(document);
    }

    fn id_of(&mut self, spelling: &str, word_of: impl Fn(&str) -> Option<u32>) -> u32 {
        let form = self.forms.add(spelling);
        if let Some(&id) = self.term_of_form.get(form as usize) {
            return id;
        }
        let stem = self.language.term(spelling);
        let id = self.stems.add(&stem);
        self.term_of_form.push(id);
        if id as usize == self.terms.len() {
            let is_word = text::is_word(spelling);
            let spelling = spelling.into();
            self.terms.push(Term { spelling, word: None, is_word, count: 0, documents: 0, last_document: None });
        }
        let term = &mut self.terms[id as usize];
        term.word = term.word.or_else(|| word_of(spelling)).or_else(|| word_of(&stem));
        id
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        self.stems.ids()
    }

    pub fn term(&self, id: u32) -> &Term {
        &self.terms[id as usize]
    }

    /// Whether an item of a document is a word.
    pub fn is_word(&self, id: u32) -> bool {
        id != NONE && self.term(id).is_word
    }

    /// How often the term with this stem occurs.
    pub fn count_of(&self, stem: &str) -> u32 {
        self.stems.find(stem).map_or(0, |id| self.term(id).count)
    }
}
