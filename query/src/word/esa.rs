//! `esa`: how far the same articles are about two words.

use store::Concept;

/// Calls `found` with each article in both vectors and its share of their cosine.
#[inline]
pub fn contributions(a: &[Concept], b: &[Concept], mut found: impl FnMut(u32, f32)) {
    super::shared::of_two(a, b, |concept| concept.article, |x, y| found(x.article, x.weight * y.weight));
}

pub fn cosine(a: &[Concept], b: &[Concept]) -> Option<f64> {
    let mut sum = 0.0;
    contributions(a, b, |_, share| sum += f64::from(share));
    (!a.is_empty() && !b.is_empty()).then_some(sum)
}
