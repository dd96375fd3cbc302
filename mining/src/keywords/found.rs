//! What every method gives.

use std::{cmp::Ordering, ops::Range};

/// A run of a document's tokens, with a score.
pub struct Found {
    pub run: Range<usize>,
    pub score: f32,
}

impl Found {
    /// Of equal ones, the longer and then the earlier comes first.
    pub fn best_first(&self, other: &Self) -> Ordering {
        let by_score = other.score.total_cmp(&self.score);
        by_score.then(other.run.len().cmp(&self.run.len())).then(self.run.start.cmp(&other.run.start))
    }
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
