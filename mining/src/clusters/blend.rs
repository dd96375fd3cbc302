//! `blend`: k-means over the documents' points, which their other views then correct.

use base::{Result, Stage};
use learn::kmeans::{centres, fill_empty, kmeans, nearest, settle};

use super::{groups::Groups, options::ClusterOptions};
use crate::space::{SAMPLE, Shares, Space, bags::Bags};

/// The best of so many runs of k-means is kept. There are fewer for many clusters.
const RUNS: usize = 30;
/// So many runs judge one number of clusters.
const TRIAL_RUNS: usize = 10;
/// The most clusters that are chosen without being asked for.
const MOST_CHOSEN: usize = 16;
/// More clusters always fit better. A further one must beat this power of their number.
const K_PENALTY: f64 = 0.35;
/// The groups are corrected in so many rounds, in which a document's shares are this sharp.
const ROUNDS: usize = 6;
const SHARPNESS: f32 = 4.0;
/// Smaller groups say too little of themselves to correct anything, and more groups would take too long.
const LEAST_MEAN_SIZE: usize = 10;
const MOST_CORRECTED: usize = 64;

pub fn groups(bags: &Bags, pooled: &[Vec<f32>], options: &ClusterOptions) -> Result<Groups> {
    let stage = options.progress.stage("Clustering", 0)?;
    let space = Space::new(bags, pooled, options.k, &stage)?;
    let points = &space.points;
    let sample = points[..points.len().min(SAMPLE)].to_vec();
    let k = match options.k {
        Some(k) => k,
        None => choose_k(&sample, bags.distinct(), options.seed, &stage)?,
    };
    stage.advance(0)?;
    let runs = (RUNS * MOST_CHOSEN / k).clamp(2, RUNS);
    let (_fit, mut groups) = settle(points, fit_centres(&sample, k, runs, options.seed));
    if k <= MOST_CORRECTED && bags.distinct() >= LEAST_MEAN_SIZE * k {
        groups = corrected(&space, &groups, k, &stage)?;
    }
    Ok(Groups::new(points, groups, k))
}

/// The points keep only the themes. Once there are groups, their rarer words tell where a doubtful document belongs.
fn corrected(space: &Space, groups: &[usize], k: usize, stage: &Stage) -> Result<Vec<usize>> {
    let mut shares = Shares::of_groups(groups, k);
    for _ in 0..ROUNDS {
        stage.advance(0)?;
        shares = space.affinities(&shares).softened(SHARPNESS);
    }
    let mut groups = shares.best_groups();
    let fits: Vec<f32> = shares.rows().zip(&groups).map(|(row, &group)| row[group]).collect();
    fill_empty(&mut groups, &fits, k);
    Ok(groups)
}

fn fit_centres(sample: &Vec<Vec<f32>>, k: usize, runs: usize, seed: u64) -> Vec<Vec<f32>> {
    centres(sample, &kmeans(sample, k, runs, seed), k)
}

/// The number of clusters that fits best, after a penalty for each.
fn choose_k(sample: &Vec<Vec<f32>>, distinct: usize, seed: u64, stage: &Stage) -> Result<usize> {
    let most = (distinct / 3).clamp(2, MOST_CHOSEN).min(distinct);
    let mut best_k = 1;
    let mut best_worth = f64::MIN;
    for k in 2..=most {
        stage.advance(0)?;
        let (_groups, cosines) = nearest(sample, &fit_centres(sample, k, TRIAL_RUNS, seed));
        let fit: f64 = cosines.into_iter().map(f64::from).sum();
        let worth = fit / (k as f64).powf(K_PENALTY);
        if worth >= best_worth {
            best_k = k;
            best_worth = worth;
        }
    }
    Ok(best_k)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_clear_groups_is_found() {
        let axis = |point: usize| (0..8).map(|dimension| f32::from(dimension == point % 5)).collect();
        let points: Vec<Vec<f32>> = (0..60).map(axis).collect();
        assert_eq!(choose_k(&points, points.len(), 0, &Stage::silent()).unwrap(), 5);
    }
}
