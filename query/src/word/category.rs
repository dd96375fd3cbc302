//! `category` and `category-depth`: how near two articles are in the category tree.

use store::{NONE, Store};

use super::ancestors::{self, FAR, Nearest};

/// For each of `a` with each of `b`, the fewest edges from both up to a common category, or `FAR`.
fn lengths(store: &Store, a: &[u32], b: &[u32]) -> Vec<u8> {
    let mut lengths = vec![FAR; a.len() * b.len()];
    ancestors::common(&store.graph, a, b, |common| {
        let mut longest = 0;
        for (length, distance) in lengths[common.cells].iter_mut().zip(common.distances) {
            *length = (*length).min(distance.saturating_add(common.distance));
            longest = longest.max(*length);
        }
        // A category any further up cannot shorten a path.
        longest.saturating_sub(2)
    });
    lengths
}

pub fn by_length(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let scale = (2.0 * (f64::from(store.info.max_depth) + 1.0)).ln();
    let score = |length: u8| if length == FAR { 0.0 } else { (1.0 - f64::from(length).ln() / scale).max(0.0) };
    lengths(store, a, b).into_iter().map(score).collect()
}

pub fn by_length_and_depth(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let depth = |article| f64::from(store.graph.articles.get(article).depth);
    let mut scores = by_length(store, a, b);
    for (score, (a, b)) in scores.iter_mut().zip(super::cells(a, b)).filter(|(score, _)| **score > 0.0) {
        *score *= 1.0 - (depth(a) - depth(b)).abs() / (depth(a) + depth(b));
    }
    scores
}

/// The categories on a shortest path from `a` to `b`, and the place of the common one among them.
pub fn path(store: &Store, a: u32, b: u32) -> Option<(Vec<u32>, usize)> {
    let mut candidates = vec![];
    ancestors::common(&store.graph, &[a], &[b], |common| {
        let size = store.graph.categories.get(common.category).articles;
        candidates.push((common.distance.saturating_add(common.distances[0]), size, common.category));
        FAR
    });
    let (_, _, top) = candidates.into_iter().min()?;
    let (mut up, down) = (ancestors::path(&store.graph, a, top), ancestors::path(&store.graph, b, top));
    let place = up.len() - 1;
    up.extend(down.iter().rev().skip(1));
    Some((up, place))
}

/// The information content of the most specific common category: 1 − ln(articles under it) / ln(all articles).
pub fn by_content(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let (mut sizes, categories) = (vec![u32::MAX; a.len() * b.len()], store.graph.categories.all());
    ancestors::common(&store.graph, a, b, |common| {
        let own = categories[common.category as usize].articles;
        for (size, &distance) in sizes[common.cells].iter_mut().zip(common.distances) {
            *size = (*size).min(if distance == FAR { u32::MAX } else { own });
        }
        FAR
    });
    sizes.into_iter().map(|size| content(store, size)).collect()
}

/// The same among the nearest ancestors only, which bounds the time. Those further up say little of an article.
pub fn by_near_content(store: &Store, a: &Nearest, b: &Nearest) -> f64 {
    let common = a.iter().take_while(|&&category| category != NONE).filter(|&&category| ancestors::holds(b, category));
    content(store, common.map(|&category| store.graph.categories.get(category).articles).min().unwrap_or(u32::MAX))
}

fn content(store: &Store, size: u32) -> f64 {
    (1.0 - f64::from(size.max(1)).ln() / f64::from(store.info.categorised.max(2)).ln()).max(0.0)
}
