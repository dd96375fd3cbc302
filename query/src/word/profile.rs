//! All that the index knows of a word, with back-off to its parts and characters.

use std::{borrow::Cow, cell::LazyCell};

use learn::Quantised;
use store::{Concept, Sense, Store, Words, prefetch};

use super::{meaning::Meaning, vectors::cosine};
use crate::reading::Vocabulary;

/// How many senses of each word are tried.
const MEANINGS: usize = 2;
/// How far a guess is trusted that rests on single characters alone.
const CHARACTERS_ALONE: f32 = 0.55;
/// How far one is trusted that rests on whole words, or on what the encoder knows of another language.
const WHOLE_WORDS: f32 = 0.85;
/// With this cosine by the encoder, a guess is trusted in full.
const FULL_SUPPORT: f64 = 0.4;

/// A word, ready to be compared.
#[derive(Default)]
pub struct Profile<'a> {
    /// Its id, if the vocabulary has it.
    pub word: Option<u32>,
    pub vector: Option<Quantised<'a>>,
    pub concepts: Cow<'a, [Concept]>,
    /// Likeliest first.
    pub senses: &'a [Sense],
    /// The likeliest of them, ready to be compared.
    pub meanings: Vec<Meaning<'a>>,
    /// The article that it is a full name of.
    pub synonym: Option<u32>,
    /// Its distinct Chinese characters, sorted.
    pub characters: Vec<char>,
    /// Its vector by the index's encoder.
    pub encoded: Option<Quantised<'a>>,
    /// Whether only running the encoder can give that.
    pub awaits_encoder: bool,
    /// If the index lacks it, how far what was pieced together can be trusted, from 0 to 1.
    pub guess: Option<f32>,
}

impl<'a> Profile<'a> {
    /// That of a folded word.
    pub fn new(vocabulary: Vocabulary<'a>, key: &str) -> Self {
        let word = vocabulary.word_id(key);
        let name = vocabulary.name_id(key, word);
        if name.is_none() && vocabulary.is_quoted_english(key) {
            return Self::default().guessed(vocabulary.store, key, WHOLE_WORDS);
        }
        let mut profile = Self {
            word,
            synonym: vocabulary.synonym(name),
            characters: ::text::han_characters(key),
            ..Self::of_senses(vocabulary.store, vocabulary.senses(name))
        };
        let Some(words) = &vocabulary.store.words else { return profile };
        let parts = LazyCell::new(|| vocabulary.parts(words, key));
        profile.concepts = match word {
            Some(word) => prefetch(words.concepts(word)).into(),
            None if profile.senses.is_empty() => sum_of_concepts(words, &parts).into(),
            // Its article says more of a title than its parts do, and summing those would take a third of the time.
            None => Cow::default(),
        };
        let own = word.and_then(|word| words.vectors.get(word));
        if let Some(own) = &own {
            prefetch(&own.values);
        }
        profile.vector = own.or_else(|| vocabulary.composed(words, key, &parts, profile.senses));
        if let Some((encoding, word)) = vocabulary.store.encoding.as_ref().zip(word) {
            profile.encoded = encoding.table.get(word);
            prefetch(profile.encoded.as_ref().map_or(&[], |vector| &vector.values));
        }
        if word.is_some() || !profile.senses.is_empty() {
            return profile;
        }
        let trust = if vocabulary.is_in_foreign_script(key) { WHOLE_WORDS } else { trust(words, key, &parts) };
        profile.guessed(vocabulary.store, key, trust)
    }

    fn guessed(self, store: &Store, key: &str, trust: f32) -> Self {
        let awaits_encoder = store.encoding.is_some() && ::text::is_word(key);
        let guess = (trust < 1.0 && (awaits_encoder || self.is_known())).then_some(trust);
        Self { awaits_encoder, guess, ..self }
    }

    /// That of a word of which only the senses are known.
    pub fn of_senses(store: &'a Store, senses: &'a [Sense]) -> Self {
        let meanings = senses.iter().take(MEANINGS).map(|sense| Meaning::new(store, sense)).collect();
        Self { senses, meanings, ..Self::default() }
    }

    pub fn is_known(&self) -> bool {
        self.vector.is_some() || self.encoded.is_some() || !self.concepts.is_empty() || !self.senses.is_empty()
    }

    /// How far a score of the two words can be trusted: as far as the lesser known, and further if the encoder bears it out.
    pub fn trust_with(&self, other: &Self) -> f64 {
        let trust = f64::from(self.guess.unwrap_or(1.0).min(other.guess.unwrap_or(1.0)));
        if trust == 1.0 {
            return trust;
        }
        let support = cosine(&self.encoded, &other.encoded).unwrap_or(0.0) / FULL_SUPPORT;
        trust + (1.0 - trust) * support.clamp(0.0, 1.0).powi(2)
    }

    /// The article that both words are full names of.
    pub fn shared_synonym(&self, other: &Self) -> Option<u32> {
        self.synonym.filter(|_| self.synonym == other.synonym)
    }
}

/// How far the `parts` of a word that the index lacks can stand for it. A phrase of known words, parted by spaces, is no guess.
fn trust(words: &Words, key: &str, parts: &[u32]) -> f32 {
    if key.contains(' ') && parts.len() == key.split(' ').count() {
        return 1.0;
    }
    let lengths = parts.iter().map(|&part| words.spelling(part).chars().count());
    let in_whole_words: usize = lengths.filter(|&length| length > 1).sum();
    let covered = (in_whole_words as f32 / key.chars().count().max(1) as f32).min(1.0);
    CHARACTERS_ALONE + (WHOLE_WORDS - CHARACTERS_ALONE) * covered * covered
}

/// The unit sum of the ESA vectors of a phrase's words, each weighted by its rarity.
fn sum_of_concepts(words: &Words, parts: &[u32]) -> Vec<Concept> {
    let count = parts.iter().map(|&part| prefetch(words.concepts(part)).len()).sum();
    let mut sum = Vec::with_capacity(count);
    for &part in parts {
        let rarity = words.rarity(words.records.get(part).documents);
        sum.extend(words.concepts(part).iter().map(|concept| Concept { weight: concept.weight * rarity, ..*concept }));
    }
    sum.sort_by_key(|concept| concept.article);
    sum.dedup_by(|repeat, first| {
        let is_repeat = repeat.article == first.article;
        if is_repeat {
            first.weight += repeat.weight;
        }
        is_repeat
    });
    let length = sum.iter().map(|concept| concept.weight * concept.weight).sum::<f32>().sqrt();
    for concept in &mut sum {
        concept.weight /= length.max(f32::MIN_POSITIVE);
    }
    sum
}
