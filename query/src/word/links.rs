//! `links`: how far two articles link to the same targets.

use store::{Article, Graph, Link, Store};

use super::meaning::Meaning;
use super::shared;
use super::signal::{Measure, Role, Signal};

const ABSTRACT_WEIGHT: f64 = 0.6;
const PAGE_WEIGHT: f64 = 0.4;

pub const SIGNAL: Signal =
    Signal { name: "links", measure: Measure::Senses(root_of_score), role: Role::Mean, first_weight: 0.05 };

/// Most scores are near 0, and their roots spread more evenly.
fn root_of_score(_: &Store, a: &Meaning, b: &Meaning) -> Option<f64> {
    if a.record.links == 0 || b.record.links == 0 {
        return None;
    }
    let mut score = 0.0;
    shared::of_two(a.links, b.links, |link| link.target, |x, y| score += share(&a.record, x, &b.record, y));
    Some(score.sqrt())
}

/// What a target adds to the score of the articles `a` and `b`, whose links to it are `x` and `y`.
fn share(a: &Article, x: Link, b: &Article, y: Link) -> f64 {
    let product_of_shares = |x: u16, y: u16, all_x: u32, all_y: u32| {
        f64::from(x) * f64::from(y) / (f64::from(all_x) * f64::from(all_y)).max(1.0)
    };
    let in_abstracts = product_of_shares(x.abstract_count, y.abstract_count, a.abstract_links, b.abstract_links);
    let in_pages = product_of_shares(x.count, y.count, a.links, b.links);
    ABSTRACT_WEIGHT * in_abstracts + PAGE_WEIGHT * in_pages.sqrt()
}

/// Calls `found` with the cell of the `a` × `b` matrix, the target and its share of the score, for each shared target.
pub fn contributions(graph: &Graph, a: &[u32], b: &[u32], mut found: impl FnMut(usize, u32, f64)) {
    let links = |&article: &u32| graph.links.get(article);
    let mut report = |row: usize, column: usize, x: Link, y: Link| {
        let share = share(&graph.articles.get(a[row]), x, &graph.articles.get(b[column]), y);
        found(row * b.len() + column, x.target, share);
    };
    if let ([a], [b]) = (a, b) {
        return shared::of_two(links(a), links(b), |link| link.target, |x, y| report(0, 0, x, y));
    }
    shared::of_many(a.iter().map(links), b.iter().map(links), |link| link.target, report);
}

pub fn scores(graph: &Graph, a: &[u32], b: &[u32]) -> Vec<f64> {
    let mut scores = vec![0.0; a.len() * b.len()];
    contributions(graph, a, b, |cell, _, share| scores[cell] += share);
    scores
}
