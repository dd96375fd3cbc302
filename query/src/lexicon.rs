//! What the index knows of each token of running text. The same few thousand words make up most
//! of any text, so each thread remembers what it has looked up.

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use learn::dense::Packed;
use store::{Cursor, NONE};
use thread_local::ThreadLocal;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use crate::Index;

/// A thread forgets all when it has met this many tokens, which bounds its memory to about 30 MB.
const CAPACITY: usize = 57_000;
/// Longer tokens are not remembered.
const MAX_TOKEN_BYTES: usize = 64;
/// What a function word weighs, beside another of its frequency. An encyclopedia has few questions,
/// so it takes their particles for rare and telling.
const FUNCTION_WEIGHT: f32 = 0.3;
const FUNCTION_CHARACTERS: &str =
    "的了吗呢吧啊呀么什怎样哪啥谁请问是在有着这那个些我你他她它们和与及或就都也还很该能可以要会如何为";

/// A Chinese character, a Latin word or a number.
#[derive(Clone, Copy)]
pub struct Unit {
    /// The character's code, or a hash of the term. Models store these, so they must never change.
    pub id: u64,
    /// How telling it is, from 0 to 1.
    pub weight: f32,
}

/// A folded token.
pub struct Entry {
    /// A hash of its term.
    pub id: u64,
    /// None for punctuation.
    pub units: Vec<Unit>,
    /// In how many documents it occurs, if the index has word statistics.
    pub documents: Option<u32>,
    /// How telling it is, from 0 to 1.
    pub weight: f32,
    /// Its vector, or one made of its parts.
    pub vector: Option<Packed<'static>>,
    /// The article that it is a full name of, or `NONE`.
    pub synonym: u32,
    /// Where it leads among the names, if any starts with it.
    pub cursor: Option<Cursor>,
    /// Whether it denies something.
    pub is_negation: bool,
    /// Whether it is a built-in stop word.
    pub is_stop: bool,
    pub(crate) pos: OnceLock<::text::Pos>,
}

/// By a hash of the token that is too long to collide, which spares a look at the token itself.
#[derive(Default)]
pub(crate) struct Memory(ThreadLocal<RefCell<HashMap<u128, Arc<Entry>>>>);

impl Index {
    /// What the index knows of a folded token.
    #[doc(hidden)]
    pub fn entry(&self, token: &str) -> Arc<Entry> {
        let mut known = self.memory.0.get_or_default().borrow_mut();
        let key = xxh3_128(token.as_bytes());
        if let Some(entry) = known.get(&key) {
            return entry.clone();
        } else if known.len() == CAPACITY {
            known.clear();
        }
        let entry = Arc::new(self.look_up(token));
        known.extend((token.len() <= MAX_TOKEN_BYTES).then(|| (key, entry.clone())));
        entry
    }

    fn look_up(&self, token: &str) -> Entry {
        let (names, words, word) = (&self.store.names, self.store.words.as_ref(), self.word_id(token));
        let name = self.name_id(token, word);
        let senses = name.map_or(&[][..], |name| names.senses.get(name));
        let documents = words.map(|words| match (word, name) {
            (Some(word), _) => words.records.get(word).documents,
            (None, Some(name)) => words.name_documents.get(name),
            (None, None) => 0,
        });
        let (mut units, is_function) = self.units(token);
        let weight = self.weight(documents, is_function);
        // A character tells more in a rare word, and shares that with the word's other characters.
        let share = weight / (units.len() as f32).powf(1.5);
        units.iter_mut().for_each(|unit| unit.weight = (unit.weight * share).sqrt());
        let vector = words.and_then(|words| self.vector(words, token, word, senses));
        Entry {
            id: self.term_hash(token),
            units,
            documents,
            weight,
            vector: vector.map(|Packed { values, scale }| Packed { values: values.into_owned().into(), scale }),
            synonym: name.map_or(NONE, |name| names.records.get(name).synonym),
            cursor: names.keys.follow(names.keys.start(), token),
            is_negation: is_negation(token),
            is_stop: self.language().is_stop_word(token),
            pos: OnceLock::new(),
        }
    }

    /// The units of a token, and whether all are function words.
    fn units(&self, mut rest: &str) -> (Vec<Unit>, bool) {
        let (words, mut units, mut all_function) = (self.store.words.as_ref(), vec![], true);
        let is_latin = |c: char| c.is_alphanumeric() && !::text::is_han(c);
        while let Some(first) = rest.chars().next() {
            let length = if is_latin(first) {
                rest.find(|c| !is_latin(c) && c != '.').unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            let unit;
            (unit, rest) = rest.split_at(length);
            let (id, documents, is_function) = if ::text::is_han(first) {
                (
                    first.into(),
                    words.map(|words| words.character_documents.find(first.into()).unwrap_or(0)),
                    FUNCTION_CHARACTERS.contains(first),
                )
            } else if is_latin(first) {
                let documents =
                    words.map(|words| self.word_id(unit).map_or(0, |word| words.records.get(word).documents));
                (self.term_hash(unit), documents, self.language().is_stop_word(unit))
            } else {
                continue;
            };
            units.push(Unit { id, weight: self.weight(documents, is_function) });
            all_function &= is_function;
        }
        (units, all_function)
    }

    fn term_hash(&self, word: &str) -> u64 {
        xxh3_64(self.language().term(word).as_bytes())
    }

    fn weight(&self, documents: Option<u32>, is_function: bool) -> f32 {
        let rarity = self.store.words.as_ref().zip(documents).map_or(0.5, |(words, documents)| words.rarity(documents));
        rarity * if is_function { FUNCTION_WEIGHT } else { 1.0 }
    }
}

fn is_negation(word: &str) -> bool {
    // These hold a negative character, but deny nothing.
    const NO_DENIAL: [&str; 16] = [
        "不错",
        "不过",
        "不仅",
        "不但",
        "不管",
        "不断",
        "不少",
        "差不多",
        "对不起",
        "未来",
        "非常",
        "非洲",
        "无论",
        "无线",
        "无数",
        "南非",
    ];
    let asks = |(before, after): (&str, &str)| !before.is_empty() && after.starts_with(before);
    match word.find(['不', '没', '无', '未', '非']) {
        Some(at) => !NO_DENIAL.contains(&word) && !asks((&word[..at], &word[at + '不'.len_utf8()..])),
        None => {
            matches!(word, "别" | "not" | "no" | "never" | "none" | "nobody" | "nothing" | "without" | "cannot")
                || word.ends_with("n't")
        }
    }
}
