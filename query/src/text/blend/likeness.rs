//! The signals of how alike two texts are in their units, their words and their order.

use rapidfuzz::distance::lcs_seq;

use super::comparison::{self, Comparison, share};
use super::signal::Signal;

pub const OVERLAP: Signal = Signal::likeness("overlap", overlap, 0.6);
pub const MATCHING: Signal = Signal::likeness("matching", matching, 0.1);
pub const COVERAGE: Signal = Signal::likeness("coverage", |texts| texts.short.covered(), 0.1);
pub const SEQUENCE: Signal = Signal::likeness("sequence", sequence, 0.04);

/// The weight of the shared units against that of both texts.
fn overlap(Comparison { short, long, .. }: &Comparison) -> f32 {
    comparison::overlap((short.shared + long.shared) / 2.0, short.bag.weight, long.bag.weight)
}

/// How well the words of the worse matched text find a match in the other.
fn matching(Comparison { short, long, .. }: &Comparison) -> f32 {
    short.matched.min(long.matched)
}

/// The longest common subsequence of units, against the shorter text.
fn sequence(Comparison { short, long, .. }: &Comparison) -> f32 {
    let in_order = common_subsequence(&short.bag.sequence, &long.bag.sequence);
    share(in_order as f32, short.bag.sequence.len() as f32)
}

/// Hyyrö's bit-parallel method. For a text that fits one word of bits, it needs none of the library's tables.
fn common_subsequence(short: &[u64], long: &[u64]) -> usize {
    if short.len() > u64::BITS as usize {
        return lcs_seq::similarity(short.iter().copied(), long.iter().copied());
    }
    let mut unmatched = u64::MAX;
    for unit in long {
        let places = short.iter().rev().fold(0, |places, own| places << 1 | u64::from(own == unit));
        let matched = unmatched & places;
        unmatched = unmatched.wrapping_add(matched) | (unmatched - matched);
    }
    unmatched.count_zeros() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_subsequence_agrees_with_the_library() {
        for length in [0, 1, 7, 64] {
            let short: Vec<u64> = (0..length).map(|place| place * place % 11).collect();
            let long: Vec<u64> = (0..70).map(|place| place * 5 % 13).collect();
            assert_eq!(common_subsequence(&short, &long), lcs_seq::similarity(short.clone(), long.clone()));
        }
    }
}
