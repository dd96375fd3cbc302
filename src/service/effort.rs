//! How much work a request is, judged before it starts.
//!
//! The costs are rough times on one core, in microseconds. They need only tell milliseconds from seconds.

use super::models::Service;
use crate::{TextMethod, WordMethod};

/// The most that light work may cost.
const LIGHT_COST: usize = 30_000;
/// What any result costs, be it only to print.
const RESULT_COST: usize = 10;
/// So many bytes of text are cut and looked up in a microsecond.
const BYTES_PER_MICROSECOND: usize = 8;
/// Every word is compared with every other, and so many pairs of bytes take a microsecond.
const BYTE_PAIRS_PER_MICROSECOND: usize = 3000;
/// Walking the category tree for each pair of words is so many times slower than comparing their vectors.
const TREE_WALK_FACTOR: usize = 300;
/// What the encoder takes for a byte of text.
const ENCODED_BYTE_COST: usize = 15;
/// Finding keywords is so many times slower than cutting a text.
const KEYWORDS_FACTOR: usize = 4;

/// How much work a request is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// It ends in well under a millisecond, so even a server that is full can answer it.
    Instant,
    /// It ends within milliseconds and starts no threads, so handing it to another thread would only cost time.
    Brief,
    /// It ends within some tens of milliseconds.
    Light,
    /// It may take long.
    Heavy,
}

impl Effort {
    /// That of scoring pairs of texts, each given by the bytes of its two texts.
    pub fn of_text_pairs(service: &Service, method: TextMethod, sizes: impl Iterator<Item = (usize, usize)>) -> Self {
        let factor = if method.is_mix() { 1 } else { TREE_WALK_FACTOR };
        let byte_cost = if service.runs_encoder(method) { ENCODED_BYTE_COST } else { 0 };
        let cost = |(a, b): (usize, usize)| {
            RESULT_COST
                + (a + b) * byte_cost
                + (a + b) / BYTES_PER_MICROSECOND
                + factor * a * b / BYTE_PAIRS_PER_MICROSECOND
        };
        Self::of_costs(sizes.map(cost))
    }

    /// That of scoring pairs of words, each given by the bytes of its two words.
    pub(super) fn of_word_pairs(
        method: WordMethod,
        explain: bool,
        sizes: impl Iterator<Item = (usize, usize)>,
    ) -> Self {
        let walks_tree = explain || method != WordMethod::Blend;
        let pair_cost = RESULT_COST + if walks_tree { TREE_WALK_FACTOR } else { 0 };
        Self::of_costs(sizes.map(|(a, b)| pair_cost + a + b))
    }

    /// That of finding the keywords of documents of so many bytes.
    pub(super) fn of_documents(sizes: impl Iterator<Item = usize>) -> Self {
        Self::of_costs(sizes.map(|bytes| KEYWORDS_FACTOR * (RESULT_COST + bytes / BYTES_PER_MICROSECOND)))
    }

    /// Stops counting as soon as the work is heavy, since a matrix may have very many cells.
    fn of_costs(costs: impl Iterator<Item = usize>) -> Self {
        let mut total = 0;
        for cost in costs {
            total += cost;
            if total > LIGHT_COST {
                return Self::Heavy;
            }
        }
        Self::Light
    }
}

/// The sizes of each of `rows` with each of `columns`.
pub(super) fn all_pairs<'a>(rows: &'a [String], columns: &'a [String]) -> impl Iterator<Item = (usize, usize)> + 'a {
    rows.iter().flat_map(move |row| columns.iter().map(move |column| (row.len(), column.len())))
}
