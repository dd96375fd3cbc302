//! k-means by cosine, over dense or sparse rows of length 1.

use rand::{RngExt, distr::Distribution, distr::weighted::WeightedIndex};
use rayon::prelude::*;

use crate::{Random, Sparse, dense};

const MAX_ROUNDS: usize = 60;
/// A run has converged when at most one row in this many changes its group.
const ROWS_PER_TOLERATED_MOVE: usize = 2000;
/// Fewer rows than this are not worth handing to another thread.
const MIN_ROWS_PER_TASK: usize = 512;
/// The cosine distance of opposite rows.
const MAX_DISTANCE: f32 = 2.0;
/// Every row keeps this weight in k-means++, so that a centre can be drawn even when all rows are equal.
const MIN_DRAW_WEIGHT: f64 = 1e-9;

/// Rows that can be compared with a dense vector.
pub trait Points: Sync {
    /// How many rows and columns there are.
    fn shape(&self) -> (usize, usize);
    /// The inner product of a row with `vector`.
    fn dot(&self, row: usize, vector: &[f32]) -> f32;
    /// Adds `weight` times a row to `sum`.
    fn add_to(&self, row: usize, weight: f32, sum: &mut [f32]);
}

impl Points for Sparse {
    fn shape(&self) -> (usize, usize) {
        (self.height(), self.width())
    }

    fn dot(&self, row: usize, vector: &[f32]) -> f32 {
        self.row(row).iter().map(|&(column, value)| value * vector[column as usize]).sum()
    }

    fn add_to(&self, row: usize, weight: f32, sum: &mut [f32]) {
        for &(column, value) in self.row(row) {
            sum[column as usize] += weight * value;
        }
    }
}

impl Points for Vec<Vec<f32>> {
    fn shape(&self) -> (usize, usize) {
        (self.len(), self.first().map_or(0, Vec::len))
    }

    fn dot(&self, row: usize, vector: &[f32]) -> f32 {
        dense::dot(&self[row], vector)
    }

    fn add_to(&self, row: usize, weight: f32, sum: &mut [f32]) {
        dense::add(sum, weight, &self[row]);
    }
}

/// The unit mean of each of `k` groups.
pub fn centres(points: &impl Points, groups: &[usize], k: usize) -> Vec<Vec<f32>> {
    let (_, columns) = points.shape();
    let mut centres = vec![vec![0.0; columns]; k];
    for (row, &group) in groups.iter().enumerate() {
        points.add_to(row, 1.0, &mut centres[group]);
    }
    for centre in &mut centres {
        dense::normalise(centre);
    }
    centres
}

/// The nearest of `centres` to each row, and its cosine. Of equally near centres, the first wins.
pub fn nearest(points: &impl Points, centres: &[Vec<f32>]) -> (Vec<usize>, Vec<f32>) {
    let nearest_to = |row| {
        let mut best_group = 0;
        let mut best_cosine = 0.0;
        for (group, centre) in centres.iter().enumerate() {
            let cosine = points.dot(row, centre);
            if group == 0 || cosine > best_cosine {
                best_group = group;
                best_cosine = cosine;
            }
        }
        (best_group, best_cosine)
    };
    let (rows, _) = points.shape();
    (0..rows).into_par_iter().with_min_len(MIN_ROWS_PER_TASK).map(nearest_to).unzip()
}

/// The group of each row, from the best of some seeded runs. With `k` rows or more, no group is empty.
pub fn kmeans(points: &impl Points, k: usize, runs: usize, seed: u64) -> Vec<usize> {
    let mut random = crate::random(seed);
    let seeds: Vec<u64> = (0..runs).map(|_| random.random()).collect();
    let run = |seed| {
        let first_centres = kmeans_plus_plus(points, k, &mut crate::random(seed));
        settle(points, first_centres)
    };
    let results: Vec<(f64, Vec<usize>)> = seeds.into_par_iter().map(run).collect();
    let best = results.into_iter().max_by(|(a, _), (b, _)| a.total_cmp(b));
    best.map(|(_, groups)| groups).unwrap_or_default()
}

