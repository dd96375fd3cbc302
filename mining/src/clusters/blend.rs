//! `blend`: LSA of the collection, joined with the index's word vectors as far as the documents are too short for LSA.

use base::{Result, Stage};
use learn::dense::{self, centre, normalise, recentre};
use learn::kmeans::{centres, kmeans, nearest, settle};
use learn::{Sparse, svd};
use query::{Index, reading::Lexicon};
use rayon::prelude::*;

use super::bags::{Bags, Use};
use super::{burstiness::WeightedTerms, groups::Groups, options::ClusterOptions};

/// A larger collection is fitted on this many documents. They come in the order of their hashes, so the first are a fair sample.
const SAMPLE: usize = 8000;
/// The best of so many runs of k-means is kept. There are fewer for many clusters.
const RUNS: usize = 30;
/// So many runs judge one number of clusters.
const TRIAL_RUNS: usize = 10;
/// Documents with up to this many words are wholly short.
const SHORT: f32 = 10.0;
/// The most clusters that are chosen without being asked for.
const MOST_CHOSEN: usize = 16;
/// More clusters always fit better. A further one must beat this power of their number.
const K_PENALTY: f64 = 0.35;
/// Few dimensions keep the themes and drop the stories.
const USUAL_DIMENSIONS: usize = 32;
const DIMENSIONS_PER_CLUSTER: usize = 4;
const DOCUMENTS_PER_DIMENSION: usize = 4;
const MAX_DIMENSIONS: usize = 200;

pub fn groups(index: &Index, bags: &Bags, options: &ClusterOptions) -> Result<Groups> {
    let stage = options.progress.stage("Clustering", 0)?;
    let points = points(index, bags, dimensions(bags.rows.len(), options.k), &stage)?;
    let sample = points[..points.len().min(SAMPLE)].to_vec();
    let k = match options.k {
        Some(k) => k,
        None => choose_k(&sample, bags.distinct(), options.seed, &stage)?,
    };
    stage.advance(0)?;
    let runs = (RUNS * MOST_CHOSEN / k).clamp(2, RUNS);
    let (_fit, groups) = settle(&points, fit_centres(&sample, k, runs, options.seed));
    Ok(Groups::new(&points, groups, k))
}

fn dimensions(documents: usize, k: Option<usize>) -> usize {
    let wanted = USUAL_DIMENSIONS.max(DIMENSIONS_PER_CLUSTER * k.unwrap_or(0));
    let supported = wanted.min(documents / DOCUMENTS_PER_DIMENSION);
    supported.max(k.unwrap_or(2)).min(MAX_DIMENSIONS)
}

/// 1 if the median document is wholly short, and the less the longer it is.
fn shortness(bags: &Bags) -> f32 {
    let mut lengths: Vec<u32> = bags.rows.iter().map(|uses| uses.iter().map(|found| found.count).sum()).collect();
    let (_, median, _) = lengths.select_nth_unstable(bags.rows.len() / 2);
    (SHORT / *median as f32).min(1.0)
}

/// A unit vector for each document.
fn points(index: &Index, bags: &Bags, dimensions: usize, stage: &Stage) -> Result<Vec<Vec<f32>>> {
    let shortness = shortness(bags);
    let terms = WeightedTerms::new(bags, shortness);
    let lsa = Reduction { rows: bags.rows.len(), width: terms.width(), dimensions, power: 1.0 };
    let mut points = lsa.apply(|row| terms.row(row), stage)?;
    let middle = centre(dimensions, points.iter());
    points.par_iter_mut().for_each(|point| recentre(point, &middle));
    let width = Lexicon::of(index).dimensions();
    if width == 0 {
        return Ok(points);
    }

    let pooled = pooled_vectors(width, bags);
    let whitening = Reduction { width, power: 0.5, ..lsa };
    let pooled = whitening.apply(|row| (0..).zip(pooled[row].iter().copied()).collect(), stage)?;
    for (point, pooled) in points.iter_mut().zip(pooled) {
        point.extend(pooled.iter().map(|value| value * shortness.sqrt()));
        normalise(point);
    }
    Ok(points)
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

/// A truncated SVD of a matrix, which is fitted to its first rows.
struct Reduction {
    rows: usize,
    width: usize,
    dimensions: usize,
    /// The power of the singular values that the result keeps.
    power: f32,
}

impl Reduction {
    /// The unit vector of each `row`.
    fn apply(&self, row: impl Fn(usize) -> Vec<(u32, f32)> + Sync, stage: &Stage) -> Result<Vec<Vec<f32>>> {
        let part_from = |first: usize| {
            let rows: Vec<_> = (first..self.rows.min(first + SAMPLE)).into_par_iter().map(&row).collect();
            Sparse::new(self.width, rows)
        };
        let sample = part_from(0);
        let projection = svd(&sample, self.dimensions, self.power, || stage.advance(0))?;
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

/// The TF-IDF-weighted sum of each document's word vectors, centred.
fn pooled_vectors(dimensions: usize, bags: &Bags) -> Vec<Vec<f32>> {
    let pool = |uses: &Vec<Use>| {
        let mut sum = vec![0.0; dimensions];
        for found in uses {
            if let Some(vector) = &bags.words[found.word as usize].entry.vector {
                vector.add_to(&mut sum, bags.tfidf(found));
            }
        }
        normalise(&mut sum);
        sum
    };
    let mut pooled: Vec<Vec<f32>> = bags.rows.par_iter().map(pool).collect();
    let middle = centre(dimensions, pooled.iter());
    for vector in &mut pooled {
        dense::add(vector, -1.0, &middle);
    }
    pooled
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

    #[test]
    fn a_tiny_collection_gets_few_dimensions_but_one_for_each_cluster() {
        assert_eq!([dimensions(1000, None), dimensions(20, None), dimensions(20, Some(9))], [32, 5, 9]);
    }
}
