//! `links`: how far two articles link to the same targets.

use store::{Article, Graph, Link};

use super::shared::{of_two, shared};

const ABSTRACT_WEIGHT: f64 = 0.6;
const PAGE_WEIGHT: f64 = 0.4;

/// What a target that two articles both link to adds to their score.
fn share([(a, x), (b, y)]: [(&Article, Link); 2]) -> f64 {
    let product = |x: u16, y: u16, all_x: u32, all_y: u32| {
        f64::from(x) * f64::from(y) / (f64::from(all_x) * f64::from(all_y)).max(1.0)
    };
    let in_abstracts = product(x.abstract_count, y.abstract_count, a.abstract_links, b.abstract_links);
    ABSTRACT_WEIGHT * in_abstracts + PAGE_WEIGHT * product(x.count, y.count, a.links, b.links).sqrt()
}

/// The score of two articles, given with their links.
pub fn score([(a, of_a), (b, of_b)]: [(&Article, &[Link]); 2]) -> f64 {
    let mut sum = 0.0;
    of_two(of_a, of_b, |link| link.target, |x, y| sum += share([(a, x), (b, y)]));
    sum
}

/// Calls `found` with the cell of the `a` × `b` matrix, the target and its share of the score, for each shared target.
pub fn contributions(graph: &Graph, a: &[u32], b: &[u32], mut found: impl FnMut(usize, u32, f64)) {
    let links = |&article: &u32| graph.links.get(article);
    let report = |row: usize, column: usize, x: Link, y: Link| {
        let records = [a[row], b[column]].map(|article| graph.articles.get(article));
        found(row * b.len() + column, x.target, share([(&records[0], x), (&records[1], y)]));
    };
    shared(a.iter().map(links), b.iter().map(links), |link| link.target, report);
}

pub fn scores(graph: &Graph, a: &[u32], b: &[u32]) -> Vec<f64> {
    let mut scores = vec![0.0; a.len() * b.len()];
    contributions(graph, a, b, |cell, _, share| scores[cell] += share);
    scores
}
