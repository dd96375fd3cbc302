//! From long vectors to short ones that keep the themes.

use base::{Result, Stage};
use learn::dense::normalise;
use learn::{Sparse, Whitening, svd};
use rayon::prelude::*;

/// A larger collection is fitted on this many documents. They come in the order of their hashes, so the first are a fair sample.
pub const SAMPLE: usize = 8000;

/// A truncated SVD of a sparse matrix, which is fitted to its first rows.
pub struct Reduction {
    pub rows: usize,
    pub width: usize,
    pub dimensions: usize,
}

impl Reduction {
    /// The unit vector of each `row`.
    pub fn apply(&self, row: impl Fn(usize) -> Vec<(u32, f32)> + Sync, stage: &Stage) -> Result<Vec<Vec<f32>>> {
        let part_from = |first: usize| {
            let rows: Vec<_> = (first..self.rows.min(first + SAMPLE)).into_par_iter().map(&row).collect();
            Sparse::new(self.width, rows)
        };
        let sample = part_from(0);
        let kept_power = 1.0;
        let projection = svd(&sample, self.dimensions, kept_power, || stage.advance(0))?;
        let mut points = vec![];
        for part in [sample].into_iter().chain((SAMPLE..self.rows).step_by(SAMPLE).map(part_from)) {
            points.extend(projection.apply(&part).chunks(self.dimensions).map(<[f32]>::to_vec));
        }
        for point in &mut points {
            normalise(point);
        }
        Ok(points)
    }
}

/// The first `rank` principal components of each of some dense vectors, the widest first. Zero stays zero.
pub fn whiten(vectors: &[Vec<f32>], rank: usize) -> Vec<Vec<f32>> {
    let width = vectors[0].len();
    let parameters = Whitening::fit(&vectors[..vectors.len().min(SAMPLE)], width, rank);
    let whitening = Whitening::new(&parameters, width);
    let whitened = |vector: &Vec<f32>| match vector.iter().any(|&value| value != 0.0) {
        true => whitening.apply(vector),
        false => vec![0.0; rank.min(width)],
    };
    vectors.par_iter().map(whitened).collect()
}
