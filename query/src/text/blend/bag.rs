//! A text as weighted units and words.

use foldhash::HashMap;

use crate::reading::{Entry, Reading, Token};

/// What a sentence says tends to come after what it is about. So a unit's weight rises from this at the start…
const WEIGHT_AT_START: f32 = 0.8;
/// …by this much to the end.
const RISE_TO_END: f32 = 0.4;

/// A unit in a text.
pub struct Occurrence {
    pub id: u64,
    pub weight: f32,
    /// The place among the text's words of the first that has it.
    pub word: u32,
}

pub struct Bag {
    pub reading: Reading,
    /// The ids of the units, in the order of the text.
    pub sequence: Vec<u64>,
    /// Distinct, and sorted by id.
    pub units: Vec<Occurrence>,
    /// The sum of their weights.
    pub weight: f32,
    /// The first token of each distinct word, in the order of the text.
    words: Vec<u32>,
    /// Distinct and sorted.
    pub numbers: Vec<u64>,
}

impl Bag {
    pub fn new(reading: Reading) -> Self {
        let mut words = Vec::with_capacity(reading.tokens.len());
        let mut places = HashMap::with_capacity_and_hasher(reading.tokens.len(), Default::default());
        let mut units = Vec::with_capacity(reading.folded.len() / 2);
        for (token, place) in reading.tokens.iter().zip(0..).filter(|(token, _)| !token.entry.units.is_empty()) {
            let word = *places.entry(token.entry.id).or_insert(words.len() as u32);
            if word as usize == words.len() {
                words.push(place);
            }
            let lateness = WEIGHT_AT_START + RISE_TO_END * token.span().start as f32 / reading.folded.len() as f32;
            for unit in &token.entry.units {
                units.push(Occurrence { id: unit.id, weight: unit.weight * lateness, word });
            }
        }
        let sequence = units.iter().map(|unit| unit.id).collect();
        merge_repeats(&mut units);
        let weight = units.iter().map(|unit| unit.weight).sum();
        Self { sequence, units, weight, words, numbers: ::text::numbers(&reading.folded), reading }
    }

    /// The first token of each distinct word.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &Token> {
        self.words.iter().map(|&place| &self.reading.tokens[place as usize])
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.words().map(|token| &*token.entry)
    }

    pub fn has_unit(&self, id: u64) -> bool {
        self.units.binary_search_by_key(&id, |unit| unit.id).is_ok()
    }

    /// The weighted sum of the words' vectors, at length 1 or else 0.
    pub fn pooled(&self, dimensions: usize) -> Vec<f32> {
        let mut sum = vec![0.0; dimensions];
        for word in self.entries() {
            if let Some(vector) = &word.vector {
                vector.add_to(&mut sum, word.weight);
            }
        }
        learn::dense::normalise(&mut sum);
        sum
    }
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
        }));
        merge_repeats(&mut units);
        let merged: Vec<_> = units.iter().map(|unit| (unit.id, unit.weight, unit.word)).collect();
        assert_eq!(merged, [(2, 1.0, 1), (9, 5.0, 0)]);
    }
}
