//! k-means by cosine, over dense or sparse rows of length 1.

use rand::{RngExt, distr::Distribution, distr::weighted::WeightedIndex};
use rayon::prelude::*;

use crate::{Random, Sparse, dense};

const MAX_ROUNDS: usize = 60;

/// Rows that can be compared with a dense vector.
pub trait Points: Sync {
    /// How many rows and columns there are.
    fn shape(&self) -> (usize, usize);
    /// The inner product of a row with `vector`.
    fn dot(&self, row: usize, vector: &[f32]) -> f32;
    /// Adds a row to `sum`.
    fn add_to(&self, row: usize, sum: &mut [f32]);
}

impl Points for Sparse {
    fn shape(&self) -> (usize, usize) {
        (self.height(), self.width())
    }

    fn dot(&self, row: usize, vector: &[f32]) -> f32 {
        self.row(row).iter().map(|&(column, value)| value * vector[column as usize]).sum()
    }

    fn add_to(&self, row: usize, sum: &mut [f32]) {
        self.row(row).iter().for_each(|&(column, value)| sum[column as usize] += value);
    }
}

impl Points for Vec<Vec<f32>> {
    fn shape(&self) -> (usize, usize) {
        (self.len(), self.first().map_or(0, Vec::len))
    }

    fn dot(&self, row: usize, vector: &[f32]) -> f32 {
        dense::dot(&self[row], vector)
    }

    fn add_to(&self, row: usize, sum: &mut [f32]) {
        dense::add(sum, 1.0, &self[row]);
    }
}

/// The unit mean of each of `k` groups.
pub fn centres(points: &impl Points, groups: &[usize], k: usize) -> Vec<Vec<f32>> {
    let mut centres = vec![vec![0.0; points.shape().1]; k];
    groups.iter().enumerate().for_each(|(row, &group)| points.add_to(row, &mut centres[group]));
    centres.iter_mut().for_each(|centre| _ = dense::normalise(centre));
    centres
}

/// The nearest of `centres` to each row, and its cosine.
pub fn nearest(points: &impl Points, centres: &[Vec<f32>]) -> (Vec<usize>, Vec<f32>) {
    let best = |row| {
        centres
            .iter()
            .map(|centre| points.dot(row, centre))
            .enumerate()
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
    };
    (0..points.shape().0).into_par_iter().with_min_len(512).map(|row| best(row).unwrap_or_default()).unzip()
}

/// The group of each row, from the best of some seeded runs. With `k` rows or more, no group is empty.
pub fn kmeans(points: &impl Points, k: usize, runs: usize, seed: u64) -> Vec<usize> {
    let mut random = crate::random(seed);
    let seeds: Vec<u64> = (0..runs).map(|_| random.random()).collect();
    let found: Vec<(f64, Vec<usize>)> =
        seeds.into_par_iter().map(|seed| settle(points, spread(points, k, &mut crate::random(seed)))).collect();
    found.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, groups)| groups).unwrap_or_default()
}

/// k-means++: each first centre is drawn by its distance from those before.
fn spread(points: &impl Points, k: usize, random: &mut Random) -> Vec<Vec<f32>> {
    let (rows, columns) = points.shape();
    let mut distances = vec![2.0f32; rows];
    let next = |_| {
        let mut centre = vec![0.0; columns];
        points.add_to(
            WeightedIndex::new(distances.iter().map(|&distance| f64::from(distance.max(0.0)) + 1e-9))
                .ok()?
                .sample(random),
            &mut centre,
        );
        distances
            .iter_mut()
            .enumerate()
            .for_each(|(row, distance)| *distance = distance.min(1.0 - points.dot(row, &centre)));
        Some(centre)
    };
    (0..k).filter_map(next).collect()
}

/// Moves `centres` until their groups stand still. Returns the sum of the rows' cosines, and the groups.
pub fn settle(points: &impl Points, mut centres: Vec<Vec<f32>>) -> (f64, Vec<usize>) {
    let (mut fit, mut groups) = (0.0, vec![]);
    for _ in 0..MAX_ROUNDS {
        let (mut next, cosines) = nearest(points, &centres);
        fill_empty(&mut next, &cosines, centres.len());
        let moved = if groups.is_empty() {
            usize::MAX
        } else {
            next.iter().zip(&groups).filter(|(new, old)| new != old).count()
        };
        (fit, groups) = (cosines.iter().map(|&cosine| f64::from(cosine)).sum(), next);
        if moved <= groups.len() / 2000 {
            break;
        }
        centres = self::centres(points, &groups, centres.len());
    }
    (fit, groups)
}

/// Gives each empty group the row that fits its own group worst.
pub fn fill_empty(groups: &mut [usize], fits: &[f32], k: usize) {
    let mut sizes = vec![0; k];
    groups.iter().for_each(|&group| sizes[group] += 1);
    for empty in 0..k {
        let spare = (0..groups.len()).filter(|&row| sizes[groups[row]] > 1);
        if let Some(row) = (sizes[empty] == 0).then(|| spare.min_by(|&a, &b| fits[a].total_cmp(&fits[b]))).flatten() {
            sizes[std::mem::replace(&mut groups[row], empty)] -= 1;
            sizes[empty] = 1;
        }
    }
}