/// Draws the first centres from the rows, each with a probability in proportion to its distance from those before.
fn kmeans_plus_plus(points: &impl Points, k: usize, random: &mut Random) -> Vec<Vec<f32>> {
    let (rows, columns) = points.shape();
    let mut distances = vec![MAX_DISTANCE; rows];
    let mut centres = vec![];
    for _ in 0..k {
        let weights = distances.iter().map(|&distance| f64::from(distance.max(0.0)) + MIN_DRAW_WEIGHT);
        // This fails when there are no rows.
        let Ok(distribution) = WeightedIndex::new(weights) else { break };
        let drawn_row = distribution.sample(random);
        let mut centre = vec![0.0; columns];
        points.add_to(drawn_row, 1.0, &mut centre);
        for (row, distance) in distances.iter_mut().enumerate() {
            *distance = distance.min(1.0 - points.dot(row, &centre));
        }
        centres.push(centre);
    }
    centres
}

/// Runs Lloyd's algorithm from `centres` until it converges. Returns the sum of the rows' cosines, and the groups.
pub fn settle(points: &impl Points, mut centres: Vec<Vec<f32>>) -> (f64, Vec<usize>) {
    let k = centres.len();
    let mut total_cosine = 0.0;
    let mut groups = vec![];
    for round in 0..MAX_ROUNDS {
        let (mut next_groups, cosines) = nearest(points, &centres);
        fill_empty(&mut next_groups, &cosines, k);
        let moved = next_groups.iter().zip(&groups).filter(|(new, old)| new != old).count();
        groups = next_groups;
        total_cosine = cosines.iter().map(|&cosine| f64::from(cosine)).sum();
        if round > 0 && moved <= groups.len() / ROWS_PER_TOLERATED_MOVE {
            break;
        }
        centres = self::centres(points, &groups, k);
    }
    (total_cosine, groups)
}

/// Gives each empty group the row that fits its own group worst, unless that row is alone there.
pub fn fill_empty(groups: &mut [usize], fits: &[f32], k: usize) {
    let mut sizes = vec![0; k];
    for &group in groups.iter() {
        sizes[group] += 1;
    }
    for group in 0..k {
        if sizes[group] > 0 {
            continue;
        }
        let spare_rows = (0..groups.len()).filter(|&row| sizes[groups[row]] > 1);
        if let Some(row) = spare_rows.min_by(|&a, &b| fits[a].total_cmp(&fits[b])) {
            sizes[groups[row]] -= 1;
            groups[row] = group;
            sizes[group] = 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_circle(degrees: &[f32]) -> Vec<Vec<f32>> {
        degrees.iter().map(|angle| vec![angle.to_radians().cos(), angle.to_radians().sin()]).collect()
    }

    #[test]
    fn dense_and_sparse_rows_fall_into_their_natural_groups() {
        let points = on_circle(&[0.0, 120.0, 240.0, 5.0, 125.0, 245.0]);
        let groups = kmeans(&points, 3, 4, 0);
        assert_eq!(groups[..3], groups[3..]);
        assert!((0..3).all(|group| groups.contains(&group)));

        let sparse = Sparse::new(2, points.iter().map(|point| [(0, point[0]), (1, point[1])]));
        assert_eq!(kmeans(&sparse, 3, 4, 0), groups);
    }

    #[test]
    fn the_first_centres_are_far_apart() {
        let mut degrees = vec![0.0; 50];
        degrees.push(90.0);
        for seed in 0..10 {
            let centres = kmeans_plus_plus(&on_circle(&degrees), 2, &mut crate::random(seed));
            assert_ne!(centres[0], centres[1]);
        }
    }

    #[test]
    fn centres_move_away_from_a_bad_start() {
        let points = on_circle(&[0.0, 10.0, 80.0, 90.0]);
        let (total_cosine, groups) = settle(&points, on_circle(&[0.0, 10.0]));
        assert_eq!(groups, [0, 0, 1, 1]);
        assert!((total_cosine - 4.0 * 5f64.to_radians().cos()).abs() < 1e-5);
    }

    #[test]
    fn no_group_is_empty_even_if_all_rows_are_equal() {
        let mut groups = kmeans(&on_circle(&[30.0; 3]), 3, 1, 0);
        groups.sort_unstable();
        assert_eq!(groups, [0, 1, 2]);
        assert!(kmeans(&on_circle(&[]), 3, 1, 0).is_empty());
    }

    #[test]
    fn an_empty_group_takes_the_worst_row_that_is_not_alone() {
        let mut groups = [0, 0, 0, 1];
        fill_empty(&mut groups, &[0.9, 0.5, 0.8, 0.1], 3);
        assert_eq!(groups, [0, 2, 0, 1]);
    }
}
