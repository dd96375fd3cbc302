//! Self-attention within one window. Windows are short, so a general matrix product would spend its time on packing.

use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Exp;

/// So many sums are kept side by side, which fills a vector register.
const LANES: usize = 16;
/// So many rows of a product are computed together, so that their additions overlap.
const ROWS: usize = 4;

type Lanes = [f32; LANES];

#[derive(Clone, Copy)]
pub struct Heads {
    pub count: usize,
    /// The length of each one's queries, keys and values.
    pub size: usize,
}

/// The memory of one head, which serves again. Each matrix is padded to whole [`LANES`] and [`ROWS`].
#[derive(Default)]
pub struct Buffers {
    queries: Vec<f32>,
    keys: Vec<f32>,
    values: Vec<f32>,
    scores: Vec<f32>,
    mixed: Vec<f32>,
}

/// `input` has a row of queries, keys and values for each token, and `output` gets a row for each.
pub fn attend(input: &[f32], heads: Heads, output: &mut [f32], buffers: &mut Buffers) {
    let width = heads.count * heads.size;
    let tokens = output.len() / width;
    let rows = tokens.next_multiple_of(ROWS);
    let columns = tokens.next_multiple_of(LANES);
    let padded_size = heads.size.next_multiple_of(LANES);
    let Buffers { queries, keys, values, scores, mixed } = buffers;
    queries.resize(rows * heads.size, 0.0);
    keys.resize(heads.size * columns, 0.0);
    values.resize(tokens * padded_size, 0.0);
    scores.resize(rows * columns, 0.0);
    mixed.resize(rows * padded_size, 0.0);

    for first in (0..width).step_by(heads.size) {
        for (token, row) in input.chunks_exact(3 * width).enumerate() {
            let [query, key, value] = [0, width, 2 * width].map(|part| &row[part + first..][..heads.size]);
            queries[token * heads.size..][..heads.size].copy_from_slice(query);
            values[token * padded_size..][..heads.size].copy_from_slice(value);
            for (cell, &value) in keys[token..].iter_mut().step_by(columns).zip(key) {
                *cell = value;
            }
        }
        multiply(queries, heads.size, keys, columns, scores);
        exponentiate(&mut scores[..tokens * columns], columns, tokens, (heads.size as f32).sqrt().recip());
        multiply(scores, columns, values, padded_size, mixed);
        for (token, output) in output.chunks_exact_mut(width).enumerate() {
            let per_total = scores[token * columns..][..tokens].iter().sum::<f32>().recip();
            for (output, mixed) in output[first..][..heads.size].iter_mut().zip(&mixed[token * padded_size..]) {
                *output = mixed * per_total;
            }
        }
    }
}

/// The numerators of a softmax over the first `used` of each row's `columns`, after scaling them.
fn exponentiate(scores: &mut [f32], columns: usize, used: usize, scale: f32) {
    for row in scores.chunks_exact_mut(columns) {
        let highest =
            row[..used].iter().fold(f32::MIN, |highest, &score| if score > highest { score } else { highest });
        for score in &mut row[..used] {
            *score = (*score - highest) * scale;
        }
        row[used..].fill(0.0);
    }
    Exp {}.map_mut(scores);
}

/// `left` has rows of `stride` values, of which as many count as `right` has rows.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
fn multiply(left: &[f32], stride: usize, right: &[f32], columns: usize, product: &mut [f32]) {
    let depth = right.len() / columns;
    for (left, product) in left.chunks_exact(ROWS * stride).zip(product.chunks_exact_mut(ROWS * columns)) {
        let left: [&[f32]; ROWS] = std::array::from_fn(|row| &left[row * stride..][..depth]);
        for first in (0..columns).step_by(LANES) {
            let mut sums: [Lanes; ROWS] = [[0.0; LANES]; ROWS];
            for step in 0..depth {
                let right: &Lanes = right[step * columns + first..].first_chunk().expect("rows are whole lanes");
                for (sums, left) in sums.iter_mut().zip(left) {
                    let factor = left[step];
                    *sums = std::array::from_fn(|lane| sums[lane] + factor * right[lane]);
                }
            }
            for (row, sums) in sums.iter().enumerate() {
                product[row * columns + first..][..LANES].copy_from_slice(sums);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// The textbook formula for one value of the output.
    fn expected(input: &[f32], heads: Heads, token: usize, column: usize) -> f32 {
        let width = heads.count * heads.size;
        let first = column / heads.size * heads.size;
        let query = &input[token * 3 * width + first..][..heads.size];
        let weight = |row: &[f32]| {
            (learn::dense::dot(query, &row[width + first..][..heads.size]) / (heads.size as f32).sqrt()).exp()
        };
        let rows = || input.chunks_exact(3 * width);
        rows().map(|row| weight(row) * row[2 * width + column]).sum::<f32>() / rows().map(weight).sum::<f32>()
    }

    #[test]
    fn any_shape_follows_the_formula_whatever_the_buffers_held() {
        let mut random = learn::random(0);
        let mut buffers = Buffers::default();
        for _ in 0..40 {
            let heads = Heads { count: random.random_range(1..4), size: random.random_range(1..40) };
            let width = heads.count * heads.size;
            let tokens = random.random_range(1..40);
            let input: Vec<f32> = (0..3 * width * tokens).map(|_| random.random_range(-2.0..2.0)).collect();
            let mut output = vec![0.0; width * tokens];
            attend(&input, heads, &mut output, &mut buffers);
            for (place, found) in output.iter().enumerate() {
                assert!((found - expected(&input, heads, place / width, place % width)).abs() < 1e-4);
            }
        }
    }
}
