//! Truncated SVD by randomised subspace iteration. Each sum runs in a fixed order on one thread,
//! so the result does not depend on the number of threads.

use faer::{Mat, Side};
use rand::RngExt;
use rayon::prelude::*;

use crate::Sparse;

/// This many columns are multiplied at once: their sums fit in registers, and their rows in the cache.
const PANEL: usize = 64;
/// How many rounds of subspace iteration [`svd`] makes.
pub const SVD_ITERATIONS: usize = 3;
/// The subspace has one spare dimension for this many wanted ones, which makes the last of those more exact.
const RANK_PER_SPARE_DIMENSION: usize = 4;
/// An eigenvalue below this share of the largest is rounding noise.
const NOISE_SHARE: f32 = 1e-6;

/// A dense matrix, laid out for being multiplied by sparse rows.
pub struct Projection {
    width: usize,
    panels: Vec<Vec<[f32; PANEL]>>,
}

impl Projection {
    fn new(matrix: &Mat<f32>) -> Self {
        let width = matrix.ncols();
        let panel_row = |row: usize, first_column: usize| {
            std::array::from_fn(|offset| {
                let column = first_column + offset;
                if column < width { matrix[(row, column)] } else { 0.0 }
            })
        };
        let panel = |first_column| (0..matrix.nrows()).map(|row| panel_row(row, first_column)).collect();
        let panels = (0..width).into_par_iter().step_by(PANEL).map(panel).collect();
        Self { width, panels }
    }

    /// Projects each row. The result has the width that [`svd`] was asked for, row after row.
    pub fn apply(&self, rows: &Sparse) -> Vec<f32> {
        let mut product = vec![0.0; rows.height() * self.width];
        for (panel, first) in self.panels.iter().zip((0..).step_by(PANEL)) {
            product.par_chunks_mut(self.width).zip(rows.rows()).for_each(|(out, cells)| {
                let sums = weighted_sum(panel, cells);
                let columns = PANEL.min(self.width - first);
                out[first..first + columns].copy_from_slice(&sums[..columns]);
            });
        }
        product
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn weighted_sum(panel: &[[f32; PANEL]], cells: &[(u32, f32)]) -> [f32; PANEL] {
    let mut sum = [0.0; PANEL];
    for &(column, value) in cells {
        for (sum, cell) in sum.iter_mut().zip(&panel[column as usize]) {
            *sum += value * cell;
        }
    }
    sum
}

fn product(sparse: &Sparse, dense: &Mat<f32>) -> Mat<f32> {
    let values = Projection::new(dense).apply(sparse);
    faer::MatRef::from_row_major_slice(&values, sparse.height(), dense.ncols()).to_owned()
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
    let oversampled = rank + rank / RANK_PER_SPARE_DIMENSION;
    let size = oversampled.min(matrix.width()).min(matrix.height());
    let mut projection = Mat::zeros(matrix.width(), rank);
    if size == 0 {
        return Ok(Projection::new(&projection));
    }

    let transposed = matrix.transposed();
    let mut random = crate::random(0);
    let mut basis = Mat::from_fn(matrix.width(), size, |_, _| random.random_range(-1.0f32..1.0));
    for _ in 0..SVD_ITERATIONS {
        proceed()?;
        basis = product(&transposed, &product(matrix, &basis)).qr().compute_thin_Q();
    }

    // The eigenvalues of the small Gram matrix are the squares of the singular values, in ascending order.
    let image = product(matrix, &basis);
    let gram = image.transpose() * &image;
    let eigen = gram.self_adjoint_eigen(Side::Lower).expect("a finite symmetric matrix has eigenvalues");
    let eigenvalues = eigen.S().column_vector();
    let right_vectors = basis * eigen.U();
    let noise = NOISE_SHARE * eigenvalues[size - 1];
    let largest_first = (0..size).rev().take(rank).take_while(|&source| eigenvalues[source] > noise);
    for (column, source) in largest_first.enumerate() {
        // The right vectors alone take the rows to U·S, so they are scaled by S^(power − 1).
        let scale = eigenvalues[source].powf((power - 1.0) / 2.0);
        projection.col_mut(column).copy_from(right_vectors.col(source) * faer::Scale(scale));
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
