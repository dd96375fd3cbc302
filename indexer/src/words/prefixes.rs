//! Tells at once that no name starts with a phrase, which holds for most pairs of words in a text.

use store::Keys;
use xxhash_rust::xxh3::xxh3_64;

/// Longer phrases are rare enough to be looked up.
const MAX_BYTES: usize = 21;
/// About four new prefixes a name leave one bit in eight set.
const BITS_PER_NAME: usize = 32;

/// A bit for the hash of each start of each name.
pub struct Prefixes(Vec<u64>);

impl Prefixes {
    pub fn new(keys: &Keys, names: usize) -> Self {
        let mut prefixes = Self(vec![0; (names * BITS_PER_NAME / 64).next_power_of_two()]);
        for (name, _) in keys.entries() {
            let ends = name.char_indices().map(|(at, c)| at + c.len_utf8());
            for end in ends.take_while(|&end| end <= MAX_BYTES) {
                let (word, bit) = prefixes.place(&name[..end]);
                prefixes.0[word] |= bit;
            }
        }
        prefixes
    }

    /// It is never `false` for a phrase that starts a name.
    #[inline]
    pub fn may_start_name(&self, phrase: &str) -> bool {
        let (word, bit) = self.place(phrase);
        phrase.len() > MAX_BYTES || self.0[word] & bit != 0
    }

    #[inline]
    fn place(&self, phrase: &str) -> (usize, u64) {
        let hash = xxh3_64(phrase.as_bytes());
        ((hash >> 32) as usize & (self.0.len() - 1), 1 << (hash % 64))
    }
}
