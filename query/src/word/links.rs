//! `links`: how far two articles link to the same targets.

use store::{Graph, Link};

use super::shared::shared;

const ABSTRACT_WEIGHT: f64 = 0.6;
const PAGE_WEIGHT: f64 = 0.4;

/// Calls `found` with the cell of the `a` × `b` matrix, the target and its share of the score, for each shared target.
pub fn contributions(graph: &Graph, a: &[u32], b: &[u32], mut found: impl FnMut(usize, u32, f64)) {
    let links = |&article: &u32| graph.links.get(article);
    shared(
        a.iter().map(links),
        b.iter().map(links),
        |link: &Link| link.target,
        |row, column, x, y| {
            let (all_x, all_y) = (graph.articles.get(a[row]), graph.articles.get(b[column]));
            let share = |x: u16, y: u16, all_x: u32, all_y: u32| {
                f64::from(x) * f64::from(y) / (f64::from(all_x) * f64::from(all_y)).max(1.0)
            };
            let in_abstracts = share(x.abstract_count, y.abstract_count, all_x.abstract_links, all_y.abstract_links);
            let in_pages = share(x.count, y.count, all_x.links, all_y.links).sqrt();
            found(row * b.len() + column, x.target, ABSTRACT_WEIGHT * in_abstracts + PAGE_WEIGHT * in_pages);
        },
    );
}

pub fn scores(graph: &Graph, a: &[u32], b: &[u32]) -> Vec<f64> {
    let mut scores = vec![0.0; a.len() * b.len()];
    contributions(graph, a, b, |cell, _, share| scores[cell] += share);
    scores
}
