//! The little that is kept of a text: enough to tell cheaply which pairs are not worth scoring.

use std::cmp::Ordering;

use base::{Result, Stage};
use query::check_length;
use query::reading::{Detail, Lexicon};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

/// Even a unit that every document has weighs this much, since MinHash divides by the weight.
const LEAST_WEIGHT: f32 = 1e-4;

/// A Chinese character, a Latin word or a number of a text.
#[derive(Clone, Copy)]
pub struct Unit {
    /// Half of the reading's id. A collision only costs a needless score.
    pub id: u32,
    pub weight: f32,
}

pub struct Outline {
    /// Of the normalised text, and too long to collide.
    pub hash: u128,
    /// Distinct, and sorted by id.
    pub units: Box<[Unit]>,
    /// The sum of their weights.
    weight: f32,
    /// A bit for the value of each number.
    numbers: u64,
}

impl Outline {
    pub fn new(lexicon: &Lexicon, text: &str) -> Result<Self> {
        check_length(text)?;
        let reading = lexicon.read(text.into(), Detail::CanonicalTerms, &Stage::silent())?;
        let read_units = reading.tokens.iter().flat_map(|token| &token.entry.units);
        let units = read_units.map(|unit| Unit { id: unit.id as u32, weight: unit.weight.max(LEAST_WEIGHT) });
        Ok(Self::of_units(&reading.folded, units.collect()))
    }

    fn of_units(folded: &str, mut units: Vec<Unit>) -> Self {
        units.sort_by_key(|unit| unit.id);
        // A repeat adds as much as it does to a score.
        units.dedup_by(|repeat, first| {
            let is_repeat = repeat.id == first.id;
            if is_repeat {
                first.weight = first.weight.hypot(repeat.weight);
            }
            is_repeat
        });
        let bit = |value: &str| 1_u64 << (xxh3_64(value.as_bytes()) % u64::from(u64::BITS));
        Self {
            hash: xxh3_128(folded.as_bytes()),
            weight: units.iter().map(|unit| unit.weight).sum(),
            units: units.as_slice().into(),
            numbers: text::numbers(folded).iter().fold(0, |bits, number| bits | bit(number.value(folded))),
        }
    }

    /// The weight of the shared units against the geometric mean of the two weights. It is most of a score.
    pub fn overlap(&self, other: &Self) -> f32 {
        let mut shared = 0.0;
        let mut own_place = 0;
        let mut other_place = 0;
        while let (Some(own), Some(others)) = (self.units.get(own_place), other.units.get(other_place)) {
            let order = own.id.cmp(&others.id);
            if order == Ordering::Equal {
                shared += own.weight.midpoint(others.weight);
            }
            own_place += usize::from(order.is_le());
            other_place += usize::from(order.is_ge());
        }
        shared / (self.weight * other.weight).sqrt().max(LEAST_WEIGHT)
    }

    /// Whether each is sure to have a number that the other lacks.
    pub fn has_other_numbers_than(&self, other: &Self) -> bool {
        self.numbers & !other.numbers != 0 && other.numbers & !self.numbers != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Outline {
        Outline::of_units(text, text.chars().map(|c| Unit { id: c.into(), weight: 1.0 }).collect())
    }

    #[test]
    fn overlap_is_the_shared_part() {
        assert_eq!(outline("abcd").overlap(&outline("xdcb")), 0.75);
        assert_eq!(outline("").overlap(&outline("")), 0.0);
    }

    #[test]
    fn a_number_on_one_side_is_no_clash() {
        assert!(outline("3 of 10").has_other_numbers_than(&outline("4 of 10")));
        assert!(!outline("3 of 10").has_other_numbers_than(&outline("of 10")));
    }
}
