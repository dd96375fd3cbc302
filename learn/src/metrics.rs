//! How well results agree with people's judgements.

use std::collections::BTreeMap;

use rand::RngExt;
use rayon::prelude::*;

/// The mean of `values`; 0 if there are none.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0usize), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f64
}

/// Pearson's correlation; `None` if either side is constant.
pub fn pearson(a: &[f64], b: &[f64]) -> Option<f64> {
    let varies = |values: &[f64]| values.iter().any(|value| *value != values[0]);
    let (mean_a, mean_b) = (mean(a.iter().copied()), mean(b.iter().copied()));
    let sum = |term: fn(f64, f64) -> f64| a.iter().zip(b).map(|(x, y)| term(x - mean_a, y - mean_b)).sum::<f64>();
    (varies(a) && varies(b)).then(|| sum(|x, y| x * y) / (sum(|x, _| x * x) * sum(|_, y| y * y)).sqrt())
}

/// Spearman's correlation, in which ties share their mean rank.
pub fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    pearson(&ranks(a), &ranks(b))
}

/// The 95% percentile interval of [`spearman`] over 1,000 seeded resamples of the pairs.
pub fn spearman_interval(a: &[f64], b: &[f64]) -> Option<[f64; 2]> {
    let (order_a, order_b) = (order(a), order(b));
    let resample = |seed| {
        let (mut random, mut times) = (crate::random(seed), vec![0; a.len()]);
        (0..a.len()).for_each(|_| times[random.random_range(0..a.len())] += 1);
        let drawn = |ranks: Vec<f64>| {
            ranks.into_iter().zip(&times).flat_map(|(rank, &n)| std::iter::repeat_n(rank, n)).collect::<Vec<_>>()
        };
        pearson(&drawn(ranks_of_repeats(a, &order_a, &times)), &drawn(ranks_of_repeats(b, &order_b, &times)))
    };
    let mut found: Vec<f64> = (0..1000).into_par_iter().filter_map(resample).collect();
    found.sort_by(f64::total_cmp);
    Some([*found.get(found.len() / 40)?, found[found.len() - 1 - found.len() / 40]])
}

fn order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    order
}

/// The rank of each value from 0, with ties sharing their mean rank.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    ranks_of_repeats(values, &order(values), &vec![1; values.len()])
}

/// The ranks when each value stands so many `times`, which spares a resample its own sort.
fn ranks_of_repeats(values: &[f64], order: &[usize], times: &[usize]) -> Vec<f64> {
    let (mut ranks, mut below) = (vec![0.0; values.len()], 0);
    for ties in order.chunk_by(|&a, &b| values[a] == values[b]) {
        let count: usize = ties.iter().map(|&at| times[at]).sum();
        ties.iter().for_each(|&at| ranks[at] = below as f64 + (count as f64 - 1.0) / 2.0);
        below += count;
    }
    ranks
}

/// How many items each pair of a class and a cluster has, and how many each class and each cluster.
fn tally<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> impl Iterator<Item = (usize, [f64; 3])> {
    let (mut both, mut of_class, mut of_cluster) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for (class, cluster) in classes.iter().zip(clusters) {
        let number = of_class.len();
        *both.entry((class, cluster)).or_insert(0.0) += 1.0;
        of_class.entry(class).or_insert((number, 0.0)).1 += 1.0;
        *of_cluster.entry(cluster).or_insert(0.0) += 1.0;
    }
    both.into_iter()
        .map(move |((class, cluster), count)| (of_class[class].0, [count, of_class[class].1, of_cluster[cluster]]))
}

/// Each class's best F-measure over the clusters, weighted by the class's size.
pub fn cluster_f<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> f64 {
    let mut best = vec![0.0f64; classes.len()];
    tally(classes, clusters)
        .for_each(|(at, [both, class, cluster])| best[at] = best[at].max(class * 2.0 * both / (class + cluster)));
    mean(best)
}

/// The mutual information of classes and clusters, over the mean of their entropies.
pub fn normalised_mutual_information<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> f64 {
    let (all, mut shared, mut entropies) = (classes.len() as f64, 0.0, 0.0);
    for (_, [both, class, cluster]) in tally(classes, clusters) {
        shared += both * (both * all / (class * cluster)).ln();
        entropies += both * (all * all / (class * cluster)).ln();
    }
    if entropies > 0.0 { (2.0 * shared / entropies).max(0.0) } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_their_mean_rank() {
        // Ranks 0, 1.5, 1.5, 3 against 0, 1, 2, 3: 4.5 / sqrt(4.5 * 5).
        let found = spearman(&[1.0, 2.0, 2.0, 9.0], &[1.0, 2.0, 3.0, 4.0]).unwrap();
        assert!((found - 0.9f64.sqrt()).abs() < 1e-12);
        assert_eq!(spearman(&[0.1; 3], &[1.0, 2.0, 3.0]), None);
    }

    #[test]
    fn clusters_are_scored_against_classes() {
        let (classes, clusters) = ([0, 0, 1, 1], [5, 5, 5, 6]);
        assert!((cluster_f(&classes, &clusters) - (0.8 + 2.0 / 3.0) / 2.0).abs() < 1e-12);
        assert!((normalised_mutual_information(&classes, &clusters) - 0.343711).abs() < 1e-6);
    }

    #[test]
    fn the_interval_holds_the_estimate() {
        let a: Vec<f64> = (0..50).map(f64::from).collect();
        let b: Vec<f64> = (0..50).map(|n| f64::from(n + n * 7 % 31)).collect();
        let ([low, high], estimate) = (spearman_interval(&a, &b).unwrap(), spearman(&a, &b).unwrap());
        assert!(low < estimate && estimate < high && high - low < 0.3);
    }
}
