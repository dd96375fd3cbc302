//! What the index knows of a token of running text.

use std::sync::OnceLock;

use ::text::{Alternative, Connective, Language, Meaning, Pos, Sound, is_han};
use learn::Quantised;
use store::Cursor;
use xxhash_rust::xxh3::xxh3_64;

use super::vocabulary::Vocabulary;

/// What a function word weighs, beside another of its frequency. An encyclopedia has few questions,
/// so it takes their particles for rare and telling.
const FUNCTION_WEIGHT: f32 = 0.3;
const FUNCTION_CHARACTERS: &str =
    "的了吗呢吧啊呀么什怎样哪啥谁请问是在有着这那个些我你他她它们和与及或就都也还很该能可以要会如何为";
/// These only ask, though their last characters say something elsewhere.
const QUESTION_PHRASES: [&str; 4] = ["怎么办", "咋办", "怎么回事", "咋回事"];
/// The rarity of every word in an index without word statistics.
const UNKNOWN_RARITY: f32 = 0.5;
/// A word's weight is divided among its units by this power of their number.
const UNIT_SHARING: f32 = 1.5;
/// What a web or mail address weighs.
const ADDRESS_WEIGHT: f32 = 0.1;

/// A Chinese character, a Latin word or a number.
#[derive(Clone, Copy)]
pub struct Unit {
    /// The character's code, or a hash of the term. Models store these, so they must never change.
    pub id: u64,
    /// How telling it is, from 0 to 1.
    pub weight: f32,
    /// How it sounds, if it is a Chinese character.
    pub sound: Option<Sound>,
}

impl Unit {
    /// The Chinese character that it is.
    pub fn character(&self) -> Option<char> {
        char::from_u32(self.id.try_into().ok()?)
    }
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
    /// Its vector, or one made of its parts. With an encoder, that of its table follows the learned one.
    pub vector: Option<Quantised<'static>>,
    /// The article that it is a full name of.
    pub synonym: Option<u32>,
    /// Where it leads among the names, if any starts with it.
    pub cursor: Option<Cursor>,
    /// A bit for each unit, by which words that share none are told apart at once.
    pub unit_mask: u64,
    /// How it sounds, if it can be read as pinyin.
    pub syllables: Box<[Sound]>,
    /// What the lists of opposites, synonyms and alternatives say of it.
    pub meaning: Option<Box<Meaning>>,
    /// Which way it makes a sentence run.
    pub connective: Option<Connective>,
    /// Whether it is in Latin letters and cannot be pinyin, which makes it a name in Chinese text.
    is_latin: bool,
    /// Whether it can deny something.
    pub is_negation: bool,
    /// Whether it is a built-in stop word.
    pub is_stop: bool,
    /// Its Chinese part of speech, which depends on the word alone, once a reading has asked for it.
    pub(super) pos: OnceLock<Pos>,
    /// Where it splits in a short text, once a reading has asked for it.
    pub(super) cut: OnceLock<Option<usize>>,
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
        let vector = vocabulary.token_vector(token, word, name);

        let pieces: Vec<&str> = unit_spellings(token).collect();
        let weight = weight(vocabulary, documents, pieces.iter().all(|piece| is_function(vocabulary, piece, token)));
        let is_address = ::text::is_address(token);
        let weight = if is_address { ADDRESS_WEIGHT } else { weight };
        // A character tells more in a rare word, and shares that with the word's other characters.
        let share = weight / (pieces.len() as f32).powf(UNIT_SHARING);
        let in_word = |unit: Unit| Unit { weight: (unit.weight * share).sqrt(), ..unit };
        let units: Vec<Unit> = pieces.iter().map(|piece| in_word(unit(vocabulary, piece, token))).collect();
        let is_chinese = vocabulary.language == Language::Chinese;
        let syllables = if is_chinese { Sound::syllables(token) } else { vec![] };
        let is_stop = vocabulary.language.is_stop_word(token);
        let is_letters = token.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_address;
        Self {
            unit_mask: units.iter().fold(0, |mask, unit| mask | 1 << (unit.id % u64::from(u64::BITS))),
            is_latin: is_chinese && is_letters && syllables.len() <= 1 && !is_stop,
            syllables: syllables.into(),
            meaning: Meaning::of(token).map(Box::new),
            connective: Connective::of(token),
            id: term_hash(vocabulary, token),
            units,
            documents,
            weight,
            vector,
            synonym: vocabulary.synonym(name),
            cursor: names.follow(names.start(), token),
            is_negation: ::text::is_negation(token),
            is_stop,
            pos: OnceLock::new(),
            cut: OnceLock::new(),
        }
    }

    /// The thing that it names, if that excludes others of its kind.
    pub fn alternative(&self) -> Option<Alternative> {
        self.meaning.as_ref().map_or(self.is_latin.then_some(Alternative::LATIN), |meaning| meaning.alternative)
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

/// A unit of `token` as it weighs by itself.
fn unit(vocabulary: Vocabulary, spelling: &str, token: &str) -> Unit {
    let character = spelling.chars().next().filter(|&c| is_han(c));
    let documents = vocabulary.store.words.as_ref().map(|words| match character {
        Some(character) => words.character_documents.find(character.into()).unwrap_or(0),
        None => vocabulary.word_id(spelling).map_or(0, |word| words.records.get(word).documents),
    });
    Unit {
        id: character.map_or_else(|| term_hash(vocabulary, spelling), u64::from),
        weight: weight(vocabulary, documents, is_function(vocabulary, spelling, token)),
        sound: character.and_then(|character| Sound::of(character, token)),
    }
}

fn is_function(vocabulary: Vocabulary, unit: &str, token: &str) -> bool {
    if !unit.starts_with(is_han) {
        return vocabulary.language.is_stop_word(unit);
    }
    FUNCTION_CHARACTERS.contains(unit) || QUESTION_PHRASES.contains(&token)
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
