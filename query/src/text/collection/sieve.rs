//! A cheap distance from a query to every phrasing, by shared units and by sketches of their vectors.

use std::{borrow::Cow, sync::Arc};

use ::text::Sound;
use foldhash::HashMap;
use learn::Quantised;
use rayon::prelude::*;
use store::collection::{BLOCK_SIZE, Block, Summary};

use crate::reading::Lexicon;
use crate::text::blend::{Bag, overlap};

/// The distance of a phrasing that shares no unit with the query.
const NO_OVERLAP: u16 = 1000;
/// What is added for one whose sketch differs in every bit.
const OPPOSITE_SKETCH: u16 = 800;
pub const FARTHEST: u16 = NO_OVERLAP + OPPOSITE_SKETCH;
/// Fewer blocks are scanned sooner than another thread would start.
const BLOCKS_PER_THREAD: usize = 32;
/// Counts over fewer entries say nothing of a word.
pub const MIN_ENTRIES_FOR_RARITY: usize = 50;

/// Even a unit that every phrasing has counts a little.
const LEAST_RARITY: f32 = 0.01;

/// How a sound is written. The number lifts its key above those of all characters.
#[derive(Clone, Copy)]
enum Writing {
    Characters = 1,
    Pinyin = 2,
}

impl Writing {
    fn key(self, sound: Sound) -> u64 {
        (self as u64) << u32::BITS | u64::from(sound.code())
    }
}

pub struct Sieve {
    /// The place of a phrasing is that of its block times [`BLOCK_SIZE`], plus its slot there.
    pub blocks: Vec<Arc<Block>>,
    pub entries: usize,
    pub phrasings: usize,
    /// How many phrasings have each key.
    counts: HashMap<u64, u32>,
}

impl Sieve {
    pub fn new(blocks: Vec<Arc<Block>>, entries: usize) -> Self {
        let mut counts = HashMap::default();
        for (key, slots) in blocks.iter().flat_map(|block| block.postings()) {
            *counts.entry(key).or_default() += slots.len() as u32;
        }
        Self { phrasings: blocks.iter().map(|block| block.phrasings()).sum(), blocks, entries, counts }
    }

    /// Moves a text's weight to the units that are rare in the collection.
    pub fn weigh(&self, bag: &mut Bag) {
        if self.entries < MIN_ENTRIES_FOR_RARITY {
            return;
        }
        // The root keeps some weight on common words such as 原因 and 治疗, which tell entries on one topic apart.
        bag.reweigh(|unit| {
            let count = self.counts.get(&unit).copied().unwrap_or(1);
            ((self.phrasings as f32 + 1.0) / (count as f32 + 0.5)).ln().max(LEAST_RARITY).sqrt()
        });
    }

    /// The distance of each place. That of an empty one is above [`FARTHEST`].
    /// `vector` is the query's, if it is of the kind that the phrasings were sketched by.
    pub fn distances(&self, query: &Bag, vector: Option<&Quantised>) -> Vec<u16> {
        let units = query.units.iter().map(|unit| (unit.id, unit.weight));
        // Pinyin shares no unit with characters, so each finds the other by sound.
        let heard_in_characters = pinyin(query).map(|(sound, weight)| (Writing::Characters.key(sound), weight));
        let heard_in_pinyin = characters(query).map(|(sound, weight)| (Writing::Pinyin.key(sound), weight));
        let keys = units.chain(heard_in_characters).chain(heard_in_pinyin);
        let keys: Vec<(u64, f32)> = keys.filter(|(key, _)| self.counts.contains_key(key)).collect();

        let places = self.blocks.last().map_or(0, |last| (self.blocks.len() - 1) * BLOCK_SIZE + last.weights.len());
        let mut distances = vec![u16::MAX; places];
        let scan = |(out, block): (&mut [u16], &Arc<Block>)| scan(block, &keys, query.weight, vector, out);
        if self.blocks.len() < 2 * BLOCKS_PER_THREAD {
            distances.chunks_mut(BLOCK_SIZE).zip(&self.blocks).for_each(scan);
        } else {
            distances.par_chunks_mut(BLOCK_SIZE).zip(&self.blocks).with_min_len(BLOCKS_PER_THREAD).for_each(scan);
        }
        distances
    }
}

fn scan(block: &Block, keys: &[(u64, f32)], query_weight: f32, vector: Option<&Quantised>, out: &mut [u16]) {
    let mut shared = [0.0f32; BLOCK_SIZE];
    for &(key, weight) in keys {
        for &slot in block.slots_with(key) {
            shared[usize::from(slot) % BLOCK_SIZE] += weight;
        }
    }
    let mut differing_bits = vector.map(|vector| vector.distances(&block.sketches, 0)).unwrap_or_default();
    // An index without vectors has no sketches.
    differing_bits.resize(block.weights.len(), 0);
    let per_bit = f32::from(OPPOSITE_SKETCH) / vector.map_or(0, |vector| vector.values.len()).max(1) as f32;
    for (((distance, &bits), &shared), weight) in out.iter_mut().zip(&differing_bits).zip(&shared).zip(&block.weights) {
        let unshared = 1.0 - overlap(shared, query_weight, weight.unwrap_or(1.0));
        let estimate = f32::from(bits) * per_bit + f32::from(NO_OVERLAP) * unshared;
        *distance = if weight.is_some() { estimate as u16 } else { u16::MAX };
    }
}

/// What the sieve keeps of a phrasing.
pub fn summary(bag: &Bag, lexicon: &Lexicon) -> Summary {
    let mut keys: Vec<u64> = bag.units.iter().map(|unit| unit.id).collect();
    keys.extend(characters(bag).map(|(sound, _)| Writing::Characters.key(sound)));
    keys.extend(pinyin(bag).map(|(sound, _)| Writing::Pinyin.key(sound)));
    keys.sort_unstable();
    keys.dedup();
    Summary { keys, weight: bag.weight, sketch: vector(bag, lexicon).sketch().collect() }
}

/// The vector that a text is sketched by.
pub fn vector<'a>(bag: &'a Bag, lexicon: &Lexicon) -> Cow<'a, Quantised<'static>> {
    bag.encoded.as_ref().map_or_else(|| Cow::Owned(Quantised::new(&bag.sum(lexicon))), Cow::Borrowed)
}

fn characters(bag: &Bag) -> impl Iterator<Item = (Sound, f32)> {
    bag.units.iter().filter_map(|unit| Some((unit.sound?, unit.weight)))
}

/// One syllable alone is more often an English word.
fn pinyin(bag: &Bag) -> impl Iterator<Item = (Sound, f32)> {
    let words = bag.entries().filter(|word| bag.has_pinyin && !word.syllables.is_empty());
    words.flat_map(|word| word.syllables.iter().map(|&sound| (sound, word.weight / word.syllables.len() as f32)))
}
