//! A text as weighted units and words. A unit is a Chinese character, a Latin word or a number.

use std::ops::Range;

use learn::dense::Packed;
use store::NONE;
use xxhash_rust::xxh3::xxh3_64;

use crate::Index;

/// What a function word weighs, beside another of its frequency. An encyclopedia has few questions,
/// so it takes their particles for rare and telling.
const FUNCTION_WEIGHT: f32 = 0.3;

fn is_function_character(c: char) -> bool {
    static TABLE: std::sync::LazyLock<Vec<char>> = std::sync::LazyLock::new(|| {
        ::text::han_characters(
            "的了吗呢吧啊呀么什怎样哪啥谁请问是在有着这那个些我你他她它们和与及或就都也还很该能可以要会如何为",
        )
    });
    TABLE.binary_search(&c).is_ok()
}

#[derive(Clone, Copy)]
pub struct Unit {
    /// The character's code, or a hash of the term. Models store these, so they must never change.
    pub id: u64,
    pub weight: f32,
}

pub struct Word<'a> {
    /// A hash of its term.
    pub id: u64,
    /// Its bytes in the folded text, and its places in the sequence of units.
    pub span: Range<usize>,
    pub units: Range<usize>,
    pub weight: f32,
    pub vector: Option<Packed<'a>>,
    /// The article that it is a full name of, or `NONE`.
    pub synonym: u32,
}

#[derive(Default)]
pub struct Bag<'a> {
    /// In the order of the text.
    pub sequence: Vec<Unit>,
    /// Distinct, and sorted by id.
    pub units: Vec<Unit>,
    /// Distinct, in the order of the text.
    pub words: Vec<Word<'a>>,
    /// Distinct, as hashes of their digits.
    pub numbers: Vec<u64>,
    pub is_negated: bool,
}

impl<'a> Bag<'a> {
    pub fn new(index: &'a Index, folded: &str) -> Self {
        let spans = index.spans(folded);
        let mut bag = Self {
            sequence: Vec::with_capacity(folded.len() / 2),
            words: Vec::with_capacity(spans.len()),
            ..Self::default()
        };
        let mut seen = foldhash::HashSet::default();
        for span in spans.into_iter().filter(|span| ::text::is_word(&folded[span.clone()])) {
            let (text, first_unit) = (&folded[span.clone()], bag.sequence.len());
            let is_function = bag.add_units(index, text);
            bag.is_negated |= is_negation(text);
            let id = xxh3_64(index.language().term(text).as_bytes());
            // A short list is searched faster than a set is made.
            let is_new =
                bag.words.iter().take(32).all(|word| word.id != id) && (bag.words.len() < 32 || seen.insert(id));
            if is_new {
                bag.words.push(Word::new(index, text, id, span, first_unit..bag.sequence.len(), is_function));
            }
        }
        bag.units.clone_from(&bag.sequence);
        bag.units.sort_by_key(|unit| unit.id);
        bag.units.dedup_by_key(|unit| unit.id);
        bag.numbers = super::numbers::find(folded);
        bag
    }

    /// Adds the units of a word, and tells whether all are function words.
    fn add_units(&mut self, index: &Index, mut rest: &str) -> bool {
        let (words, mut all_function) = (index.store.words.as_ref(), true);
        while let Some(first) = rest.chars().next() {
            let is_han = ::text::is_han(first);
            let length = if is_han || !first.is_alphanumeric() {
                first.len_utf8()
            } else {
                rest.find(|c: char| ::text::is_han(c) || !c.is_alphanumeric() && c != '.').unwrap_or(rest.len())
            };
            let unit;
            (unit, rest) = rest.split_at(length);
            let (id, documents, is_function) = match first {
                _ if is_han => (
                    first.into(),
                    words.map(|words| words.character_documents.get(first.into())),
                    is_function_character(first),
                ),
                _ if first.is_alphanumeric() => {
                    let documents = words.map(|words| words.records.get(index.word_id(unit).unwrap_or(NONE)).documents);
                    (xxh3_64(index.language().term(unit).as_bytes()), documents, index.language().is_stop_word(unit))
                }
                _ => continue,
            };
            self.sequence.push(Unit { id, weight: weight(index, documents, is_function) });
            all_function &= is_function;
        }
        all_function
    }

    pub fn is_worded_as(&self, other: &Self) -> bool {
        self.sequence.iter().map(|unit| unit.id).eq(other.sequence.iter().map(|unit| unit.id))
            && self.numbers == other.numbers
    }

    pub fn unit(&self, id: u64) -> Option<&Unit> {
        self.units.binary_search_by_key(&id, |unit| unit.id).ok().map(|at| &self.units[at])
    }

    /// The weighted sum of the words' vectors, at length 1 or else 0.
    pub fn pooled(&self, dimensions: usize) -> Vec<f32> {
        let mut sum = vec![0.0; dimensions];
        self.words
            .iter()
            .for_each(|word| _ = word.vector.as_ref().inspect(|vector| vector.add_to(&mut sum, word.weight)));
        learn::dense::normalise(&mut sum);
        sum
    }
}

impl<'a> Word<'a> {
    fn new(index: &'a Index, text: &str, id: u64, span: Range<usize>, units: Range<usize>, is_function: bool) -> Self {
        let (names, words, word) = (&index.store.names, index.store.words.as_ref(), index.word_id(text));
        let name = index.name_id(text, word);
        let documents = words.map(|words| {
            word.map_or_else(
                || words.name_documents.get(name.unwrap_or(NONE)),
                |word| words.records.get(word).documents,
            )
        });
        Self {
            id,
            span,
            units,
            weight: weight(index, documents, is_function),
            vector: words.and_then(|words| index.vector(words, text, word, || names.senses.get(name.unwrap_or(NONE)))),
            synonym: name.map_or(NONE, |name| names.records.get(name).synonym),
        }
    }
}

fn weight(index: &Index, documents: Option<u32>, is_function: bool) -> f32 {
    let rarity = index.store.words.as_ref().zip(documents).map_or(0.5, |(words, documents)| words.rarity(documents));
    rarity * if is_function { FUNCTION_WEIGHT } else { 1.0 }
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
