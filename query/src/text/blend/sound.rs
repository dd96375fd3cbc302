//! Units that one text lacks but has by their sound: typos such as 蜜码, and pinyin.

use ::text::Sound;

use super::bag::Bag;
use crate::reading::Entry;

/// What a unit counts for when only its sound stands in the other text.
const SOUND_CREDIT: f32 = 0.85;
/// The search compares every syllable with every other, so it is left out for texts with more units.
const MAX_UNITS: usize = 200;

/// The units of a text that were heard in the other, each with a share of its credit.
#[derive(Default)]
pub struct Heard(Vec<(u64, f32)>);

impl Heard {
    #[inline]
    pub fn credit(&self, unit: u64) -> f32 {
        let shares = self.0.iter().filter(|(id, _)| *id == unit).map(|(_, share)| share);
        if self.0.is_empty() { 0.0 } else { shares.sum::<f32>().min(SOUND_CREDIT) }
    }

    /// The mean credit of a word's units.
    #[inline]
    pub fn share_of(&self, word: &Entry) -> f32 {
        if self.0.is_empty() {
            return 0.0;
        }
        word.units.iter().map(|unit| self.credit(unit.id)).sum::<f32>() / word.units.len() as f32
    }
}

struct Syllable {
    unit: u64,
    sound: Option<Sound>,
    /// How much of its unit it is.
    share: f32,
    is_pinyin: bool,
    /// Whether the other text lacks its unit.
    is_alone: bool,
}

/// What each text has of the other by sound. One syllable is too easily the same, so a neighbour must match too.
pub fn heard(a: &Bag, b: &Bag) -> [Heard; 2] {
    let is_short = a.sequence.len().max(b.sequence.len()) <= MAX_UNITS;
    let may_sound_alike = || a.has_pinyin || b.has_pinyin || has_homophone(a, b);
    if !is_short || !may_sound_alike() {
        return Default::default();
    }
    let of_a = syllables(a, b);
    let of_b = syllables(b, a);
    [heard_in(&of_a, &of_b), heard_in(&of_b, &of_a)]
}

fn has_homophone(a: &Bag, b: &Bag) -> bool {
    let mut alone = a.units.iter().filter(|unit| unit.sound.is_some() && !b.has_unit(unit.id));
    alone.any(|unit| b.units.iter().any(|other| other.sound == unit.sound))
}

fn syllables(bag: &Bag, other: &Bag) -> Vec<Syllable> {
    let mut syllables = Vec::with_capacity(bag.sequence.len());
    for entry in bag.reading.tokens.iter().map(|token| &token.entry) {
        for unit in &entry.units {
            let is_alone = !other.has_unit(unit.id);
            let whole = Syllable { unit: unit.id, sound: unit.sound, share: 1.0, is_pinyin: false, is_alone };
            if entry.syllables.is_empty() {
                syllables.push(whole);
                continue;
            }
            let share = 1.0 / entry.syllables.len() as f32;
            let part = |&sound| Syllable { sound: Some(sound), share, is_pinyin: true, ..whole };
            syllables.extend(entry.syllables.iter().map(part));
        }
    }
    syllables
}

fn heard_in(own: &[Syllable], others: &[Syllable]) -> Heard {
    let sound_alike = |a: Option<&Syllable>, b: Option<&Syllable>| {
        a.zip(b).is_some_and(|(a, b)| a.sound.is_some() && a.sound == b.sound)
    };
    let is_heard = |place: usize, syllable: &Syllable| {
        others.iter().enumerate().any(|(there, other)| {
            let before = || sound_alike(own[..place].last(), others[..there].last());
            let after = || sound_alike(own.get(place + 1), others.get(there + 1));
            // Two words in Latin letters, such as "banana" and "nana", may be English.
            let is_latin = syllable.is_pinyin && other.is_pinyin;
            sound_alike(Some(syllable), Some(other)) && !is_latin && (before() || after())
        })
    };
    let heard = own.iter().enumerate().filter(|&(place, syllable)| syllable.is_alone && is_heard(place, syllable));
    Heard(heard.map(|(_, syllable)| (syllable.unit, SOUND_CREDIT * syllable.share)).collect())
}
