//! Finds candidates by sound when the query or the candidate is in pinyin, and so shares no unit with the other.

use std::sync::OnceLock;

use ::text::Sound;
use foldhash::HashMap;

use super::{blend::Bag, prepared::Prepared};

type Postings = HashMap<Sound, Vec<u32>>;

/// The candidates that have each sound. Most lists never meet pinyin, so each table is made on first use.
#[derive(Default)]
pub struct BySound {
    in_characters: OnceLock<Postings>,
    in_pinyin: OnceLock<Postings>,
}

impl BySound {
    /// Adds to `shared` the weight of the query that each of `texts` has in the other writing.
    pub fn add_shared(&self, query: &Bag, texts: &[Prepared], shared: &mut [f32]) {
        let mut add = |postings: &Postings, (sound, weight): (Sound, f32)| {
            for &candidate in postings.get(&sound).into_iter().flatten() {
                shared[candidate as usize] += weight;
            }
        };
        for syllable in pinyin(query) {
            add(self.in_characters.get_or_init(|| post(texts, characters)), syllable);
        }
        for character in characters(query) {
            add(self.in_pinyin.get_or_init(|| post(texts, pinyin)), character);
        }
    }
}

fn characters(bag: &Bag) -> impl Iterator<Item = (Sound, f32)> {
    bag.units.iter().filter_map(|unit| Some((unit.sound?, unit.weight)))
}

/// One syllable alone is more often an English word.
fn pinyin(bag: &Bag) -> impl Iterator<Item = (Sound, f32)> {
    let words = bag.entries().filter(|word| bag.has_pinyin && !word.syllables.is_empty());
    words.flat_map(|word| word.syllables.iter().map(|&sound| (sound, word.weight / word.syllables.len() as f32)))
}

fn post<'a, I: Iterator<Item = (Sound, f32)>>(texts: &'a [Prepared], sounds: impl Fn(&'a Bag) -> I) -> Postings {
    let mut postings = Postings::default();
    for (text, id) in texts.iter().zip(0..) {
        for (sound, _) in sounds(&text.bag) {
            let candidates = postings.entry(sound).or_default();
            if candidates.last() != Some(&id) {
                candidates.push(id);
            }
        }
    }
    postings
}
