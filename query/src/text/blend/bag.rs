//! A text as weighted units and words.

use std::{ops::Range, sync::Arc};

use crate::Index;
use crate::lexicon::{Entry, Unit};

#[derive(Default)]
pub struct Bag {
    /// The ids of the units, in the order of the text.
    pub sequence: Vec<u64>,
    /// Distinct, and sorted by id.
    pub units: Vec<Unit>,
    /// Distinct, in the order of the text, each with its bytes in the folded text.
    pub words: Vec<(Range<usize>, Arc<Entry>)>,
    /// Distinct and sorted.
    pub numbers: Vec<u64>,
    pub is_negated: bool,
}

impl Bag {
    pub fn new(index: &Index, folded: &str) -> Self {
        let mut words = index.entries(folded);
        let mut units = Vec::with_capacity(folded.len() / 2);
        words.iter().for_each(|(_, word)| units.extend_from_slice(&word.units));
        let sequence = units.iter().map(|unit| unit.id).collect();
        units.sort_by_key(|unit| unit.id);
        units.dedup_by_key(|unit| unit.id);
        let mut seen = foldhash::HashSet::with_capacity_and_hasher(words.len(), Default::default());
        words.retain(|(_, word)| !word.units.is_empty() && seen.insert(word.id));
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
