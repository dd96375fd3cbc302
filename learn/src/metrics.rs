//! How well results agree with people's judgements.

use std::collections::BTreeMap;

/// The mean of `values`; 0 if there are none.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut sum = 0.0;
    let mut count = 0usize;
    for value in values {
        sum += value;
        count += 1;
    }
    sum / count.max(1) as f64
}

/// Pearson's correlation; `None` if either side is constant.
pub fn pearson(a: &[f64], b: &[f64]) -> Option<f64> {
    let varies = |values: &[f64]| values.iter().any(|value| *value != values[0]);
    if !varies(a) || !varies(b) {
        return None;
    }
    let mean_a = mean(a.iter().copied());
    let mean_b = mean(b.iter().copied());
    let deviations = || a.iter().zip(b).map(|(x, y)| (x - mean_a, y - mean_b));
    let products: f64 = deviations().map(|(x, y)| x * y).sum();
    let squares_a: f64 = deviations().map(|(x, _)| x * x).sum();
    let squares_b: f64 = deviations().map(|(_, y)| y * y).sum();
    Some(products / (squares_a * squares_b).sqrt())
}

/// Spearman's correlation, in which ties share their mean rank.
pub fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    pearson(&ranks(a), &ranks(b))
}

/// The positions of the values, from the least value to the greatest.
pub(crate) fn order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    order
}

/// The rank of each value from 0, with ties sharing their mean rank.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for ties in order(values).chunk_by(|&a, &b| values[a] == values[b]) {
        let mean_rank = below as f64 + (ties.len() as f64 - 1.0) / 2.0;
        for &at in ties {
            ranks[at] = mean_rank;
        }
        below += ties.len();
    }
    ranks
}

/// A cell of the contingency table of classes and clusters.
struct Cell {
    /// The class, numbered in the order of first appearance.
    class: usize,
    /// How many items are in both the class and the cluster.
    shared: f64,
    class_size: f64,
    cluster_size: f64,
}

/// The cells that are not empty.
fn contingency_table<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> Vec<Cell> {
    let mut shared = BTreeMap::new();
    let mut class_numbers = BTreeMap::new();
    let mut class_sizes = BTreeMap::new();
    let mut cluster_sizes = BTreeMap::new();
    for (class, cluster) in classes.iter().zip(clusters) {
        let next_number = class_numbers.len();
        class_numbers.entry(class).or_insert(next_number);
        *shared.entry((class, cluster)).or_insert(0.0) += 1.0;
        *class_sizes.entry(class).or_insert(0.0) += 1.0;
        *cluster_sizes.entry(cluster).or_insert(0.0) += 1.0;
    }
    let cell = |((class, cluster), shared): ((&A, &B), f64)| Cell {
        class: class_numbers[class],
        shared,
        class_size: class_sizes[class],
        cluster_size: cluster_sizes[cluster],
    };
    shared.into_iter().map(cell).collect()
}

/// Each class's best F-measure over the clusters, weighted by the class's size.
pub fn cluster_f<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> f64 {
    let items = classes.len();
    let mut best = vec![0.0f64; items];
    for Cell { class, shared, class_size, cluster_size } in contingency_table(classes, clusters) {
        let weighted_f = class_size * 2.0 * shared / (class_size + cluster_size);
        best[class] = best[class].max(weighted_f);
    }
    // There is a slot for each item, so the mean divides by the sum of the weights.
    mean(best)
}

/// The mutual information of classes and clusters, over the mean of their entropies.
pub fn normalised_mutual_information<A: Ord, B: Ord>(classes: &[A], clusters: &[B]) -> f64 {
    let items = classes.len() as f64;
    // Both sums are `items` times too large, which cancels out.
    let mut information = 0.0;
    let mut entropies = 0.0;
    for Cell { shared, class_size, cluster_size, .. } in contingency_table(classes, clusters) {
        information += shared * (shared * items / (class_size * cluster_size)).ln();
        entropies += shared * (items * items / (class_size * cluster_size)).ln();
    }
    if entropies > 0.0 { (2.0 * information / entropies).max(0.0) } else { 1.0 }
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
}
