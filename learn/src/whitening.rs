//! Principal components, scaled so that the largest count for less.
//!
//! A model's vectors of single words share a direction and vary most along a few more, which tell
//! frequency and script rather than meaning. Cosines are sharper without those.

use faer::{Mat, Side};

use crate::dense;

/// The components keep this power of their deviation: 1 would leave them as they are, and 0 would make them all equal.
const KEPT_POWER: f32 = 0.6;
/// Components with less than this share of the largest variance are noise, and are not magnified further.
const NOISE_SHARE: f32 = 1e-4;

/// Moves a vector by a centre, and projects it on some axes.
#[derive(Clone, Copy)]
pub struct Whitening<'a> {
    centre: &'a [f32],
    /// One after another.
    axes: &'a [f32],
}

impl<'a> Whitening<'a> {
    /// The centre of vectors with so many `dimensions`, and then up to `rank` axes.
    /// A sample too small to show that many axes is only centred.
    pub fn fit(sample: &[Vec<f32>], dimensions: usize, rank: usize) -> Vec<f32> {
        let centre = dense::centre(dimensions, sample.iter());
        let centred = Mat::from_fn(sample.len(), dimensions, |row, column| sample[row][column] - centre[column]);
        let eigen = (centred.transpose() * &centred).self_adjoint_eigen(Side::Lower);
        let eigen = eigen.expect("a finite symmetric matrix has eigenvalues");
        let variances = eigen.S().column_vector();
        let noise = (NOISE_SHARE * variances[dimensions - 1]).max(f32::MIN_POSITIVE);
        let exponent = if sample.len() >= 4 * rank { (KEPT_POWER - 1.0) / 2.0 } else { 0.0 };
        let mut parameters = centre;
        // The eigenvalues ascend.
        for axis in (0..dimensions).rev().take(rank) {
            let scale = variances[axis].max(noise).powf(exponent);
            parameters.extend(eigen.U().col(axis).iter().map(|value| value * scale));
        }
        parameters
    }

    /// Reads what [`Self::fit`] gave.
    pub fn new(parameters: &'a [f32], dimensions: usize) -> Self {
        let (centre, axes) = parameters.split_at(dimensions.min(parameters.len()));
        Self { centre, axes }
    }

    /// The coordinates of `vector` on the axes.
    pub fn apply(&self, vector: &[f32]) -> Vec<f32> {
        let mut centred = vector.to_vec();
        dense::add(&mut centred, -1.0, self.centre);
        self.axes.chunks_exact(self.centre.len().max(1)).map(|axis| dense::dot(axis, &centred)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_axis_shrinks_and_a_constant_one_goes() {
        let corners = [[9.0, 1.0], [9.0, -1.0], [-9.0, 1.0], [-9.0, -1.0]];
        let sample: Vec<Vec<f32>> = corners.iter().cycle().take(4000).map(|&[x, y]| vec![x, 5.0, y]).collect();
        let parameters = Whitening::fit(&sample, 3, 2);
        let [wide, narrow] = Whitening::new(&parameters, 3).apply(&sample[0])[..] else { panic!("two axes") };
        assert!((wide.abs() / narrow.abs() - 9f32.powf(KEPT_POWER)).abs() < 1e-2);
    }
}
