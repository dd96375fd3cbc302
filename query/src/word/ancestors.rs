//! Walks up the category tree, in which an article may have a thousand ancestors.

use std::{cell::RefCell, ops::Range};

use store::{Graph, NONE};

/// The distance of a category that is no ancestor. Paths this long count as none.
pub const FAR: u8 = u8::MAX;
/// How many articles are compared at once. It bounds the table of distances.
const COLUMNS: usize = 512;
/// How many ancestors [`Nearest`] holds.
const NEAREST: usize = 32;

/// A set of categories that is cleared for free: a member bears the number of the current round.
#[derive(Default)]
struct Marks {
    rounds: Vec<u32>,
    round: u32,
}

impl Marks {
    fn clear(&mut self, categories: usize) {
        if self.rounds.len() < categories || self.round == u32::MAX {
            *self = Self { rounds: vec![0; categories], round: 0 };
        }
        self.round += 1;
    }

    fn contains(&self, category: u32) -> bool {
        self.rounds[category as usize] == self.round
    }

    fn insert(&mut self, category: u32) {
        self.rounds[category as usize] = self.round;
    }
}

/// A breadth-first search, whose memory serves again.
#[derive(Default)]
struct Walker {
    seen: Marks,
    queue: Vec<u32>,
}

impl Walker {
    /// Calls `visit` with each distance from `article` and the categories at that distance, while it returns `true`.
    fn walk(&mut self, graph: &Graph, article: u32, mut visit: impl FnMut(u8, &[u32]) -> bool) {
        let categories = graph.categories.all().len();
        self.seen.clear(categories);
        if self.queue.len() <= categories {
            self.queue = vec![0; categories + 1];
        }
        let round = self.seen.round;
        let seen = &mut self.seen.rounds[..categories];
        let mut enqueue = |queue: &mut [u32], end: &mut usize, list: &[u32]| {
            for &category in list {
                let Some(mark) = seen.get_mut(category as usize) else { return graph.categories.mark_damaged() };
                // The processor cannot predict whether it is new. So it is always written, and only a new one is kept.
                queue[*end] = category;
                *end += usize::from(*mark != round);
                *mark = round;
            }
        };
        let parents = graph.parents.reader();
        let queue = &mut self.queue[..];
        let mut start = 0;
        let mut end = 0;
        enqueue(queue, &mut end, graph.article_categories.get(article));
        for distance in 1..FAR {
            let level = start..end;
            if level.is_empty() || !visit(distance, &queue[level.clone()]) {
                return;
            }
            start = end;
            for place in level {
                enqueue(queue, &mut end, parents(queue[place]));
            }
        }
    }
}

/// The distances from some articles to all their ancestors: a row for each ancestor, a column for each article.
#[derive(Default)]
struct Table {
    listed: Marks,
    /// Where the row of each listed category starts.
    row_starts: Vec<u32>,
    distances: Vec<u8>,
    columns: usize,
}

impl Table {
    fn fill(&mut self, walker: &mut Walker, graph: &Graph, articles: &[u32]) {
        self.listed.clear(graph.categories.all().len());
        if self.row_starts.len() < self.listed.rounds.len() {
            self.row_starts = vec![0; self.listed.rounds.len()];
        }
        self.distances.clear();
        self.columns = articles.len();
        let mut end = 0;
        for (column, &article) in articles.iter().enumerate() {
            walker.walk(graph, article, |distance, level| {
                let room_if_all_are_new = end + level.len() * self.columns;
                self.distances.resize(self.distances.len().max(room_if_all_are_new), FAR);
                for &category in level {
                    if !self.listed.contains(category) {
                        self.listed.insert(category);
                        self.row_starts[category as usize] = end as u32;
                        end += self.columns;
                    }
                    self.distances[self.row_starts[category as usize] as usize + column] = distance;
                }
                true
            });
        }
    }

    fn row(&self, category: u32) -> Option<&[u8]> {
        let row = || &self.distances[self.row_starts[category as usize] as usize..][..self.columns];
        self.listed.contains(category).then(row)
    }
}

thread_local! {
    static SCRATCH: RefCell<(Walker, Table)> = RefCell::default();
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
