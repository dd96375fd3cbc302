//! A number for each of many hashed keys, as a part of a model.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

/// The numbers are kept in thousandths, which are fine enough and keep the file small.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Vec<(u32, i16)>", into = "Vec<(u32, i16)>")]
pub struct Table(HashMap<u32, i16>);

/// Mixes `next` into a hash. Models store the results, so this must never change.
pub fn mix(hash: u64, next: u64) -> u64 {
    (hash.rotate_left(23) ^ next).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The key of a hash in one of its roles.
pub fn key(role: u64, hash: u64) -> u32 {
    (mix(role, hash) >> 32) as u32
}

impl Table {
    #[inline]
    pub fn get(&self, key: u32) -> Option<f32> {
        self.0.get(&key).map(|&value| f32::from(value) * 0.001)
    }
}

impl FromIterator<(u32, f32)> for Table {
    fn from_iter<I: IntoIterator<Item = (u32, f32)>>(entries: I) -> Self {
        Self(entries.into_iter().map(|(key, value)| (key, (value * 1000.0).round() as i16)).collect())
    }
}

impl From<Vec<(u32, i16)>> for Table {
    fn from(entries: Vec<(u32, i16)>) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl From<Table> for Vec<(u32, i16)> {
    fn from(table: Table) -> Self {
        let mut entries: Self = table.0.into_iter().collect();
        entries.sort_unstable();
        entries
    }
}
