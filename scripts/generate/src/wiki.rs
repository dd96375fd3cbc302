//! What must be settled before any page is written: titles, redirects and the category graph.

use crate::words::{self, Rng, zipf};
use rand::{RngExt, seq::SliceRandom};
use std::{collections::HashSet, ops::Range};

const DEPTH: i32 = 20;
const WIDEST_LEVEL: i32 = 10;
/// The odds of each further parent. This sets the ancestors per article: about a thousand at full size.
const EXTRA_PARENT: f64 = 0.48;

pub struct Wiki {
    pub articles: usize,
    /// Article `a` is on topic `a % topics`. Lower numbers draw more links.
    pub topics: usize,
    pub templates: usize,
    /// Articles, then redirects, then titles that have no page.
    pub titles: Vec<String>,
    /// The title that each redirect points to.
    pub redirects: Vec<usize>,
    /// The redirects that end at each article.
    pub aliases: Vec<Vec<usize>>,
    pub categories: Vec<String>,
    /// The categories at each depth. Those after the last level cannot be reached from the root.
    pub levels: Vec<Range<usize>>,
}

impl Wiki {
    pub fn new(articles: usize, given: &str, rng: &mut Rng) -> Self {
        // A colon might make a namespace or an interwiki prefix.
        let usable = |title: &&str| !title.is_empty() && !title.contains(':');
        let mut given: Vec<&str> = given.lines().filter(usable).collect();
        given.shuffle(rng);
        let redirect_count = articles * 12 / 13;
        let given = given.iter().map(|title| title.replace('_', " "));
        let titles = distinct(given, articles * 3 + redirect_count, rng);

        let (mut redirects, mut ends, mut aliases) = (vec![], vec![], vec![vec![]; articles]);
        for redirect in 0..redirect_count {
            let chain = (redirect > 0 && rng.random_bool(0.01)).then(|| rng.random_range(0..redirect));
            let end = chain.map_or_else(|| zipf(rng, articles, articles as f64 / 10.0), |next| ends[next]);
            redirects.push(chain.map_or(end, |next| articles + next));
            ends.push(end);
            aliases[end].push(articles + redirect);
        }

        let mut levels = Vec::new();
        let mut end = 0;
        for depth in 0..=DEPTH {
            let share = if depth < WIDEST_LEVEL { 0.33_f64 } else { 0.55 }.powi((depth - WIDEST_LEVEL).abs());
            let width = if depth == 0 { 1 } else { 2 + (articles as f64 * 0.117 * share) as usize };
            levels.push(end..end + width);
            end += width;
        }
        let categories = distinct(["頁面分類".to_owned()].into_iter(), end + end / 100 + 2, rng);
        let (topics, templates) = (articles.div_ceil(400), articles * 2 / 3 + 1);
        Self { articles, topics, templates, titles, redirects, aliases, categories, levels }
    }

    pub fn is_disambiguation(article: usize) -> bool {
        article > 100 && article.is_multiple_of(33)
    }

    /// A category of `level` near `place` (0 to 1). Nearby categories share most of their ancestors.
    fn near(&self, level: usize, place: f64, rng: &mut Rng) -> usize {
        let level = &self.levels[level];
        level.start + ((place * level.len() as f64) as usize + zipf(rng, level.len(), 0.3)) % level.len()
    }

    pub fn category_for(&self, topic: usize, rng: &mut Rng) -> usize {
        let like = rng.random_range(0..self.categories.len());
        let place = (topic as f64 + rng.random::<f64>()) / self.topics as f64;
        self.level_of(like).map_or(like, |level| self.near(level, place, rng))
    }

    fn level_of(&self, category: usize) -> Option<usize> {
        self.levels.iter().position(|level| level.contains(&category))
    }

    pub fn parents(&self, category: usize, rng: &mut Rng) -> Vec<usize> {
        let mut parents = Vec::new();
        match self.level_of(category) {
            Some(0) => {}
            Some(depth) => {
                let level = &self.levels[depth];
                let place = (category - level.start) as f64 / level.len() as f64;
                while parents.is_empty() || rng.random_bool(EXTRA_PARENT) {
                    parents.push(self.near(depth - 1, place, rng));
                }
                // Parents from the level below close cycles without making any path to the root shorter.
                if depth + 1 < self.levels.len() && rng.random_bool(0.02) {
                    parents.push(self.near(depth + 1, place, rng));
                }
            }
            None => parents.push(rng.random_range(self.levels[DEPTH as usize].end..self.categories.len())),
        }
        parents
    }
}

/// `count` different titles: the given ones, then made-up ones.
fn distinct(given: impl Iterator<Item = String>, count: usize, rng: &mut Rng) -> Vec<String> {
    let mut seen = HashSet::new();
    let made_up = std::iter::repeat_with(|| words::title(rng));
    given.chain(made_up).filter(|title| seen.insert(title.clone())).take(count).collect()
}
