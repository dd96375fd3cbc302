//! Truncated SVD by randomised subspace iteration. Each sum runs in a fixed order on one thread,
//! so the result does not depend on the number of threads.

use faer::{Mat, Side};
use rand::RngExt;
use rayon::prelude::*;

use crate::Sparse;

/// This many columns are multiplied at once: their sums fit in registers, and their rows in the cache.
const PANEL: usize = 64;
const ITERATIONS: usize = 3;

/// A dense matrix, laid out for being multiplied by sparse rows.
pub struct Projection {
    width: usize,
    panels: Vec<Vec<[f32; PANEL]>>,
}

impl Projection {
    fn new(matrix: &Mat<f32>) -> Self {
        let width = matrix.ncols();
        let piece = |row, first: usize| {
            std::array::from_fn(|at| if first + at < width { matrix[(row, first + at)] } else { 0.0 })
        };
        let panel = |first| (0..matrix.nrows()).map(|row| piece(row, first)).collect();
        Self { width, panels: (0..width).into_par_iter().step_by(PANEL).map(panel).collect() }
    }

    /// Projects each row. The result has the width that [`svd`] was asked for, row after row.
    pub fn apply(&self, rows: &Sparse) -> Vec<f32> {
        let mut product = vec![0.0; rows.height() * self.width];
        for (panel, first) in self.panels.iter().zip((0..).step_by(PANEL)) {
            product.par_chunks_mut(self.width).zip(rows.rows()).for_each(|(out, cells)| {
                out[first..].iter_mut().zip(weighted_sum(panel, cells)).for_each(|(out, sum)| *out = sum);
            });
        }
        product
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn weighted_sum(panel: &[[f32; PANEL]], cells: &[(u32, f32)]) -> [f32; PANEL] {
    let mut sum = [0.0; PANEL];
    for &(column, value) in cells {
        sum.iter_mut().zip(&panel[column as usize]).for_each(|(sum, cell)| *sum += value * cell);
    }
    sum
}

fn product(sparse: &Sparse, dense: &Mat<f32>) -> Mat<f32> {
    faer::MatRef::from_row_major_slice(&Projection::new(dense).apply(sparse), sparse.height(), dense.ncols()).to_owned()
}

/// The projection that takes the rows of `matrix` to U·S^`power`, in `rank` dimensions.
/// It projects any other row with the same columns too. Dimensions past the matrix's own rank are 0.
/// `proceed` is asked before each round, and its error ends the work.
pub fn svd<E>(
    matrix: &Sparse,
    rank: usize,
    power: f32,
    mut proceed: impl FnMut() -> Result<(), E>,
) -> Result<Projection, E> {
    let size = (rank + rank / 4).min(matrix.width()).min(matrix.height());
    let mut projection = Mat::zeros(matrix.width(), rank);
    if size > 0 {
        let (mut random, transposed) = (crate::random(0), matrix.transposed());
        let mut basis = Mat::from_fn(matrix.width(), size, |_, _| random.random_range(-1.0f32..1.0));
        for _ in 0..ITERATIONS {
            proceed()?;
            basis = product(&transposed, &product(matrix, &basis)).qr().compute_thin_Q();
        }
        let image = product(matrix, &basis);
        let eigen = (image.transpose() * &image)
            .self_adjoint_eigen(Side::Lower)
            .expect("a finite symmetric matrix has eigenvalues");
        let (directions, squares) = (basis * eigen.U(), eigen.S().column_vector());
        // The eigenvalues ascend, and those near 0 are rounding noise.
        for (column, source) in
            (0..size).rev().take(rank).take_while(|&at| squares[at] > 1e-6 * squares[size - 1]).enumerate()
        {
            projection
                .col_mut(column)
                .copy_from(directions.col(source) * faer::Scale(squares[source].powf((power - 1.0) / 2.0)));
        }
    }
    Ok(Projection::new(&projection))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_rank_projection_keeps_inner_products() {
        let matrix = Sparse::new(4, [vec![(0, 3.0), (1, 1.0)], vec![(1, 2.0), (3, 1.0)], vec![(0, 6.0), (1, 2.0)]]);
        let rows = svd(&matrix, 5, 1.0, || Ok::<_, ()>(())).unwrap().apply(&matrix);
        let dot = |a: usize, b: usize| crate::dense::dot(&rows[5 * a..][..5], &rows[5 * b..][..5]);
        for (found, expected) in [(dot(0, 0), 10.0), (dot(0, 1), 2.0), (dot(1, 2), 4.0)] {
            assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
        }
    }
}
