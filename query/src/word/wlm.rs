//! `wlm`: Milne and Witten's measure of how far the same articles link to two others.

use store::Store;

use super::shared::shared;

/// How many of the shorter list of in-links an estimate looks at. Their order is random.
const SKETCH: usize = 32;

fn measure(store: &Store, a: usize, b: usize, both: f64) -> f64 {
    let (more, fewer, all) = (a.max(b) as f64, a.min(b) as f64, f64::from(store.info.articles));
    if both > 0.0 { (1.0 - (more / both).ln() / (all / fewer).ln()).max(0.0) } else { 0.0 }
}

pub fn scores(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let in_links = |article: &u32| store.graph.in_links.get(*article);
    let mut both = vec![0.0; a.len() * b.len()];
    shared(
        a.iter().map(in_links),
        b.iter().map(in_links),
        |&source| source,
        |row, column, _, _| both[row * b.len() + column] += 1.0,
    );
    super::cells(a, b)
        .zip(both)
        .map(|((a, b), both)| measure(store, in_links(&a).len(), in_links(&b).len(), both))
        .collect()
}

/// The measure in bounded time, however many in-links there are. `None` if either article has none.
pub fn estimate(store: &Store, a: &[u32], b: &[u32]) -> Option<f64> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let sample = &short[..short.len().min(SKETCH)];
    let reach = &long[..long.partition_point(|source| Some(source) <= sample.last())];
    let hits = sample.iter().filter(|source| reach.binary_search(source).is_ok()).count();
    (!sample.is_empty()).then(|| measure(store, a.len(), b.len(), (hits * short.len()) as f64 / sample.len() as f64))
}
