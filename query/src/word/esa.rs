//! `esa`: how far the same articles are about two words.

use store::Concept;

use super::shared;
use super::signal::{Measure, Role, Signal};

/// Most cosines are near 0, and their roots spread more evenly.
pub const SIGNAL: Signal = Signal {
    name: "esa",
    measure: Measure::Words(|a, b| cosine(&a.concepts, &b.concepts).map(f64::sqrt)),
    role: Role::Mean,
    first_weight: 0.1,
};

/// Calls `found` with each article in both vectors and its share of their cosine.
#[inline]
pub fn contributions(a: &[Concept], b: &[Concept], mut found: impl FnMut(u32, f32)) {
    shared::of_two(a, b, |concept| concept.article, |x, y| found(x.article, x.weight * y.weight));
}

pub fn cosine(a: &[Concept], b: &[Concept]) -> Option<f64> {
    let mut sum = 0.0;
    contributions(a, b, |_, share| sum += f64::from(share));
    (!a.is_empty() && !b.is_empty()).then_some(sum)
}
