//! A text as weighted units and words.

use std::sync::OnceLock;

use ::text::{Number, Sound};
use learn::Quantised;

use super::negation;
use crate::reading::{Entry, Lexicon, Reading, Token, Unit};

/// What a sentence says tends to come after what it is about. So a unit's weight rises from this at the start…
const WEIGHT_AT_START: f32 = 0.8;
/// …by this much to the end.
const RISE_TO_END: f32 = 0.4;
/// The words of bits in the filter of a text's units.
const FILTER_WORDS: usize = 4;

/// A unit in a text.
pub struct Occurrence {
    pub id: u64,
    pub weight: f32,
    /// The place among the text's words of the first that has it.
    pub word: u32,
    pub sound: Option<Sound>,
}

pub struct Bag {
    pub reading: Reading,
    /// The ids of the units, in the order of the text.
    pub sequence: Vec<u64>,
    /// Distinct, and sorted by id.
    pub units: Vec<Occurrence>,
    /// The sum of their weights.
    pub weight: f32,
    /// A bit for each unit, which rules out most that it lacks without a search.
    filter: [u64; FILTER_WORDS],
    /// The id of each distinct word and the place of its first token, in the order of the text.
    words: Vec<(u64, u32)>,
    /// In the order of the text.
    pub numbers: Vec<Number>,
    /// The places of the tokens that deny.
    pub denials: Vec<usize>,
    /// Whether a word names something that excludes others of its kind.
    pub has_names: bool,
    /// Whether it has more than one syllable that may be pinyin.
    pub has_pinyin: bool,
    /// Its vector by the encoder, if that was run.
    pub encoded: Option<Quantised<'static>>,
    /// For each distinct word, the mean factor of its units in a collection. It is empty outside one.
    emphases: Vec<f32>,
    pooled: OnceLock<Quantised<'static>>,
}

impl Bag {
    pub fn new(reading: Reading) -> Self {
        let mut words: Vec<(u64, u32)> = Vec::with_capacity(reading.tokens.len());
        let mut units = Vec::with_capacity(reading.folded.len() / 2);
        let mut filter = [0; FILTER_WORDS];
        let mut has_names = false;
        let mut syllables = 0;
        for (token, place) in reading.tokens.iter().zip(0..).filter(|(token, _)| !token.entry.units.is_empty()) {
            let entry = &*token.entry;
            // A search costs less than a table would, and a comparison meets every pair of words anyway.
            let word = words.iter().position(|&(id, _)| id == entry.id).unwrap_or(words.len());
            if word == words.len() {
                words.push((entry.id, place));
            }
            has_names |= entry.alternative().is_some();
            syllables += entry.syllables.len();
            let lateness = WEIGHT_AT_START + RISE_TO_END * token.span().start as f32 / reading.folded.len() as f32;
            for &Unit { id, weight, sound } in &entry.units {
                units.push(Occurrence { id, weight: weight * lateness, word: word as u32, sound });
                let (slot, bit) = filter_bit(id);
                filter[slot] |= bit;
            }
        }
        let sequence = units.iter().map(|unit| unit.id).collect();
        merge_repeats(&mut units);
        Self {
            sequence,
            weight: units.iter().map(|unit| unit.weight).sum(),
            units,
            filter,
            words,
            numbers: ::text::numbers(&reading.folded),
            denials: negation::denials(&reading),
            has_names,
            has_pinyin: syllables > 1,
            encoded: None,
            emphases: vec![],
            pooled: OnceLock::new(),
            reading,
        }
    }

    /// Multiplies the weight of each unit by its `factor`, and then scales all so that their sum stays.
    pub fn reweigh(&mut self, factor: impl Fn(u64) -> f32) {
        let emphasis =
            |word: &Entry| word.units.iter().map(|unit| factor(unit.id)).sum::<f32>() / word.units.len() as f32;
        self.emphases = self.entries().map(emphasis).collect();
        for unit in &mut self.units {
            unit.weight *= factor(unit.id);
        }
        let scale = self.weight / self.units.iter().map(|unit| unit.weight).sum::<f32>().max(f32::EPSILON);
        for unit in &mut self.units {
            unit.weight *= scale;
        }
    }

    /// The weight of each distinct word.
    pub fn word_weights(&self) -> impl Iterator<Item = f32> {
        let emphases = self.emphases.iter().copied().chain(std::iter::repeat(1.0));
        self.entries().zip(emphases).map(|(word, emphasis)| word.weight * emphasis)
    }

    /// The place of a word among the distinct ones.
    pub fn place_of(&self, word: u64) -> Option<usize> {
        self.words.iter().position(|&(id, _)| id == word)
    }

    /// The first token of each distinct word.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &Token> {
        self.words.iter().map(|&(_, place)| &self.reading.tokens[place as usize])
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.words().map(|token| &*token.entry)
    }

    pub fn has_unit(&self, id: u64) -> bool {
        let (slot, bit) = filter_bit(id);
        self.filter[slot] & bit != 0 && self.units.binary_search_by_key(&id, |unit| unit.id).is_ok()
    }

    /// The weighted sum of the words' vectors, at length 1 or else 0.
    pub fn sum(&self, lexicon: &Lexicon) -> Vec<f32> {
        let mut sum = vec![0.0; lexicon.dimensions()];
        for word in self.entries() {
            if let Some(vector) = &word.vector {
                vector.add_to(&mut sum, word.weight);
            }
        }
        learn::dense::normalise(&mut sum);
        sum
    }

    /// The same in bytes, which it keeps for the next comparison.
    pub fn pooled(&self, lexicon: &Lexicon) -> &Quantised<'static> {
        self.pooled.get_or_init(|| Quantised::new(&self.sum(lexicon)))
    }
}

fn filter_bit(unit: u64) -> (usize, u64) {
    let bits = u64::from(u64::BITS);
    ((unit / bits) as usize % FILTER_WORDS, 1 << (unit % bits))
}

/// Sorts the units by id, and keeps each once. A repeat adds less than the first occurrence did.
fn merge_repeats(units: &mut Vec<Occurrence>) {
    units.sort_by_key(|unit| unit.id);
    units.dedup_by(|repeat, first| {
        let is_repeat = repeat.id == first.id;
        if is_repeat {
            first.weight = first.weight.hypot(repeat.weight);
        }
        is_repeat
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_adds_in_quadrature_and_keeps_the_first_word() {
        let mut units = Vec::from([(9, 3.0, 0), (2, 1.0, 1), (9, 4.0, 2)].map(|(id, weight, word)| Occurrence {
            id,
            weight,
            word,
            sound: None,
        }));
        merge_repeats(&mut units);
        let merged: Vec<_> = units.iter().map(|unit| (unit.id, unit.weight, unit.word)).collect();
        assert_eq!(merged, [(2, 1.0, 1), (9, 5.0, 0)]);
    }
}
