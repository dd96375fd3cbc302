//! What all scores share: their range, their grades, and how they are judged against labels.

use base::{Error, Result};
use learn::metrics::{mean, spearman};

/// The most that a fitted model gives. Only equal inputs, and two names of one article, score 1.
pub const HIGHEST_FITTED: f64 = 0.99;
/// The scores from which grades 1, 2 and 3 start, unless a model sets others.
pub const GRADE_THRESHOLDS: [f64; 3] = [0.25, 0.5, 0.75];
/// Scores are rounded to ten decimals.
const ROUNDING: f64 = 1e10;
/// What the squared error counts in the [`loss`], beside the order.
const ERROR_WEIGHT: f64 = 0.3;

/// Brings a score into [0, 1], without the noise of floating point that could put 0.75 in the grade below.
pub fn tidy(score: f64) -> f64 {
    if score > 0.0 { (score.min(1.0) * ROUNDING).round() / ROUNDING } else { 0.0 }
}

/// Fails unless the least score that a caller asks for is a score.
pub fn check_min_score(min_score: f64) -> Result<()> {
    if (0.0..=1.0).contains(&min_score) {
        return Ok(());
    }
    Err(Error::OutOfRange { what: "the lowest score", least: 0, most: 1 })
}

/// The place and value of the first of the highest `scores`.
pub fn highest(scores: impl IntoIterator<Item = f64>) -> Option<(usize, f64)> {
    scores.into_iter().enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The grade of a score without a trained model: 0 below 0.25, 1 below 0.5, 2 below 0.75, else 3.
pub fn grade(score: f64) -> u8 {
    grade_by(&GRADE_THRESHOLDS, score)
}

pub fn grade_by(thresholds: &[f64; 3], score: f64) -> u8 {
    thresholds.iter().filter(|&&threshold| score >= threshold).count() as u8
}

/// Whether labels are the grades 0 to 3, and not merely 0 and 1.
pub fn are_grades(labels: &[f64]) -> bool {
    labels.iter().all(|label| [0.0, 1.0, 2.0, 3.0].contains(label)) && labels.iter().any(|&label| label > 1.0)
}

/// Labels scaled to lie between 0 and 1.
pub fn unit_labels(labels: &[f64]) -> Vec<f64> {
    // Halves, since the difference of two finite labels may overflow.
    let halves = || labels.iter().map(|label| label / 2.0);
    let low = halves().fold(f64::MAX, f64::min);
    let high = halves().fold(f64::MIN, f64::max);
    halves().map(|half| (half - low) / (high - low).max(f64::MIN_POSITIVE)).collect()
}

/// How badly `scores` fit labels from 0 to 1. Sets differ in what their scales mean, so the order
/// counts most, and the error only spreads the scores over their range.
pub fn loss(scores: &[f64], labels: &[f64]) -> f64 {
    let squared_error = mean(scores.iter().zip(labels).map(|(score, label)| (score - label).powi(2)));
    1.0 - spearman(scores, labels).unwrap_or(0.0) + ERROR_WEIGHT * squared_error
}

/// The squared distance between two lists of weights, which regularisation holds down.
pub fn squared_distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tidy_score_keeps_its_grade_and_its_range() {
        assert_eq!(grade(tidy(0.75 - 1e-14)), 3);
        assert_eq!([tidy(-0.2), tidy(1.5), tidy(f64::NAN)], [0.0, 1.0, 0.0]);
    }

    #[test]
    fn the_most_extreme_labels_still_scale() {
        assert_eq!(unit_labels(&[f64::MIN, 0.0, f64::MAX]), [0.0, 0.5, 1.0]);
    }
}
