//! The signals of how alike two texts are in their units, their words and their order.

use rapidfuzz::distance::lcs_seq;

use super::comparison::{self, Comparison, share};
use super::signal::{Role, Signal};

pub const OVERLAP: Signal = Signal { name: "overlap", measure: overlap, role: Role::Likeness, first_weight: 0.6 };
pub const MATCHING: Signal = Signal { name: "matching", measure: matching, role: Role::Likeness, first_weight: 0.3 };
pub const SEQUENCE: Signal = Signal { name: "sequence", measure: sequence, role: Role::Likeness, first_weight: 0.1 };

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
    let in_order = lcs_seq::similarity(short.bag.sequence.iter().copied(), long.bag.sequence.iter().copied());
    share(in_order as f32, short.bag.sequence.len() as f32)
}
