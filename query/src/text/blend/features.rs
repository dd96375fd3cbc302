//! A pair of texts as a trained model sees it: the signals, some further features, and the very units and words.

use learn::dense::dot;

use super::bag::Bag;
use super::comparison::{Comparison, Side};
use super::signals::{self, PerSignal, signal_names};
use crate::reading::Entry;

/// The logarithm of a usual length, which centres the features of length.
const USUAL_LOG_LENGTH: f32 = 2.5;
/// This power of a share is high only where nearly all is matched.
const SHARPNESS: i32 = 4;

type MixFeature = (&'static str, fn(f32) -> f32);

/// The features that come from the shipped mix of the signals.
const OF_MIX: &[MixFeature] = &[("constant", |_| 1.0), ("mix", |mix| mix), ("mix-squared", |mix| mix * mix)];

type Feature = (&'static str, fn(&Comparison) -> f32);

const FURTHER: &[Feature] = &[
    ("short-covered", |texts| texts.short.covered()),
    ("long-covered", |texts| texts.long.covered()),
    ("short-matched", |texts| texts.short.matched),
    ("long-matched", |texts| texts.long.matched),
    ("short-matched-sharply", |texts| texts.short.matched.powi(SHARPNESS)),
    ("long-matched-sharply", |texts| texts.long.matched.powi(SHARPNESS)),
    ("short-length", |texts| log_length(&texts.short)),
    ("long-length", |texts| log_length(&texts.long)),
    ("short-unshared", |texts| log_unshared(&texts.short)),
    ("long-unshared", |texts| log_unshared(&texts.long)),
    ("pooled-cosine", |texts| dot(&texts.short.bag.sum(texts.lexicon), &texts.long.bag.sum(texts.lexicon))),
];

fn log_length(side: &Side) -> f32 {
    (side.bag.sequence.len() as f32).ln_1p() - USUAL_LOG_LENGTH
}

fn log_unshared(side: &Side) -> f32 {
    (side.bag.weight * (1.0 - side.covered())).max(0.0).ln_1p()
}

/// The names of the features, in the order of [`Example::features`].
pub fn feature_names() -> impl Iterator<Item = &'static str> {
    OF_MIX.iter().map(|(name, _)| *name).chain(signal_names()).chain(FURTHER.iter().map(|(name, _)| *name))
}

/// Where a unit or a word stands. Models store these numbers in the low two bits of an item.
#[derive(Clone, Copy)]
enum Presence {
    Both = 0,
    ShortOnly = 1,
    LongOnly = 2,
    EitherOnly = 3,
}

impl Presence {
    fn key(self, id: u64) -> u64 {
        id << 2 | self as u64
    }
}

/// A unit or a word, and which texts have it.
#[derive(Clone, Copy)]
pub struct Item {
    pub key: u64,
    pub weight: f32,
}

/// A word, whichever text has it.
#[derive(Clone, Copy)]
pub struct Word {
    /// A Latin word has the id of its one unit, so the bits are inverted to keep the two apart.
    id: u64,
    pub weight: f32,
}

impl Word {
    pub fn of(entry: &Entry) -> Self {
        Self { id: !entry.id, weight: entry.weight }
    }

    /// Every pair that has it has an item with one of these keys.
    pub fn keys(self) -> [u64; 2] {
        [Presence::Both, Presence::EitherOnly].map(|presence| presence.key(self.id))
    }
}

#[derive(Clone)]
pub struct Example {
    pub signals: PerSignal<f32>,
    further: [f32; FURTHER.len()],
    /// Distinct, and sorted by key.
    pub items: Vec<Item>,
    words: Vec<Word>,
}

impl Example {
    pub fn new(texts: &Comparison) -> Self {
        let mut items = vec![];
        add_items(texts.short.bag, texts.long.bag, Presence::ShortOnly, &mut items);
        add_items(texts.long.bag, texts.short.bag, Presence::LongOnly, &mut items);
        items.sort_by_key(|item| item.key);
        items.dedup_by_key(|item| item.key);
        let further = std::array::from_fn(|feature| {
            let (_, measure) = FURTHER[feature];
            measure(texts)
        });
        let words = texts.bags().into_iter().flat_map(Bag::entries).map(Word::of).collect();
        Self { signals: signals::measure(texts, |_| true), further, items, words }
    }

    /// The words of both texts.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.words.iter().copied()
    }

    /// The value of each feature, given the `mix` of the signals.
    pub fn features(&self, mix: f64) -> impl Iterator<Item = f32> {
        OF_MIX.iter().map(move |(_, measure)| measure(mix as f32)).chain(self.signals).chain(self.further)
    }
}

/// Adds the units and words of `bag`. One that `other` lacks counts both as unshared and as being on this side `alone`.
fn add_items(bag: &Bag, other: &Bag, alone: Presence, items: &mut Vec<Item>) {
    let mut add = |id: u64, weight: f32, is_shared: bool| {
        let presences: &[Presence] = if is_shared { &[Presence::Both] } else { &[alone, Presence::EitherOnly] };
        items.extend(presences.iter().map(|&presence| Item { key: presence.key(id), weight }));
    };
    for unit in &bag.units {
        add(unit.id, unit.weight, other.has_unit(unit.id));
    }
    for word in bag.entries() {
        add(Word::of(word).id, word.weight, other.entries().any(|found| found.id == word.id));
    }
}
