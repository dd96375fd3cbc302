//! How far Spearman's correlation, or the difference of two, would vary over other samples of pairs.

use rand::RngExt;
use rayon::prelude::*;

use crate::metrics::{order, spearman};

const INTERVAL_RESAMPLES: u64 = 1000;
/// A p-value rests on the few resamples in a tail, so it needs more of them than an interval does.
pub const TEST_RESAMPLES: u64 = 5000;
/// The resamples of fewer pairs are so alike that they would bear out nearly any difference.
pub const MIN_TESTED_PAIRS: usize = 10;
/// A 95% interval leaves out one resample in 40 at each end.
const RESAMPLES_PER_TAIL: usize = 40;

/// How one method's correlation with the labels differs from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    /// The method's correlation less that of the reference.
    pub estimate: f64,
    /// Its 95% percentile interval.
    pub interval: [f64; 2],
    /// Twice the share of the resamples on the rarer side of 0.
    pub p_value: f64,
}

/// The 95% percentile interval of [`spearman`] over 1,000 seeded resamples of the pairs.
pub fn spearman_interval(scores: &[f64], labels: &[f64]) -> Option<[f64; 2]> {
    let resamples = resample(&[scores], labels, INTERVAL_RESAMPLES);
    percentile_interval(resamples.into_iter().filter_map(|correlations| correlations[0]).collect())
}

/// Tests each of `methods` against the one at the place `reference`, by a paired bootstrap.
///
/// A method has no result if it or the reference is constant, or if there are too few pairs.
pub fn spearman_differences(methods: &[&[f64]], reference: usize, labels: &[f64]) -> Vec<Option<Difference>> {
    if labels.len() < MIN_TESTED_PAIRS {
        return vec![None; methods.len()];
    }
    let resamples = resample(methods, labels, TEST_RESAMPLES);
    let observed: Vec<Option<f64>> = methods.iter().map(|scores| spearman(scores, labels)).collect();
    let test = |method: usize| {
        let difference = |correlations: &Vec<Option<f64>>| Some(correlations[method]? - correlations[reference]?);
        let estimate = difference(&observed)?;
        let differences: Vec<f64> = resamples.iter().filter_map(difference).collect();
        let p_value = two_sided_p_value(&differences);
        Some(Difference { estimate, interval: percentile_interval(differences)?, p_value })
    };
    (0..methods.len()).map(test).collect()
}

/// For each resample, the correlation of each method. All methods get the same draws, which makes a test paired.
fn resample(methods: &[&[f64]], labels: &[f64], resamples: u64) -> Vec<Vec<Option<f64>>> {
    let sorted_labels = Sorted::new(labels);
    let sorted_methods: Vec<Sorted> = methods.iter().map(|scores| Sorted::new(scores)).collect();
    let correlations = |seed| {
        let times = draw(labels.len(), seed);
        let label_ranks = sorted_labels.weighted_ranks(&times);
        sorted_methods.iter().map(|method| method.correlation(&times, &label_ranks)).collect()
    };
    (0..resamples).into_par_iter().map(correlations).collect()
}

/// How many times each of so many pairs is drawn, with replacement.
fn draw(pairs: usize, seed: u64) -> Vec<f64> {
    let mut random = crate::random(seed);
    let mut times = vec![0.0; pairs];
    for _ in 0..pairs {
        let drawn = random.random_range(0..pairs);
        times[drawn] += 1.0;
    }
    times
}

/// Values that are sorted once, which spares each resample its own sort.
struct Sorted {
    /// The places of the values, from the least to the greatest.
    order: Vec<usize>,
    /// The length of each run of equal values in that order.
    runs: Vec<usize>,
}

/// The ranks of a resample, less their mean.
struct WeightedRanks {
    /// Each pair's rank, multiplied by the times that it was drawn.
    ranks: Vec<f64>,
    sum_of_squares: f64,
}

impl Sorted {
    fn new(values: &[f64]) -> Self {
        let order = order(values);
        let runs = order.chunk_by(|&a, &b| values[a] == values[b]).map(<[usize]>::len).collect();
        Self { order, runs }
    }

