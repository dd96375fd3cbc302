use std::hash::BuildHasher;

use hashbrown::HashTable;

/// Millions of distinct strings, numbered as they arrive, without an allocation for each.
#[derive(Default)]
pub struct Strings {
    text: String,
    ends: Vec<usize>,
    /// An id with half of its hash, so that growing the table reads no strings.
    table: HashTable<(u32, u32)>,
    hasher: foldhash::fast::RandomState,
}

fn spread(half: u32) -> u64 {
    u64::from(half) << 32 | u64::from(half)
}

impl Strings {
    /// The id of `string`, which is added if it is new.
    pub fn add(&mut self, string: &str) -> u32 {
        self.find(string).unwrap_or_else(|| {
            let (id, half) = (self.len() as u32, self.hasher.hash_one(string) as u32);
            self.text.push_str(string);
            self.ends.push(self.text.len());
            self.table.insert_unique(spread(half), (id, half), |&(_, half)| spread(half));
            id
        })
    }

    pub fn find(&self, string: &str) -> Option<u32> {
        let half = self.hasher.hash_one(string) as u32;
        self.table.find(spread(half), |&(id, other)| other == half && self.get(id) == string).map(|&(id, _)| id)
    }

    pub fn get(&self, id: u32) -> &str {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[id as usize]]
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

/// For a list of distinct ids below `bound`, the place of each id in it, or `NONE`.
pub fn places(ids: &[u32], bound: usize) -> Vec<u32> {
    let mut places = vec![store::NONE; bound];
    ids.iter().zip(0..).for_each(|(&id, place)| places[id as usize] = place);
    places
}

/// The items, sorted and without repeats.
pub fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
