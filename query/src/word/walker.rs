//! A breadth-first walk up the category tree, in which an article may have a thousand ancestors.

use std::ops::Range;

use store::Graph;

/// The distance of a category that is no ancestor. Paths this long count as none.
pub const FAR: u8 = u8::MAX;

/// Its memory serves for one walk after another.
#[derive(Default)]
pub struct Walker {
    /// By category, as far as the walk has come.
    distances: Vec<u8>,
    /// The categories so far, nearest first. `level` is the last part of them.
    found: Vec<u32>,
    level: Range<usize>,
    distance: u8,
    parents: Vec<u32>,
}

impl Walker {
    /// Goes to the article's own categories.
    pub fn start(&mut self, graph: &Graph, article: u32) {
        for &category in &self.found[..self.level.end] {
            self.distances[category as usize] = FAR;
        }
        let categories = graph.categories.all().len();
        if self.distances.len() < categories {
            self.distances = vec![FAR; categories];
            self.found = vec![0; categories + 1];
        }
        self.level = 0..0;
        self.distance = 0;
        self.parents.clear();
        self.parents.extend(graph.article_categories.get(article));
        self.take_parents(graph, self.parents.len());
    }

    /// Goes one level up. At the top, the level is empty.
    pub fn climb(&mut self, graph: &Graph) {
        let level = if self.distance + 1 < FAR { &self.found[self.level.clone()] } else { &[] };
        let count = graph.parents.gather(level, &mut self.parents);
        self.take_parents(graph, count);
    }

    /// Makes the next level of those of the first `count` parents that are new.
    fn take_parents(&mut self, graph: &Graph, count: usize) {
        self.distance = self.distance.saturating_add(1).min(FAR - 1);
        let distances = &mut self.distances[..graph.categories.all().len()];
        let start = self.level.end;
        let mut end = start;
        for &category in &self.parents[..count] {
            let Some(known) = distances.get_mut(category as usize) else {
                graph.categories.mark_damaged();
                break;
            };
            // The processor cannot predict whether it is new. So it is always written, and only a new one is kept.
            self.found[end] = category;
            end += usize::from(*known == FAR);
            *known = self.distance.min(*known);
        }
        self.level = start..end;
    }

    pub fn level(&self) -> &[u32] {
        &self.found[self.level.clone()]
    }

    /// That of the level.
    pub fn distance(&self) -> u8 {
        self.distance
    }

    /// The distance of a category of any level so far, or `FAR`.
    pub fn distance_of(&self, category: u32) -> u8 {
        self.distances[category as usize]
    }

    /// Calls `visit` with each distance from `article` and the categories at that distance, while it returns `true`.
    pub fn walk(&mut self, graph: &Graph, article: u32, mut visit: impl FnMut(u8, &[u32]) -> bool) {
        self.start(graph, article);
        while !self.level.is_empty() && visit(self.distance, self.level()) {
            self.climb(graph);
        }
    }
}
