//! The signals that two texts give different numbers.

use super::comparison::{Comparison, share};
use super::signal::{Role, Signal};

pub const OTHERS: Signal = Signal { name: "other-numbers", measure: others, role: Role::Clash, first_weight: 0.15 };
pub const CLASH: Signal = Signal { name: "number-clash", measure: clash, role: Role::Clash, first_weight: 0.15 };

fn shared(Comparison { short, long, .. }: &Comparison) -> usize {
    short.bag.numbers.iter().filter(|number| long.bag.numbers.binary_search(number).is_ok()).count()
}

/// The share of the numbers that only one text has.
fn others(texts: &Comparison) -> f32 {
    let shared = shared(texts);
    let distinct = texts.short.bag.numbers.len() + texts.long.bag.numbers.len() - shared;
    share((distinct - shared) as f32, distinct as f32)
}

/// 1 if each text has a number that the other lacks.
fn clash(texts: &Comparison) -> f32 {
    f32::from(shared(texts) < texts.short.bag.numbers.len().min(texts.long.bag.numbers.len()))
}
