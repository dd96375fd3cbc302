//! A linear map between vectors of one length, fitted by ridge regression.

use faer::linalg::solvers::Solve;
use faer::{Mat, Side};

use crate::dense;

/// A vector, and what the map should make of it.
pub struct Example {
    /// What goes in.
    pub input: Vec<f32>,
    /// What should come out.
    pub target: Vec<f32>,
    /// How much its squared error counts.
    pub weight: f32,
}

/// A square matrix.
pub struct LinearMap {
    /// One for each dimension of the output.
    columns: Vec<Vec<f32>>,
}

impl LinearMap {
    /// Minimises the weighted squared error, plus `regularisation` times the squared distance from the identity.
    ///
    /// So few examples leave vectors nearly as they are. `regularisation` must be positive.
    pub fn fit(examples: &[Example], dimensions: usize, regularisation: f32) -> Self {
        let weighted = |vector_of: fn(&Example) -> &[f32]| {
            let cell = |row: usize, column: usize| examples[row].weight.sqrt() * vector_of(&examples[row])[column];
            Mat::from_fn(examples.len(), dimensions, cell)
        };
        let inputs = weighted(|example| &example.input);
        let targets = weighted(|example| &example.target);
        let mut covariance = inputs.transpose() * &inputs;
        let mut cross_covariance = inputs.transpose() * &targets;
        for axis in 0..dimensions {
            covariance[(axis, axis)] += regularisation;
            cross_covariance[(axis, axis)] += regularisation;
        }
        // Only rounding can keep the covariance from being positive definite.
        let solution = match covariance.llt(Side::Lower) {
            Ok(factors) => factors.solve(&cross_covariance),
            Err(_) => Mat::identity(dimensions, dimensions),
        };
        Self { columns: (0..dimensions).map(|column| solution.col(column).iter().copied().collect()).collect() }
    }

    /// What it makes of `vector`.
    pub fn apply(&self, vector: &[f32]) -> Vec<f32> {
        self.columns.iter().map(|column| dense::dot(column, vector)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_map_leaves_the_identity_as_far_as_the_examples_outweigh_it() {
        assert_eq!(LinearMap::fit(&[], 2, 1.0).apply(&[3.0, 4.0]), [3.0, 4.0]);

        let turn = Example { input: vec![1.0, 0.0], target: vec![0.0, 1.0], weight: 3.0 };
        let map = LinearMap::fit(&[turn], 2, 1.0);
        let turned = map.apply(&[1.0, 0.0]);
        assert!((turned[0] - 0.25).abs() < 1e-5 && (turned[1] - 0.75).abs() < 1e-5, "{turned:?}");
        assert_eq!(map.apply(&[0.0, 1.0]), [0.0, 1.0]);
    }
}
