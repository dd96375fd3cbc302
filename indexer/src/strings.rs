//! Interned strings, and small helpers for lists of ids.

use std::hash::BuildHasher;

use hashbrown::HashTable;

/// Millions of distinct strings, numbered as they arrive, without an allocation for each.
#[derive(Default)]
pub struct Strings {
    text: String,
    ends: Vec<usize>,
    table: HashTable<Slot>,
    hasher: foldhash::fast::RandomState,
}

/// A slot keeps 32 bits of its string's hash, so that growing the table reads no strings.
struct Slot {
    id: u32,
    short_hash: u32,
}

/// The table uses both the top and the bottom bits of a hash, so the short one is repeated.
fn widen(short_hash: u32) -> u64 {
    u64::from(short_hash) << u32::BITS | u64::from(short_hash)
}

impl Strings {
    /// The id of `string`, which is added if it is new.
    pub fn add(&mut self, string: &str) -> u32 {
        if let Some(id) = self.find(string) {
            return id;
        }
        let id = self.len() as u32;
        let short_hash = self.short_hash(string);
        self.text.push_str(string);
        self.ends.push(self.text.len());
        self.table.insert_unique(widen(short_hash), Slot { id, short_hash }, |slot| widen(slot.short_hash));
        id
    }

    #[inline]
    pub fn find(&self, string: &str) -> Option<u32> {
        let short_hash = self.short_hash(string);
        let is_match = |slot: &Slot| slot.short_hash == short_hash && self.get(slot.id) == string;
        self.table.find(widen(short_hash), is_match).map(|slot| slot.id)
    }

    fn short_hash(&self, string: &str) -> u32 {
        self.hasher.hash_one(string) as u32
    }

    #[inline]
    pub fn get(&self, id: u32) -> &str {
        let id = id as usize;
        let start = if id == 0 { 0 } else { self.ends[id - 1] };
        &self.text[start..self.ends[id]]
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.len() as u32
    }
}

/// A hash that is the same on every machine and in every run.
pub fn stable_hash(string: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(string.as_bytes())
}

/// Inverts a list of distinct ids below `bound`: gives the position of each id in it, or `NONE`.
pub fn positions(ids: &[u32], bound: usize) -> Vec<u32> {
    let mut positions = vec![store::NONE; bound];
    for (&id, position) in ids.iter().zip(0..) {
        positions[id as usize] = position;
    }
    positions
}

/// The items, sorted and without repeats.
pub fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
