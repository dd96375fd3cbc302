//! Finds a folded word among the words and names of an index, and makes do for one that it lacks.

use std::{borrow::Cow, cell::LazyCell};

use ::text::{Language, han_characters, is_han};
use learn::{Quantised, compose, dense};
use store::{NONE, Sense, Store, Words};

/// A phrase counts by this many of its words, which bounds the cost of a document passed as one.
const MAX_PARTS: usize = 100;
/// A token takes so many of the table's dimensions, the widest first. Texts compare every two words, so each one costs.
const ENCODED_DIMENSIONS: usize = 128;
/// The Latin letters end here, with their accents, where the Greek ones begin.
const LATIN_END: char = '\u{370}';

/// The words and names of an index, as text in one language finds them.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub store: &'a Store,
    /// That of the text, which decides how words are stemmed.
    pub language: Language,
}

impl<'a> Vocabulary<'a> {
    /// The id of a folded word.
    pub fn word_id(self, key: &str) -> Option<u32> {
        let words = self.store.words.as_ref()?;
        if words.corpus.imported.is_none() && self.is_in_foreign_script(key) {
            return None;
        }
        words.keys.get(key).or_else(|| {
            let stem = self.language.term(key);
            if stem == key { None } else { words.keys.get(&stem) }
        })
    }

    /// The id of a folded word among the names: as it is, in mainland terms, or by its stem.
    pub fn name_id(self, key: &str, word: Option<u32>) -> Option<u32> {
        let mut name_of_usual_spelling = None;
        if let Some((words, word)) = self.store.words.as_ref().zip(word) {
            name_of_usual_spelling = Some(words.records.get(word).name).filter(|&name| name != NONE);
            if words.spelling(word) == key {
                return name_of_usual_spelling;
            }
        }
        let names = &self.store.names.keys;
        names.get(key).or(name_of_usual_spelling).or_else(|| {
            let variant = self.store.folder.regional(key).map_or_else(|| self.language.term(key), Cow::from);
            names.get(&variant)
        })
    }

    /// The likeliest senses of a name, likeliest first.
    pub fn senses(self, name: Option<u32>) -> &'a [Sense] {
        name.map_or(&[], |name| self.store.names.likely_senses(name))
    }

    /// The article that a name is a full name of.
    pub fn synonym(self, name: Option<u32>) -> Option<u32> {
        Some(self.store.names.records.get(name?).synonym).filter(|&article| article != NONE)
    }

    fn is_chinese(self) -> bool {
        self.store.info.language == Language::Chinese
    }

    /// Whether a word is in a script that the wiki only quotes. Such quotes say nothing of what it means.
    pub fn is_in_foreign_script(self, key: &str) -> bool {
        let is_native = |c: char| c < LATIN_END || self.is_chinese() && is_han(c);
        key.chars().any(|c| !is_native(c) && c.is_alphabetic())
    }

    /// Whether a phrase is English on a Chinese wiki, which has such words only in the names of songs and films.
    pub fn is_quoted_english(self, key: &str) -> bool {
        let has_own_vectors = self.store.words.as_ref().is_some_and(|words| words.corpus.imported.is_none());
        self.is_chinese() && has_own_vectors && key.split(' ').all(Language::is_everyday_english)
    }

    /// The words of the vocabulary in a phrase, longest first from the left. This needs no segmenter.
    pub fn parts(self, words: &Words, key: &str) -> Vec<u32> {
        let mut parts = vec![];
        let mut rest = key;
        while !rest.is_empty() && parts.len() < MAX_PARTS {
            let (length, word) = self.first_part(words, rest);
            parts.extend(word);
            rest = &rest[length..];
        }
        parts
    }

    /// The bytes of the first part of a phrase, and its word if the vocabulary has it.
    fn first_part(self, words: &Words, phrase: &str) -> (usize, Option<u32>) {
        let first_character = phrase.chars().next().map_or(0, char::len_utf8);
        if self.is_chinese() && phrase.starts_with(is_han) {
            let ends = || phrase.char_indices().map(|(at, c)| at + c.len_utf8());
            let steps = words.keys.along(words.keys.start(), phrase, 0, ends()).zip(ends());
            let longest = steps.filter(|(cursor, _)| cursor.id.is_some()).last();
            return longest.map_or((first_character, None), |(cursor, length)| (length, cursor.id));
        }
        let length = phrase.find(|c: char| is_han(c) || !c.is_alphanumeric()).unwrap_or(phrase.len());
        (length.max(first_character), self.word_id(&phrase[..length]))
    }

    /// The length of a token's vector; 0 if the index has none.
    pub fn token_dimensions(self) -> usize {
        let learned = self.store.words.as_ref().map_or(0, |words| words.corpus.dimensions);
        learned
            + self.store.encoding.as_ref().map_or(0, |encoding| encoding.info.table_dimensions.min(ENCODED_DIMENSIONS))
    }

    /// The vector of a token of running text, which is this `word` and this `name` if it is any.
    pub fn token_vector(self, token: &str, word: Option<u32>, name: Option<u32>) -> Option<Quantised<'static>> {
        let words = self.store.words.as_ref()?;
        let parts = LazyCell::new(|| self.parts(words, token));
        let own = word.and_then(|word| words.vectors.get(word)).map(Quantised::into_owned);
        let learned = own.or_else(|| self.composed(words, token, &parts, self.senses(name)));
        let Some(encoding) = &self.store.encoding else { return learned };

        let mut joined = vec![0.0; self.token_dimensions()];
        let (learned_part, encoded_part) = joined.split_at_mut(words.corpus.dimensions);
        if let Some(learned) = learned {
            learned.add_to(learned_part, 1.0);
        }
        // The model is not run for a token that the table lacks, since a long text has many.
        for &part in word.as_ref().map_or_else(|| &parts[..], std::slice::from_ref) {
            if let Some(vector) = encoding.table.get(part) {
                vector.add_to(encoded_part, words.rarity(words.records.get(part).documents));
            }
        }
        dense::normalise(encoded_part);
        Some(Quantised::new(&joined)).filter(|vector| vector.scale > 0.0)
    }

    /// A vector for a word that has none, made of its parts, senses and characters.
    pub fn composed(self, words: &Words, key: &str, parts: &[u32], senses: &[Sense]) -> Option<Quantised<'static>> {
        let mut of_parts = vec![0.0; words.corpus.dimensions];
        for &part in parts {
            if let Some(vector) = words.vectors.get(part) {
                vector.add_to(&mut of_parts, words.rarity(words.records.get(part).documents));
            }
        }
        let senses = senses.iter().filter_map(|sense| Some((sense.weight, words.article_vectors.get(sense.article)?)));
        let characters = if self.is_chinese() { han_characters(key) } else { vec![] };
        let characters = characters.into_iter().filter_map(|character| words.character_vectors.get(character.into()));
        let occurrences = 0;
        Some(compose(of_parts, occurrences, senses, characters)).filter(|vector| vector.scale > 0.0)
    }
}
