//! A text as weighted units and words.

use std::{ops::Range, sync::Arc};

use crate::Index;
use crate::lexicon::Entry;

/// A unit in a text.
pub struct Occurring {
    pub id: u64,
    pub weight: f32,
    /// The place among the text's words of the first that has it.
    pub word: u32,
}

#[derive(Default)]
pub struct Bag {
    /// The ids of the units, in the order of the text.
    pub sequence: Vec<u64>,
    /// Distinct, and sorted by id.
    pub units: Vec<Occurring>,
    /// Distinct, in the order of the text, each with its bytes in the folded text.
    pub words: Vec<(Range<usize>, Arc<Entry>)>,
    /// Distinct and sorted.
    pub numbers: Vec<u64>,
    pub is_negated: bool,
}

impl Bag {
    pub fn new(index: &Index, folded: &str) -> Self {
        let (tokens, mut words) = (index.entries(folded), vec![]);
        let mut places = foldhash::HashMap::with_capacity_and_hasher(tokens.len(), Default::default());
        let mut units = Vec::with_capacity(folded.len() / 2);
        for (span, entry) in tokens.into_iter().filter(|(_, entry)| !entry.units.is_empty()) {
            // What a sentence says tends to come after what it is about.
            let lateness = 0.8 + 0.4 * span.start as f32 / folded.len() as f32;
            let word = *places.entry(entry.id).or_insert(words.len() as u32);
            units.extend(entry.units.iter().map(|unit| Occurring {
                id: unit.id,
                weight: unit.weight * lateness,
                word,
            }));
            words.extend((word as usize == words.len()).then_some((span, entry)));
        }
        let sequence = units.iter().map(|unit| unit.id).collect();
        units.sort_by_key(|unit| unit.id);
        // A repeat adds less than the first occurrence did.
        units.dedup_by(|next, kept| next.id == kept.id && (kept.weight = kept.weight.hypot(next.weight), true).1);
        let is_negated = words.iter().any(|(_, word)| word.is_negation);
        Self { sequence, units, words, numbers: super::numbers::find(folded), is_negated }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.words.iter().map(|(_, entry)| &**entry)
    }

    pub fn has_unit(&self, id: u64) -> bool {
        self.units.binary_search_by_key(&id, |unit| unit.id).is_ok()
    }

    /// The weight of all its distinct units.
    pub fn weight(&self) -> f32 {
        self.units.iter().map(|unit| unit.weight).sum()
    }

    /// The weighted sum of the words' vectors, at length 1 or else 0.
    pub fn pooled(&self, dimensions: usize) -> Vec<f32> {
        let mut sum = vec![0.0; dimensions];
        self.entries().for_each(|word| _ = word.vector.as_ref().inspect(|vector| vector.add_to(&mut sum, word.weight)));
        learn::dense::normalise(&mut sum);
        sum
    }
}
