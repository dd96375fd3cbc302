//! Learns the words that an index lacks from the user's own documents.
//!
//! `tokens` cuts the documents, and `discovery` finds the words that the segmenter cut apart. With those kept whole,
//! the documents are cut again. `contexts` then places each new word by the known words around it.

mod contexts;
mod discovery;
mod parts;
mod tokens;

use std::{collections::BTreeMap, path::Path};

use base::{Error, Progress, Result};
use learn::dense;
use store::{Corpus, NONE, NewWord, Store, Word, Words};
use text::{Document, Form, Language, Segmenter, UserWord, is_han};

use crate::words::MAX_WORD_BYTES;
use tokens::{Term, Tokens};

/// A rarer word has too few contexts, unless the user asks for it.
const MIN_COUNT: u32 = 3;
/// The Latin letters end here, with their accents, where the Greek ones begin.
const LATIN_END: char = '\u{370}';

/// Adds the new words of `documents` to the files of `store` in the folder `dir`, and returns the new sizes.
///
/// `user_dictionary` has a word a line, as for jieba.
pub fn learn(
    store: &Store,
    words: &Words,
    documents: &[Document],
    user_dictionary: &str,
    dir: &Path,
    progress: &Progress,
) -> Result<Corpus> {
    let language = store.info.language;
    let normalise = |text: &str| store.folder.normalise(text, Form::Plain).0;
    let normalise_document = |document: &Document| Ok(normalise(&format!("{}\n{}", document.title, document.text)));
    let mut texts = progress.map("Reading the documents", documents, normalise_document)?;
    texts.retain(|text| text::is_word(text));
    if texts.is_empty() {
        return Err(Error::TooFewExamples { needed: 1, what: "document with text" });
    }

    // A later entry for a word replaces an earlier one.
    let given = user_dictionary.lines().filter_map(UserWord::parse);
    let given = given.map(|entry| UserWord { word: normalise(&entry.word), ..entry });
    let entries = store.dictionary.iter().cloned().chain(given);
    let listed: BTreeMap<String, UserWord> = entries.map(|entry| (entry.word.clone(), entry)).collect();

    let plain = Segmenter::new(language, vec![]);
    let mut dictionary: Vec<UserWord> = listed.values().filter(|entry| changes(&plain, entry)).cloned().collect();
    let mut tokens = Tokens::cut(&texts, &Segmenter::new(language, dictionary.clone()), words, progress)?;
    let found = if language == Language::Chinese { discovery::find(&tokens, progress)? } else { vec![] };
    if !found.is_empty() {
        let listed_entries = dictionary.len();
        dictionary.extend(found.into_iter().map(|word| UserWord { word, frequency: None, tag: None }));
        tokens = Tokens::cut(&texts, &Segmenter::new(language, dictionary.clone()), words, progress)?;
        // Of two runs that overlap, the segmenter may never choose one.
        let mut found = dictionary.split_off(listed_entries);
        found.retain(|entry| tokens.count_of(&entry.word) >= MIN_COUNT);
        dictionary.extend(found);
    }

    let is_wanted = |term: &Term| listed.contains_key(&term.spelling) || is_worth_learning(term, language);
    let is_new = |term: &Term| term.word.is_none() && is_native(&term.spelling, language) && is_wanted(term);
    let new_terms: Vec<u32> = tokens.ids().filter(|&id| is_new(tokens.term(id))).collect();
    let placed = contexts::place(&tokens, &new_terms, words, progress)?;

    progress.stage("Writing words", 0)?;
    let describer = Describer { store, words, segmenter: &plain, documents: texts.len() };
    let described = new_terms.iter().zip(placed).map(|(&id, vector)| describer.describe(tokens.term(id), vector));
    let new_words: Vec<NewWord> = described.filter(|word| word.vector.scale > 0.0).collect();
    store::write_dictionary(dir, dictionary)?;
    let corpus = words.write_with(&new_words, dir)?;
    store.check()?;
    Ok(corpus)
}

/// Whether an entry tells the segmenter anything. One that does not would only make its word a noun.
fn changes(segmenter: &Segmenter, entry: &UserWord) -> bool {
    entry.frequency.is_some() || entry.tag.is_some() || segmenter.cut_known(&entry.word).len() > 1
}

/// Whether a query would look for a word in the vocabulary. It does not for a script that the wiki only quotes.
fn is_native(spelling: &str, language: Language) -> bool {
    let is_native_letter = |c: char| c < LATIN_END || language == Language::Chinese && is_han(c);
    text::is_word(spelling) && spelling.chars().filter(|c| c.is_alphabetic()).all(is_native_letter)
}

/// Numbers and codes are left out, and so is everyday English in Chinese, for which queries do not use the vocabulary.
fn is_worth_learning(term: &Term, language: Language) -> bool {
    let is_quoted = || language == Language::Chinese && Language::is_everyday_english(&term.spelling);
    let is_short = term.spelling.len() <= MAX_WORD_BYTES;
    term.count >= MIN_COUNT && is_short && term.spelling.starts_with(char::is_alphabetic) && !is_quoted()
}

/// Gathers what the index will know of a new word.
struct Describer<'a> {
    store: &'a Store,
    words: &'a Words,
    /// It has no words of the user's, so it cuts a new word into its parts.
    segmenter: &'a Segmenter,
    /// How many documents the user gave.
    documents: usize,
}

impl Describer<'_> {
    fn describe(&self, term: &Term, of_contexts: Vec<f32>) -> NewWord {
        let Self { store, words, .. } = self;
        let parts = parts::of(&term.spelling, self.segmenter, words);
        let mut own = of_contexts;
        dense::normalise(&mut own);
        parts::add_vectors(&mut own, &parts, words);

        let name = store.names.keys.get(&term.spelling);
        let senses = name.map(|name| store.names.likely_senses(name)).unwrap_or_default();
        let senses = senses.iter().filter_map(|sense| Some((sense.weight, words.article_vectors.get(sense.article)?)));
        let characters = text::han_characters(&term.spelling);
        let characters = characters.into_iter().filter_map(|character| words.character_vectors.get(character.into()));
        NewWord {
            spelling: term.spelling.clone(),
            term: store.info.language.term(&term.spelling).into(),
            record: Word { count: term.count, documents: self.documents_of(term, name), name: name.unwrap_or(NONE) },
            concepts: parts::concepts(&parts, words),
            vector: learn::compose(own, term.count, senses, characters),
        }
    }

    /// Rarity is measured against the wiki's documents. So this is the word's share of the wiki's and the user's
    /// together, as a number of the wiki's.
    fn documents_of(&self, term: &Term, name: Option<u32>) -> u32 {
        let in_wiki = name.map_or(0, |name| self.words.name_documents.get(name));
        let wiki = f64::from(self.words.corpus.documents);
        let share = (f64::from(in_wiki) + f64::from(term.documents)) / (wiki + self.documents as f64);
        (share * wiki).ceil() as u32
    }
}
