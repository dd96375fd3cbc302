//! The ancestors of articles in the category tree, and those that they have in common.

use std::{cell::RefCell, ops::Range};

use store::{Graph, NONE};

pub use super::walker::FAR;
use super::walker::Walker;

/// How many articles are compared at once. It bounds the table of distances.
const COLUMNS: usize = 512;
/// How many ancestors [`Nearest`] holds.
const NEAREST: usize = 32;

/// The distances from some articles to all their ancestors: a row for each ancestor, a column for each article.
#[derive(Default)]
struct Table {
    /// The categories that have a row.
    listed: Vec<u32>,
    /// By category: where its row starts, or `NONE`.
    row_starts: Vec<u32>,
    distances: Vec<u8>,
    columns: usize,
}

impl Table {
    fn fill(&mut self, walker: &mut Walker, graph: &Graph, articles: &[u32]) {
        for category in self.listed.drain(..) {
            self.row_starts[category as usize] = NONE;
        }
        self.row_starts.resize(self.row_starts.len().max(graph.categories.all().len()), NONE);
        self.distances.clear();
        self.columns = articles.len();
        for (column, &article) in articles.iter().enumerate() {
            walker.walk(graph, article, |distance, level| {
                for &category in level {
                    let start = &mut self.row_starts[category as usize];
                    if *start == NONE {
                        *start = self.distances.len() as u32;
                        self.distances.resize(self.distances.len() + self.columns, FAR);
                        self.listed.push(category);
                    }
                    self.distances[*start as usize + column] = distance;
                }
                true
            });
        }
    }

    fn row(&self, category: u32) -> Option<&[u8]> {
        let start = self.row_starts[category as usize];
        (start != NONE).then(|| &self.distances[start as usize..][..self.columns])
    }
}

thread_local! {
    static SCRATCH: RefCell<(Walker, Table)> = RefCell::default();
    static WALKERS: RefCell<[Walker; 2]> = RefCell::default();
}

/// The fewest edges from two articles up to a common category, or [`FAR`]. Both climb in turn, and no higher than needed.
pub fn shortest_length(graph: &Graph, a: u32, b: u32) -> u8 {
    let through_level = |walker: &Walker, other: &Walker| {
        let nearest = walker.level().iter().map(|&category| other.distance_of(category)).min();
        nearest.unwrap_or(FAR).saturating_add(walker.distance())
    };
    WALKERS.with_borrow_mut(|[first, second]| {
        first.start(graph, a);
        second.start(graph, b);
        let mut shortest = through_level(first, second);
        // A path through the next level has one more edge on this side, and at least one on the other.
        let may_gain = |walker: &Walker, shortest: u8| {
            !walker.level().is_empty() && walker.distance().saturating_add(2) < shortest
        };
        let (mut walker, mut other) = (first, second);
        while may_gain(walker, shortest) || may_gain(other, shortest) {
            if may_gain(walker, shortest) {
                walker.climb(graph);
                shortest = shortest.min(through_level(walker, other));
            }
            std::mem::swap(&mut walker, &mut other);
        }
        shortest
    })
}

/// A category above an article of `a` that is also above some of a run of articles of `b`.
pub struct Common<'a> {
    pub category: u32,
    /// The cells of the `a` × `b` matrix that this is about.
    pub cells: Range<usize>,
    /// Its distance from the article of `a`.
    pub distance: u8,
    /// Its distance from each of those of `b`, or [`FAR`].
    pub distances: &'a [u8],
}

/// Calls `found` with the common ancestors of each of `a` and each of `b`, nearest to the former first.
/// `found` returns the distance from that article at which the walk may end.
pub fn common(graph: &Graph, a: &[u32], b: &[u32], mut found: impl FnMut(Common) -> u8) {
    SCRATCH.with_borrow_mut(|(walker, table)| {
        for (run, first_column) in b.chunks(COLUMNS).zip((0..).step_by(COLUMNS)) {
            table.fill(walker, graph, run);
            for (row, &article) in a.iter().enumerate() {
                let first_cell = row * b.len() + first_column;
                let mut limit = FAR;
                walker.walk(graph, article, |distance, level| {
                    for &category in level {
                        if let Some(distances) = table.row(category) {
                            let cells = first_cell..first_cell + run.len();
                            limit = found(Common { category, cells, distance, distances });
                        }
                    }
                    distance < limit
                });
            }
        }
    });
}

/// Each category above `article` with its distance, nearest first.
pub fn all(graph: &Graph, article: u32) -> Vec<(u32, u8)> {
    let mut ancestors = vec![];
    SCRATCH.with_borrow_mut(|(walker, _)| {
        walker.walk(graph, article, |distance, level| {
            ancestors.extend(level.iter().map(|&category| (category, distance)));
            true
        })
    });
    ancestors
}

/// The categories on a shortest way from `article` up to `top`, which must be above it.
pub fn path(graph: &Graph, article: u32, top: u32) -> Vec<u32> {
    let mut levels_below: Vec<Vec<u32>> = vec![];
    SCRATCH.with_borrow_mut(|(walker, _)| {
        walker.walk(graph, article, |_, level| {
            let is_below = !level.contains(&top);
            if is_below {
                levels_below.push(level.to_vec());
            }
            is_below
        })
    });
    let mut path = vec![top];
    for level in levels_below.iter().rev() {
        let parent = path[path.len() - 1];
        path.extend(level.iter().find(|&&child| graph.parents.get(child).contains(&parent)));
    }
    path.reverse();
    path
}

/// The nearest ancestors of an article, level by level, filled up with [`NONE`].
pub struct Nearest([u32; NEAREST]);

impl Nearest {
    /// A walk this short needs no marks, whose every read would wait for memory.
    pub fn new(graph: &Graph, article: u32) -> Self {
        let parents = graph.parents.reader();
        let mut found = Self([NONE; NEAREST]);
        let mut count = 0;
        // Each list is looked up when its category is found, long before it is read.
        let mut lists = [graph.article_categories.get(article); NEAREST];
        let mut next = 0;
        while next <= count {
            for &category in lists[next] {
                if found.contains(category) {
                    continue;
                }
                found.0[count] = category;
                count += 1;
                if count == NEAREST {
                    return found;
                }
                lists[count] = parents(category);
            }
            next += 1;
        }
        found
    }

    /// Looks at all without an early end, so that it is a few vector operations.
    #[inline]
    pub fn contains(&self, category: u32) -> bool {
        self.0.iter().fold(false, |found, &own| found | (own == category))
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.0.iter().copied().take_while(|&category| category != NONE)
    }
}
