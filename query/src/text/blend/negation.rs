//! The signal that one text denies and the other does not.

use super::signal::{Role, Signal};
use super::{bag::Bag, comparison::Comparison};

pub const SIGNAL: Signal = Signal { name: "negation", measure: one_sided, role: Role::Clash, first_weight: 0.15 };

fn one_sided(Comparison { short, long, .. }: &Comparison) -> f32 {
    let is_negated = |bag: &Bag| bag.entries().any(|word| word.is_negation);
    f32::from(is_negated(short.bag) != is_negated(long.bag))
}
