//! `wlm`: Milne and Witten's measure of how far the same articles link to two others.

use store::Store;

use super::shared;
use super::signal::{Measure, Role, Signal};

/// How many of the shorter list of in-links an estimate looks at. Articles are numbered at random, so the first are a fair sample.
const SAMPLE: usize = 32;

pub const SIGNAL: Signal = Signal {
    name: "wlm",
    measure: Measure::Senses(|store, a, b| estimate(store.info.articles, a.in_links, b.in_links)),
    role: Role::Mean,
    first_weight: 0.05,
};

/// The measure for two of so many `articles`, which have `a` and `b` in-links, of which they share `both`.
pub fn measure(articles: u32, a: usize, b: usize, both: f64) -> f64 {
    if both == 0.0 {
        return 0.0;
    }
    let more = a.max(b) as f64;
    let fewer = a.min(b) as f64;
    let distance = (more / both).ln() / (f64::from(articles) / fewer).ln();
    (1.0 - distance).max(0.0)
}

pub fn scores(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let in_links = |&article: &u32| store.graph.in_links.get(article);
    let mut both = vec![0.0; a.len() * b.len()];
    let count = |row: usize, column: usize, _, _| both[row * b.len() + column] += 1.0;
    shared::of_many(a.iter().map(in_links), b.iter().map(in_links), |&source| source, count);
    let score = |((a, b), both)| measure(store.info.articles, in_links(&a).len(), in_links(&b).len(), both);
    shared::cells(a, b).zip(both).map(score).collect()
}

/// The measure in bounded time, however many in-links there are. `None` if either article has none.
fn estimate(articles: u32, a: &[u32], b: &[u32]) -> Option<f64> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let sample = &short[..short.len().min(SAMPLE)];
    let last_sampled = sample.last()?;
    let within_reach = &long[..long.partition_point(|source| source <= last_sampled)];
    let hits = sample.iter().filter(|source| within_reach.binary_search(source).is_ok()).count();
    let both = (hits * short.len()) as f64 / sample.len() as f64;
    Some(measure(articles, a.len(), b.len(), both))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    const ARTICLES: u32 = 100_000;

    #[test]
    fn the_estimate_is_exact_for_few_in_links() {
        let expected = 1.0 - (4.0f64 / 2.0).ln() / (100_000.0f64 / 3.0).ln();
        assert_eq!(estimate(ARTICLES, &[1, 5, 9], &[2, 5, 9, 11]), Some(expected));
        assert_eq!(estimate(ARTICLES, &[], &[2]), None);
    }

    #[test]
    fn beyond_its_sample_the_estimate_stays_near_the_measure() {
        let mut errors = vec![];
        for seed in 0..30 {
            let mut random = learn::random(seed);
            let a: Vec<u32> = (0..ARTICLES).filter(|_| random.random_bool(0.01)).collect();
            let chance = |source: &u32| if a.binary_search(source).is_ok() { 0.5 } else { 0.02 };
            let b: Vec<u32> = (0..ARTICLES).filter(|source| random.random_bool(chance(source))).collect();
            let both = a.iter().filter(|source| b.binary_search(source).is_ok()).count();
            errors.push(estimate(ARTICLES, &a, &b).unwrap() - measure(ARTICLES, a.len(), b.len(), both as f64));
        }
        assert!(errors.iter().all(|error| error.abs() < 0.15), "{errors:?}");
        assert!(learn::metrics::mean(errors).abs() < 0.02);
    }
}