    /// Calls `each` with the places of each run of ties and their centred rank. Returns the ranks' sum of squares.
    fn rank(&self, times: &[f64], mut each: impl FnMut(&[usize], f64)) -> f64 {
        let middle = times.len() as f64 / 2.0;
        let mut start = 0;
        let mut below = 0.0;
        let mut sum_of_squares = 0.0;
        for &run in &self.runs {
            let ties = &self.order[start..start + run];
            let count: f64 = ties.iter().map(|&at| times[at]).sum();
            let rank = below + count / 2.0 - middle;
            each(ties, rank);
            sum_of_squares += count * rank * rank;
            below += count;
            start += run;
        }
        sum_of_squares
    }

    fn weighted_ranks(&self, times: &[f64]) -> WeightedRanks {
        let mut ranks = vec![0.0; times.len()];
        let sum_of_squares = self.rank(times, |ties, rank| {
            for &at in ties {
                ranks[at] = times[at] * rank;
            }
        });
        WeightedRanks { ranks, sum_of_squares }
    }

    /// Spearman's correlation in a resample; `None` if either side is constant in it.
    fn correlation(&self, times: &[f64], labels: &WeightedRanks) -> Option<f64> {
        let mut sum_of_products = 0.0;
        let sum_of_squares = self.rank(times, |ties, rank| {
            let label_ranks: f64 = ties.iter().map(|&at| labels.ranks[at]).sum();
            sum_of_products += rank * label_ranks;
        });
        let spread = (sum_of_squares * labels.sum_of_squares).sqrt();
        (spread > 0.0).then(|| sum_of_products / spread)
    }
}

fn percentile_interval(mut values: Vec<f64>) -> Option<[f64; 2]> {
    values.sort_by(f64::total_cmp);
    let tail = values.len() / RESAMPLES_PER_TAIL;
    let interval = &values[tail..values.len() - tail];
    Some([*interval.first()?, *interval.last()?])
}

/// One is added to both counts, since a finite number of resamples cannot show that a chance is 0.
fn two_sided_p_value(differences: &[f64]) -> f64 {
    let not_above = differences.iter().filter(|&&difference| difference <= 0.0).count();
    let not_below = differences.iter().filter(|&&difference| difference >= 0.0).count();
    let one_sided = (not_above.min(not_below) + 1) as f64 / (differences.len() + 1) as f64;
    (2.0 * one_sided).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(value: impl Fn(u32) -> u32) -> Vec<f64> {
        (0..50).map(value).map(f64::from).collect()
    }

    #[test]
    fn the_interval_holds_the_estimate() {
        let labels = series(|n| n);
        let scores = series(|n| n + n * 7 % 31);
        let [low, high] = spearman_interval(&scores, &labels).unwrap();
        let estimate = spearman(&scores, &labels).unwrap();
        assert!(low < estimate && estimate < high && high - low < 0.3);
    }

    #[test]
    fn a_resample_has_the_correlation_of_its_pairs_written_out() {
        let labels = series(|n| n / 4);
        let scores = series(|n| (n + n * 7 % 31) / 3);
        let times = draw(labels.len(), 0);
        let drawn = |values: &[f64]| -> Vec<f64> {
            values.iter().zip(&times).flat_map(|(&value, &count)| vec![value; count as usize]).collect()
        };
        let expected = spearman(&drawn(&scores), &drawn(&labels)).unwrap();
        let found = resample(&[&scores], &labels, 1)[0][0].unwrap();
        assert!((found - expected).abs() < 1e-12);
    }

    #[test]
    fn only_a_method_that_ranks_otherwise_differs() {
        let labels = series(|n| n);
        let close = series(|n| n + n * 7 % 5);
        let rescaled = series(|n| 3 * (n + n * 7 % 5));
        let far = series(|n| n * 7 % 31);
        let constant = series(|_| 1);
        let found = spearman_differences(&[&close, &rescaled, &far, &constant], 0, &labels);
        assert_eq!(found[1], Some(Difference { estimate: 0.0, interval: [0.0, 0.0], p_value: 1.0 }));
        assert!(found[2].is_some_and(|far| far.p_value < 0.001 && far.interval[1] < 0.0));
        assert_eq!(found[3], None);
    }
}
