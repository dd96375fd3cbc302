//! Walks up the category tree, in which an article may have a thousand ancestors.

use std::cell::RefCell;

use store::{Graph, NONE};

/// The distance of a category that is no ancestor. Paths this long count as none.
pub const FAR: u8 = u8::MAX;
/// How many articles are compared at once. It bounds the table of distances.
const COLUMNS: usize = 512;

/// Marks on categories that a new round clears for free.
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
}

#[derive(Default)]
struct Walker {
    seen: Marks,
    queue: Vec<u32>,
}

impl Walker {
    /// Calls `visit` with each distance from `article` and the categories at that distance, while it returns `true`.
    fn walk(&mut self, graph: &Graph, article: u32, mut visit: impl FnMut(u8, &[u32]) -> bool) {
        let (categories, parents) = (graph.categories.all().len(), graph.parents.reader());
        self.seen.clear(categories);
        if self.queue.len() <= categories {
            self.queue = vec![0; categories + 1];
        }
        let (seen, round, queue) = (&mut self.seen.rounds[..categories], self.seen.round, &mut self.queue[..]);
        let mut enqueue = |queue: &mut [u32], end: &mut usize, list: &[u32]| {
            for &category in list {
                // Whether it is new is a coin toss, so there is no branch on it.
                if let Some(mark) = seen.get_mut(category as usize) {
                    queue[*end] = category;
                    *end += usize::from(std::mem::replace(mark, round) != round);
                } else {
                    graph.categories.mark_damaged();
                }
            }
        };
        let (mut start, mut end) = (0, 0);
        enqueue(queue, &mut end, graph.article_categories.get(article));
        for distance in 1..FAR {
            let level = std::mem::replace(&mut start, end)..end;
            if level.is_empty() || !visit(distance, &queue[level.clone()]) {
                return;
            }
            level.for_each(|at| enqueue(queue, &mut end, parents(queue[at])));
        }
    }
}

/// The distances from some articles to all their ancestors: a row for each ancestor.
#[derive(Default)]
struct Table {
    listed: Marks,
    rows: Vec<u32>,
    distances: Vec<u8>,
}

thread_local! {
    static SCRATCH: RefCell<(Walker, Table)> = RefCell::default();
}

/// A category above an article of `a` that is also above some of a run of articles of `b`.
pub struct Common<'a> {
    pub category: u32,
    /// The cells of the `a` × `b` matrix that this is about.
    pub cells: std::ops::Range<usize>,
    /// Its distance from the article of `a`.
    pub distance: u8,
    /// Its distance from each of those of `b`, or [`FAR`].
    pub distances: &'a [u8],
}

/// Calls `found` with the common ancestors of each of `a` and each of `b`, nearest to the former first.
/// It returns how far from that article further ones are of interest.
pub fn common(graph: &Graph, a: &[u32], b: &[u32], mut found: impl FnMut(Common) -> u8) {
    SCRATCH.with_borrow_mut(|(walker, Table { listed, rows, distances })| {
        for (part, first) in b.chunks(COLUMNS).zip((0..).step_by(COLUMNS)) {
            listed.clear(graph.categories.all().len());
            if rows.len() < listed.rounds.len() {
                *rows = vec![0; listed.rounds.len()];
            }
            distances.clear();
            let mut end = 0;
            for (column, &article) in part.iter().enumerate() {
                walker.walk(graph, article, |distance, level| {
                    distances.resize(distances.len().max(end + level.len() * part.len()), FAR);
                    for &category in level {
                        if std::mem::replace(&mut listed.rounds[category as usize], listed.round) != listed.round {
                            rows[category as usize] = end as u32;
                            end += part.len();
                        }
                        distances[rows[category as usize] as usize + column] = distance;
                    }
                    true
                });
            }
            for (row, &article) in a.iter().enumerate() {
                let (start, mut limit) = (row * b.len() + first, FAR);
                walker.walk(graph, article, |distance, level| {
                    for &category in level.iter().filter(|&&category| listed.rounds[category as usize] == listed.round)
                    {
                        let distances = &distances[rows[category as usize] as usize..][..part.len()];
                        limit = found(Common { category, cells: start..start + part.len(), distance, distances });
                    }
                    distance < limit
                });
            }
        }
    });
}

/// The nearest ancestors of an article, level by level, filled up with [`NONE`].
pub type Nearest = [u32; 32];

/// A walk this short needs no marks, whose every read would wait for memory.
pub fn nearest(graph: &Graph, article: u32) -> Nearest {
    let (mut found, mut count, parents) = ([NONE; _], 0, graph.parents.reader());
    // Each list is looked up when its category is found, long before it is read.
    let mut lists = [graph.article_categories.get(article); size_of::<Nearest>() / 4 + 1];
    let mut next = 0;
    while next <= count {
        for &category in lists[next] {
            if !holds(&found, category) {
                found[count] = category;
                count += 1;
                if count == found.len() {
                    return found;
                }
                lists[count] = parents(category);
            }
        }
        next += 1;
    }
    found
}

/// Without an early end, so that it is a few vector operations.
#[inline]
pub fn holds(nearest: &Nearest, category: u32) -> bool {
    nearest.iter().fold(false, |found, &own| found | (own == category))
}

/// The categories on a shortest way from `article` up to `top`, which must be above it.
pub fn path(graph: &Graph, article: u32, top: u32) -> Vec<u32> {
    let mut levels: Vec<Vec<u32>> = vec![];
    SCRATCH.with_borrow_mut(|(walker, _)| {
        walker.walk(graph, article, |_, level| {
            levels.extend((!level.contains(&top)).then(|| level.to_vec()));
            !level.contains(&top)
        })
    });
    let mut path = vec![top];
    for level in levels.iter().rev() {
        path.extend(level.iter().find(|&&child| graph.parents.get(child).contains(&path[path.len() - 1])));
    }
    path.reverse();
    path
}
