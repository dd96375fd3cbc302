//! How well each document fits each of some groups, by every view of it.

use learn::dense;
use learn::kmeans::Points;
use rayon::prelude::*;

use super::Space;

/// A smaller share of a document is not added to a group, which saves most of the time.
const LEAST_SHARE: f32 = 0.01;
/// Keeps a group of one document, and a table of equal numbers, from dividing by zero.
const TINY: f32 = 1e-6;

/// A row for each document, with a number for each group.
#[derive(Clone)]
pub struct Shares {
    pub groups: usize,
    /// Row by row.
    pub values: Vec<f32>,
}

impl Shares {
    /// Each document wholly in its group.
    pub fn of_groups(of_rows: &[usize], groups: usize) -> Self {
        let row = |&own: &usize| (0..groups).map(move |group| f32::from(group == own));
        Self { groups, values: of_rows.iter().flat_map(row).collect() }
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, f32> {
        self.values.chunks(self.groups)
    }

    pub fn rows_mut(&mut self) -> std::slice::ChunksMut<'_, f32> {
        self.values.chunks_mut(self.groups)
    }

    /// The group with the highest number in each row; of equal ones, the first.
    pub fn best_groups(&self) -> Vec<usize> {
        let best = |row: &[f32]| (0..row.len()).rev().max_by(|&a, &b| row[a].total_cmp(&row[b])).unwrap_or(0);
        self.rows().map(best).collect()
    }

    /// Centres each row, and gives the whole table a deviation of 1, so that different measures can be added.
    pub fn standardised(mut self) -> Self {
        for row in self.rows_mut() {
            let mean = row.iter().sum::<f32>() / row.len() as f32;
            for value in row {
                *value -= mean;
            }
        }
        let deviation = learn::metrics::mean(self.values.iter().map(|&value| f64::from(value * value))).sqrt();
        for value in &mut self.values {
            *value /= (deviation as f32).max(TINY);
        }
        self
    }

    pub fn add(&mut self, weight: f32, other: &Self) {
        dense::add(&mut self.values, weight, &other.values);
    }

    /// Turns each row into shares that sum to 1.
    pub fn softened(mut self, sharpness: f32) -> Self {
        for row in self.rows_mut() {
            softmax(row, sharpness);
        }
        self
    }
}

pub fn softmax(values: &mut [f32], sharpness: f32) {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    for value in values.iter_mut() {
        *value = (sharpness * (*value - highest)).exp();
    }
    let total: f32 = values.iter().sum();
    for value in values {
        *value /= total;
    }
}

impl Space {
    /// The standardised fit of each document to each group, given its `shares` in them so far.
    pub fn affinities(&self, shares: &Shares) -> Shares {
        let mut affinities = cosines_with_others(&self.points, shares);
        affinities.add(1.0, &cosines_with_others(&self.terms, shares));
        if let Some(fine) = &self.fine {
            affinities.add(self.shortness, &cosines_with_others(fine, shares));
        }
        affinities.standardised()
    }
}

/// Each row's cosine with the rest of each group, standardised. With itself in the sum, no row would ever leave its group.
fn cosines_with_others(points: &impl Points, shares: &Shares) -> Shares {
    let (_, columns) = points.shape();
    let counted = |share: f32| if share < LEAST_SHARE { 0.0 } else { share };
    let sum_of = |group: usize| {
        let mut sum = vec![0.0; columns];
        for (row, own) in shares.rows().enumerate().filter(|(_, own)| counted(own[group]) > 0.0) {
            points.add_to(row, own[group], &mut sum);
        }
        let squared_length = dense::dot(&sum, &sum);
        (sum, squared_length)
    };
    let sums: Vec<(Vec<f32>, f32)> = (0..shares.groups).into_par_iter().map(sum_of).collect();

    let mut cosines = shares.clone();
    cosines.values.par_chunks_mut(shares.groups).enumerate().for_each(|(row, values)| {
        for (value, (sum, squared_length)) in values.iter_mut().zip(&sums) {
            let along = points.dot(row, sum);
            // A row of zeros added nothing to the sum.
            let own = if along == 0.0 { 0.0 } else { counted(*value) };
            let squared_rest = squared_length - 2.0 * own * along + own * own;
            *value = if squared_rest < LEAST_SHARE { 0.0 } else { (along - own) / squared_rest.sqrt() };
        }
    });
    cosines.standardised()
}
