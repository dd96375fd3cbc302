//! `esa`: how far the same articles are about two words.

use store::Concept;

/// Calls `found` with each article in both vectors and its share of their cosine.
#[inline]
pub fn contributions(a: &[Concept], b: &[Concept], mut found: impl FnMut(u32, f32)) {
    let (mut left, mut right) = (0, 0);
    while let (Some(x), Some(y)) = (a.get(left), b.get(right)) {
        if x.article == y.article {
            found(x.article, x.weight * y.weight);
        }
        // Which side is behind is a coin toss, so there is no branch on it.
        left += usize::from(x.article <= y.article);
        right += usize::from(y.article <= x.article);
    }
}

pub fn cosine(a: &[Concept], b: &[Concept]) -> Option<f64> {
    let mut sum = 0.0;
    contributions(a, b, |_, share| sum += f64::from(share));
    (!a.is_empty() && !b.is_empty()).then_some(sum)
}
