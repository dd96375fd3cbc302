//! What two texts have in common, and where they clash.

use store::NONE;

use super::bag::Bag;
use crate::lexicon::Entry;

/// A text has too little in it to tell much until it weighs about this.
const PRIOR_WEIGHT: f32 = 0.2;

/// A unit that the other text lacks still counts by this much of its word's best cosine there, and fully for a synonym.
const RELATED_CREDIT: f32 = 0.25;

/// All from 0 to 1. The pairs are for the shorter text, then the longer.
#[derive(Clone, Copy, Default)]
pub struct Features {
    /// The weight of the shared units against that of both texts.
    pub overlap: f32,
    /// The share of a text's weight in units that the other has too.
    pub covered: [f32; 2],
    /// How well a text's words find a match in the other.
    pub matched: [f32; 2],
    /// The longest common subsequence of units, against the shorter text.
    pub sequence: f32,
    /// The share of the numbers that only one text has.
    pub other_numbers: f32,
    /// 1 if each has a number that the other lacks.
    pub number_clash: f32,
    /// 1 if only one is negated.
    pub negation: f32,
}

pub fn overlap(shared: f32, a: f32, b: f32) -> f32 {
    (shared / ((a * b).sqrt() + PRIOR_WEIGHT)).min(1.0)
}

/// How related two words are, from 0 to 1.
pub fn cell(a: &Entry, b: &Entry) -> f32 {
    match (&a.vector, &b.vector) {
        _ if a.id == b.id || a.synonym == b.synonym && a.synonym != NONE => 1.0,
        (Some(a), Some(b)) => a.cosine(b).clamp(0.0, 1.0),
        _ => 0.0,
    }
}

/// Faster than `f32::max`, which must look out for NaN.
fn higher(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

impl Features {
    /// `short` must be the text with fewer units.
    pub fn new(short: &Bag, long: &Bag) -> Self {
        let share = |part: f32, whole: f32| if whole > 0.0 { part / whole } else { 0.0 };
        let totals = [short, long].map(Bag::weight);

        // For each word, the best cosine with a word of the other text, and the share of its units that stand there.
        let spelled = |bag: &Bag, other: &Bag| -> Vec<[f32; 2]> {
            let found = |word: &Entry| word.units.iter().filter(|unit| other.has_unit(unit.id)).count();
            bag.entries().map(|word| [0.0, share(found(word) as f32, word.units.len() as f32)]).collect()
        };
        let (mut rows, mut columns) = (spelled(short, long), spelled(long, short));
        for (a, [row, a_spelled]) in short.entries().zip(&mut rows) {
            for (b, [column, _]) in
                long.entries().zip(&mut columns).filter(|(_, [_, b_spelled])| *a_spelled < 1.0 || *b_spelled < 1.0)
            {
                let cell = cell(a, b);
                (*row, *column) = (higher(*row, cell), higher(*column, cell));
            }
        }
        let shared = |bag: &Bag, other: &Bag, best: &[[f32; 2]]| {
            let credit = |cosine: f32| if cosine < 1.0 { RELATED_CREDIT * cosine } else { 1.0 };
            bag.units
                .iter()
                .map(|unit| {
                    unit.weight * if other.has_unit(unit.id) { 1.0 } else { credit(best[unit.word as usize][0]) }
                })
                .sum::<f32>()
        };
        let shared = [shared(short, long, &rows), shared(long, short, &columns)];
        let matched = |bag: &Bag, best: &[[f32; 2]]| {
            share(
                bag.entries().zip(best).map(|(word, best)| word.weight * best[0].max(best[1])).sum(),
                bag.entries().map(|word| word.weight).sum(),
            )
        };
        let in_order =
            rapidfuzz::distance::lcs_seq::similarity(short.sequence.iter().copied(), long.sequence.iter().copied());

        let same_numbers = short.numbers.iter().filter(|number| long.numbers.binary_search(number).is_ok()).count();
        let alone = [short, long].map(|bag| bag.numbers.len() - same_numbers);
        Self {
            overlap: overlap((shared[0] + shared[1]) / 2.0, totals[0], totals[1]),
            covered: [0, 1].map(|side| share(shared[side], totals[side])),
            matched: [matched(short, &rows), matched(long, &columns)],
            sequence: share(in_order as f32, short.sequence.len() as f32),
            other_numbers: share((alone[0] + alone[1]) as f32, (alone[0] + alone[1] + same_numbers) as f32),
            number_clash: f32::from(alone[0] > 0 && alone[1] > 0),
            negation: f32::from(short.is_negated != long.is_negated),
        }
    }
}
