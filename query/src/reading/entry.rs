//! What the index knows of a token of running text.

use std::sync::OnceLock;

use ::text::{Pos, is_han};
use learn::Quantised;
use store::Cursor;
use xxhash_rust::xxh3::xxh3_64;

use super::vocabulary::Vocabulary;

/// What a function word weighs, beside another of its frequency. An encyclopedia has few questions,
/// so it takes their particles for rare and telling.
const FUNCTION_WEIGHT: f32 = 0.3;
const FUNCTION_CHARACTERS: &str =
    "的了吗呢吧啊呀么什怎样哪啥谁请问是在有着这那个些我你他她它们和与及或就都也还很该能可以要会如何为";
/// The rarity of every word in an index without word statistics.
const UNKNOWN_RARITY: f32 = 0.5;
/// A word's weight is divided among its units by this power of their number.
const UNIT_SHARING: f32 = 1.5;

/// A Chinese character, a Latin word or a number.
#[derive(Clone, Copy)]
pub struct Unit {
    /// The character's code, or a hash of the term. Models store these, so they must never change.
    pub id: u64,
    /// How telling it is, from 0 to 1.
    pub weight: f32,
}

/// What the index knows of a folded token.
pub struct Entry {
    /// A hash of its term.
    pub id: u64,
    /// What it is made of. A punctuation mark has no units.
    pub units: Vec<Unit>,
    /// In how many documents it occurs, if the index has word statistics.
    pub documents: Option<u32>,
    /// How telling it is, from 0 to 1.
    pub weight: f32,
    /// Its vector, or one made of its parts.
    pub vector: Option<Quantised<'static>>,
    /// The article that it is a full name of.
    pub synonym: Option<u32>,
    /// Where it leads among the names, if any starts with it.
    pub cursor: Option<Cursor>,
    /// Whether it denies something.
    pub is_negation: bool,
    /// Whether it is a built-in stop word.
    pub is_stop: bool,
    /// Its Chinese part of speech, which depends on the word alone, once a reading has asked for it.
    pub(super) pos: OnceLock<Pos>,
}

impl Entry {
    pub(super) fn look_up(vocabulary: Vocabulary, token: &str) -> Self {
        let names = &vocabulary.store.names.keys;
        let words = vocabulary.store.words.as_ref();
        let word = vocabulary.word_id(token);
        let name = vocabulary.name_id(token, word);
        let documents = words.map(|words| match (word, name) {
            (Some(word), _) => words.records.get(word).documents,
            (None, Some(name)) => words.name_documents.get(name),
            (None, None) => 0,
        });
        let vector = words.and_then(|words| match word.and_then(|word| words.vectors.get(word)) {
            Some(own) => Some(own.into_owned()),
            None => vocabulary.composed(words, token, &vocabulary.parts(words, token), vocabulary.senses(name)),
        });

        let pieces: Vec<&str> = unit_spellings(token).collect();
        let weight = weight(vocabulary, documents, pieces.iter().all(|piece| is_function(vocabulary, piece)));
        // A character tells more in a rare word, and shares that with the word's other characters.
        let share = weight / (pieces.len() as f32).powf(UNIT_SHARING);
        let in_word = |unit: Unit| Unit { weight: (unit.weight * share).sqrt(), ..unit };
        Self {
            id: term_hash(vocabulary, token),
            units: pieces.iter().map(|piece| in_word(unit(vocabulary, piece))).collect(),
            documents,
            weight,
            vector,
            synonym: vocabulary.synonym(name),
            cursor: names.follow(names.start(), token),
            is_negation: ::text::is_negation(token),
            is_stop: vocabulary.language.is_stop_word(token),
            pos: OnceLock::new(),
        }
    }
}

/// Each Chinese character of a token, and each run of other letters, digits and decimal points.
fn unit_spellings(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_latin = |c: char| c.is_alphanumeric() && !is_han(c);
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| !is_han(c) && !is_latin(c));
        let first = rest.chars().next()?;
        let run = || rest.find(|c| !is_latin(c) && c != '.').unwrap_or(rest.len());
        let (unit, after) = rest.split_at(if is_han(first) { first.len_utf8() } else { run() });
        rest = after;
        Some(unit)
    })
}

/// A unit as it weighs by itself.
fn unit(vocabulary: Vocabulary, spelling: &str) -> Unit {
    let character = spelling.chars().next().filter(|&c| is_han(c));
    let documents = vocabulary.store.words.as_ref().map(|words| match character {
        Some(character) => words.character_documents.find(character.into()).unwrap_or(0),
        None => vocabulary.word_id(spelling).map_or(0, |word| words.records.get(word).documents),
    });
    Unit {
        id: character.map_or_else(|| term_hash(vocabulary, spelling), u64::from),
        weight: weight(vocabulary, documents, is_function(vocabulary, spelling)),
    }
}

fn is_function(vocabulary: Vocabulary, unit: &str) -> bool {
    if unit.starts_with(is_han) { FUNCTION_CHARACTERS.contains(unit) } else { vocabulary.language.is_stop_word(unit) }
}

fn term_hash(vocabulary: Vocabulary, word: &str) -> u64 {
    xxh3_64(vocabulary.language.term(word).as_bytes())
}

fn weight(vocabulary: Vocabulary, documents: Option<u32>, is_function: bool) -> f32 {
    let counted = vocabulary.store.words.as_ref().zip(documents);
    let rarity = counted.map_or(UNKNOWN_RARITY, |(words, documents)| words.rarity(documents));
    if is_function { rarity * FUNCTION_WEIGHT } else { rarity }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_are_characters_words_and_numbers() {
        assert_eq!(unit_spellings("3.5吋-hd屏，").collect::<Vec<_>>(), ["3.5", "吋", "hd", "屏"]);
    }
}
