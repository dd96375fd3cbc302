//! All that the index knows of a word, with back-off to its parts and characters.

use std::{borrow::Cow, cell::LazyCell};

use ::text::Language;
use learn::dense::Packed;
use store::{Concept, NONE, Sense, Store, Words, prefetch};

use super::meaning::Meaning;
use crate::Index;

/// A phrase counts by this many of its words, which bounds the cost of a document passed as one.
const MAX_PARTS: usize = 100;
/// The Latin letters end here, with their accents, where the Greek ones begin.
const LATIN_END: char = '\u{370}';
/// How many senses of each word are tried.
const MEANINGS: usize = 2;

/// A word, ready to be compared.
#[derive(Default)]
pub struct Profile<'a> {
    /// Whether the vocabulary has it.
    pub is_listed: bool,
    pub vector: Option<Packed<'a>>,
    pub concepts: Cow<'a, [Concept]>,
    /// Likeliest first.
    pub senses: &'a [Sense],
    /// The likeliest of them, ready to be compared.
    pub meanings: Vec<Meaning<'a>>,
    /// The article that it is a full name of.
    pub synonym: Option<u32>,
    pub characters: Vec<char>,
}

impl<'a> Profile<'a> {
    /// That of a word of which only the senses are known.
    pub fn of_senses(store: &'a Store, senses: &'a [Sense]) -> Self {
        let meanings = senses.iter().take(MEANINGS).map(|sense| Meaning::new(store, sense)).collect();
        Self { senses, meanings, ..Self::default() }
    }

    pub fn is_known(&self) -> bool {
        self.vector.is_some() || !self.concepts.is_empty() || !self.senses.is_empty()
    }
}

impl Index {
    /// Whether a word is in a script that the wiki only quotes. Such quotes say nothing of what it means.
    fn is_foreign(&self, key: &str) -> bool {
        let is_native = |c: char| match self.store.info.language {
            Language::Chinese => ::text::is_han(c) || c < LATIN_END,
            Language::English => c < LATIN_END,
        };
        key.chars().any(|c| !is_native(c) && c.is_alphabetic())
    }

    /// Whether a phrase is English on a Chinese wiki, which has such words only in the names of songs and films.
    fn is_quoted_english(&self, key: &str) -> bool {
        let has_own_vectors = self.store.words.as_ref().is_some_and(|words| words.corpus.imported.is_none());
        self.language() == Language::Chinese && has_own_vectors && key.split(' ').all(Language::is_everyday_english)
    }

    /// The id of a folded word in the vocabulary.
    pub(crate) fn word_id(&self, key: &str) -> Option<u32> {
        let words = self.store.words.as_ref()?;
        if words.corpus.imported.is_none() && self.is_foreign(key) {
            return None;
        }
        let keys = &words.keys;
        keys.get(key).or_else(|| keys.get(Some(&self.language().term(key)).filter(|term| **term != key)?))
    }

    /// The id of a folded word among the names: as it is, in mainland terms, or by its stem.
    pub(crate) fn name_id(&self, key: &str, word: Option<u32>) -> Option<u32> {
        let keys = &self.store.names.keys;
        let known = self
            .store
            .words
            .as_ref()
            .zip(word)
            .map(|(words, word)| (words.spelling(word) == key, words.records.get(word).name));
        match known {
            Some((true, name)) if name != NONE => Some(name),
            Some((true, _)) => None,
            _ => keys.get(key).or(known.map(|(_, name)| name).filter(|&name| name != NONE)).or_else(|| {
                keys.get(&self.store.folder.regional(key).map_or_else(|| self.language().term(key), Cow::from))
            }),
        }
    }

