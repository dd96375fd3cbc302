//! What a search scans, for a run of phrasings. A change rewrites one block, however large the collection is.

use serde::{Deserialize, Serialize};

/// How many slots a block has.
pub const BLOCK_SIZE: usize = 4096;

/// What a search needs to know of a phrasing.
pub struct Summary {
    /// The distinct things that it can share with a query.
    pub keys: Vec<u64>,
    /// How much it says.
    pub weight: f32,
    /// The signs of its vector.
    pub sketch: Vec<u64>,
}

/// The summaries of up to [`BLOCK_SIZE`] phrasings.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Block {
    /// The weight of each slot, or `None` if its phrasing was removed.
    pub weights: Vec<Option<f32>>,
    /// The sketch of each slot, one after another.
    pub sketches: Vec<u64>,
    /// Sorted.
    keys: Vec<u64>,
    /// Where the slots of each key end.
    ends: Vec<u32>,
    slots: Vec<u16>,
}

impl Block {
    /// The slots whose phrasings have `key`.
    pub fn slots_with(&self, key: u64) -> &[u16] {
        self.keys.binary_search(&key).map_or(&[], |place| self.slots_at(place))
    }

    /// Each key, and the slots that have it.
    pub fn postings(&self) -> impl Iterator<Item = (u64, &[u16])> {
        self.keys.iter().enumerate().map(|(place, &key)| (key, self.slots_at(place)))
    }

    /// How many phrasings it holds.
    pub fn phrasings(&self) -> usize {
        self.weights.iter().flatten().count()
    }

    /// Empties the `removed` slots, and fills those from `first_added` on, which were never used.
    pub fn edit(&mut self, removed: &[usize], first_added: usize, added: &[Summary]) {
        for &slot in removed {
            self.weights[slot] = None;
        }
        let pairs = self.postings().flat_map(|(key, slots)| slots.iter().map(move |&slot| (key, slot)));
        let mut pairs: Vec<(u64, u16)> = pairs.filter(|&(_, slot)| self.weights[usize::from(slot)].is_some()).collect();
        for (slot, summary) in (first_added..).zip(added) {
            self.weights.resize(slot, None);
            self.weights.push(Some(summary.weight));
            self.sketches.resize(slot * summary.sketch.len(), 0);
            self.sketches.extend(&summary.sketch);
            pairs.extend(summary.keys.iter().map(|&key| (key, slot as u16)));
        }
        pairs.sort_by_key(|&(key, _)| key);
        self.keys.clear();
        self.ends.clear();
        self.slots.clear();
        for run in pairs.chunk_by(|a, b| a.0 == b.0) {
            self.keys.push(run[0].0);
            self.slots.extend(run.iter().map(|&(_, slot)| slot));
            self.ends.push(self.slots.len() as u32);
        }
    }

    fn slots_at(&self, place: usize) -> &[u16] {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.slots[start as usize..self.ends[place] as usize]
    }
}
