//! Finds the names in a text, a billion words of which a build reads. Their transducer is several times too slow for that.

use std::ops::Range;

use store::Names;
use xxhash_rust::xxh3::xxh3_64;

use crate::strings::Strings;

/// With about four new prefixes for each name, the filter lets about one other phrase in thirty pass.
const BITS_PER_NAME: usize = 64;

pub struct NameFinder {
    /// By their ids.
    names: Strings,
    /// A Bloom filter of the names and of each start of one. For most phrases, one read of it is enough.
    filter: Vec<u64>,
}

/// Where the filter has a phrase.
struct Place {
    word: usize,
    /// The bits that are set if it starts a name, and those that are set if it is one.
    start_bits: u64,
    name_bits: u64,
}

impl NameFinder {
    pub fn new(all: &Names) -> Self {
        let words = (all.records.all().len() * BITS_PER_NAME / u64::BITS as usize).next_power_of_two();
        let mut finder = Self { names: Strings::default(), filter: vec![0; words] };
        for (name, _) in all.keys.entries() {
            finder.names.add(&name);
            let whole = finder.place(&name);
            finder.filter[whole.word] |= whole.name_bits;
            for (end, _) in name.char_indices().skip(1) {
                let start = finder.place(&name[..end]);
                finder.filter[start.word] |= start.start_bits;
            }
        }
        finder
    }

    /// The id of the name `phrase`.
    pub fn find(&self, phrase: &str) -> Option<u32> {
        self.names.find(phrase)
    }

    /// The names of several words in a `text` whose words are at `spans`.
    pub fn phrases_in(&self, text: &str, spans: &[Range<usize>]) -> Vec<u32> {
        // All phrases grow by a word at a time, so that their reads of memory overlap.
        let mut firsts: Vec<usize> = (0..spans.len()).collect();
        let mut likely = vec![];
        for further in 1.. {
            firsts.truncate(firsts.partition_point(|first| first + further < spans.len()));
            if firsts.is_empty() {
                break;
            }
            let phrase = |first: usize| &text[spans[first].start..spans[first + further].end];
            let places: Vec<Place> = firsts.iter().map(|&first| self.place(phrase(first))).collect();
            let words: Vec<u64> = places.iter().map(|place| self.filter[place.word]).collect();
            let mut growing = vec![];
            for ((&first, place), word) in firsts.iter().zip(places).zip(words) {
                if word & place.name_bits == place.name_bits {
                    likely.push(phrase(first));
                }
                if word & place.start_bits == place.start_bits {
                    growing.push(first);
                }
            }
            firsts = growing;
        }
        likely.into_iter().filter_map(|phrase| self.find(phrase)).collect()
    }

    #[inline]
    fn place(&self, phrase: &str) -> Place {
        let hash = xxh3_64(phrase.as_bytes());
        let bit = |number: u32| 1 << ((hash >> (6 * number)) % 64);
        Place {
            word: (hash >> u32::BITS) as usize & (self.filter.len() - 1),
            start_bits: bit(0) | bit(1),
            name_bits: bit(2) | bit(3) | bit(4),
        }
    }
}