    pub(crate) fn profile(&self, key: &str) -> Profile<'_> {
        let word = self.word_id(key);
        let name = self.name_id(key, word);
        if name.is_none() && self.is_quoted_english(key) {
            return Profile::default();
        }
        let mut profile = Profile {
            is_listed: word.is_some(),
            synonym: name.map(|name| self.store.names.records.get(name).synonym).filter(|&article| article != NONE),
            characters: ::text::han_characters(key),
            ..Profile::of_senses(&self.store, name.map_or(&[], |name| self.store.names.senses.get(name)))
        };
        if let Some(words) = &self.store.words {
            let parts = LazyCell::new(|| self.parts(words, key));
            profile.concepts = match word {
                Some(word) => prefetch(words.concepts(word)).into(),
                None => sum_of_concepts(words, &parts).into(),
            };
            let own = word.and_then(|word| words.vectors.get(word)).inspect(|vector| _ = prefetch(&vector.values));
            profile.vector = own.or_else(|| self.composed(words, key, &parts, profile.senses));
        }
        profile
    }

    /// The vector of a word, or one made for it.
    pub(crate) fn vector<'a>(
        &self,
        words: &'a Words,
        key: &str,
        word: Option<u32>,
        senses: &[Sense],
    ) -> Option<Packed<'a>> {
        word.and_then(|word| words.vectors.get(word))
            .or_else(|| self.composed(words, key, &self.parts(words, key), senses))
    }

    /// The words of the vocabulary in a phrase, longest first from the left. This needs no segmenter.
    fn parts(&self, words: &Words, key: &str) -> Vec<u32> {
        let (mut parts, mut rest) = (vec![], key);
        while let Some(first) = rest.chars().next().filter(|_| parts.len() < MAX_PARTS) {
            let (length, word) = if ::text::is_han(first) && self.store.info.language == Language::Chinese {
                let ends = || rest.char_indices().map(|(at, c)| at + c.len_utf8());
                let found = words
                    .keys
                    .along(words.keys.start(), rest, 0, ends())
                    .zip(ends())
                    .filter(|(cursor, _)| cursor.id.is_some());
                found.last().map_or((first.len_utf8(), None), |(cursor, length)| (length, cursor.id))
            } else {
                let length = rest.find(|c: char| ::text::is_han(c) || !c.is_alphanumeric()).unwrap_or(rest.len());
                (length.max(first.len_utf8()), self.word_id(&rest[..length]))
            };
            parts.extend(word);
            rest = rest.get(length..).unwrap_or_default();
        }
        parts
    }

    /// A vector for a word that has none, made of its parts, senses and characters.
    fn composed(&self, words: &Words, key: &str, parts: &[u32], senses: &[Sense]) -> Option<Packed<'static>> {
        let mut own = vec![0.0; words.corpus.dimensions];
        for (part, vector) in parts.iter().filter_map(|&part| Some((part, words.vectors.get(part)?))) {
            vector.add_to(&mut own, words.rarity(words.records.get(part).documents));
        }
        let senses = senses.iter().filter_map(|sense| Some((sense.weight, words.article_vectors.get(sense.article)?)));
        let characters =
            ::text::han_characters(key).into_iter().filter(|_| self.store.info.language == Language::Chinese);
        let characters = characters.filter_map(|character| words.character_vectors.get(character.into()));
        Some(store::compose(own, 0, senses, characters)).filter(|vector| vector.scale > 0.0)
    }
}

fn sum_of_concepts(words: &Words, parts: &[u32]) -> Vec<Concept> {
    let mut sum = Vec::with_capacity(parts.iter().map(|&part| prefetch(words.concepts(part)).len()).sum());
    for &part in parts {
        let rarity = words.rarity(words.records.get(part).documents);
        sum.extend(words.concepts(part).iter().map(|concept| Concept { weight: concept.weight * rarity, ..*concept }));
    }
    sum.sort_by_key(|concept| concept.article);
    sum.dedup_by(|next, kept| {
        next.article == kept.article && {
            kept.weight += next.weight;
            true
        }
    });
    let length = sum.iter().map(|concept| concept.weight * concept.weight).sum::<f32>().sqrt().max(1e-12);
    sum.iter_mut().for_each(|concept| concept.weight /= length);
    sum
}
