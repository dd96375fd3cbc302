//! What every method ends with.

use learn::kmeans::{Points, centres, kmeans};
use rayon::prelude::*;

/// The best of this many runs of k-means is kept.
const RUNS: usize = 10;

/// Rows in groups.
pub struct Groups {
    /// How many groups there are.
    pub k: usize,
    /// The group of each row.
    pub of_rows: Vec<usize>,
    /// Each row's cosine with the centre of each group.
    pub cosines: Vec<Vec<f32>>,
}

impl Groups {
    pub fn new(points: &impl Points, of_rows: Vec<usize>, k: usize) -> Self {
        let centres = centres(points, &of_rows, k);
        let with_centres = |row| centres.iter().map(|centre| points.dot(row, centre)).collect();
        Self { k, cosines: (0..of_rows.len()).into_par_iter().map(with_centres).collect(), of_rows }
    }

    pub fn by_kmeans(points: &impl Points, k: usize, seed: u64) -> Self {
        Self::new(points, kmeans(points, k, RUNS, seed), k)
    }

    /// A row's cosine with the centre of its own group.
    pub fn typicality(&self, row: usize) -> f32 {
        self.cosines[row][self.of_rows[row]]
    }
}
