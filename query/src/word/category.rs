//! `category`, `category-depth` and `category-content`: how near two articles are in the category tree.

use store::Store;

use super::ancestors::{self, FAR};
use super::meaning::Meaning;
use super::shared;
use super::signal::{Measure, Role, Signal};

/// The path between two articles of one category.
const SHORTEST_PATH: u8 = 2;
/// Stands for the size of a common category where there is none.
const NO_CATEGORY: u32 = u32::MAX;

pub const SIGNAL: Signal = Signal {
    name: "category-content",
    measure: Measure::Senses(by_near_content),
    role: Role::Mean,
    first_weight: 0.05,
};

/// For each of `a` with each of `b`, the fewest edges from both up to a common category, or `FAR`.
fn lengths(store: &Store, a: &[u32], b: &[u32]) -> Vec<u8> {
    if let (&[a], &[b]) = (a, b) {
        return vec![ancestors::shortest_length(&store.graph, a, b)];
    }
    let mut lengths = vec![FAR; a.len() * b.len()];
    ancestors::common(&store.graph, a, b, |common| {
        let mut longest = 0;
        for (length, distance) in lengths[common.cells].iter_mut().zip(common.distances) {
            *length = (*length).min(distance.saturating_add(common.distance));
            longest = longest.max(*length);
        }
        // A category any further up cannot shorten a path.
        longest.saturating_sub(SHORTEST_PATH)
    });
    lengths
}

/// 1 − ln L / ln 2D, for a path of length L in a tree of depth D.
pub fn by_length(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let tree_depth = f64::from(store.info.max_depth) + 1.0;
    let scale = (2.0 * tree_depth).ln();
    let score = |length: u8| if length == FAR { 0.0 } else { (1.0 - f64::from(length).ln() / scale).max(0.0) };
    lengths(store, a, b).into_iter().map(score).collect()
}

pub fn by_length_and_depth(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let depth = |article| f64::from(store.graph.articles.get(article).depth);
    let mut scores = by_length(store, a, b);
    for (score, (a, b)) in scores.iter_mut().zip(shared::cells(a, b)) {
        if *score > 0.0 {
            *score *= 1.0 - (depth(a) - depth(b)).abs() / (depth(a) + depth(b));
        }
    }
    scores
}

/// A shortest way through the tree from one article to another.
pub struct Path {
    pub categories: Vec<u32>,
    /// The one among them that lies above both articles.
    pub top: u32,
}

/// Of several shortest paths, that through the smallest category.
pub fn path(store: &Store, a: u32, b: u32) -> Option<Path> {
    let mut tops = vec![];
    ancestors::common(&store.graph, &[a], &[b], |common| {
        let length = common.distance.saturating_add(common.distances[0]);
        let size = store.graph.categories.get(common.category).articles;
        tops.push((length, size, common.category));
        FAR
    });
    let (_, _, top) = tops.into_iter().min()?;
    let mut categories = ancestors::path(&store.graph, a, top);
    categories.extend(ancestors::path(&store.graph, b, top).iter().rev().skip(1));
    Some(Path { categories, top })
}

/// The information content of the most specific common category.
pub fn by_content(store: &Store, a: &[u32], b: &[u32]) -> Vec<f64> {
    let mut sizes = vec![NO_CATEGORY; a.len() * b.len()];
    ancestors::common(&store.graph, a, b, |common| {
        let own_size = store.graph.categories.get(common.category).articles;
        for (size, &distance) in sizes[common.cells].iter_mut().zip(common.distances) {
            *size = (*size).min(if distance == FAR { NO_CATEGORY } else { own_size });
        }
        FAR
    });
    sizes.into_iter().map(|size| information_content(store, size)).collect()
}

/// The same among the nearest ancestors only, which bounds the time. Those further up say little of an article.
fn by_near_content(store: &Store, a: &Meaning, b: &Meaning) -> Option<f64> {
    if a.record.depth == 0 || b.record.depth == 0 {
        return None;
    }
    let above_b = b.ancestors(store);
    let common = a.ancestors(store).iter().filter(|&category| above_b.contains(category));
    let smallest = common.map(|category| store.graph.categories.get(category).articles).min();
    Some(information_content(store, smallest.unwrap_or(NO_CATEGORY)))
}

/// 1 − ln(articles under a category) / ln(all articles with a category).
fn information_content(store: &Store, size: u32) -> f64 {
    (1.0 - f64::from(size.max(1)).ln() / f64::from(store.info.categorised.max(2)).ln()).max(0.0)
}
