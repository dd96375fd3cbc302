//! `matching`: pairs off the nouns of two texts, most related first.

use std::cmp::Reverse;

use store::Store;

use crate::WordMethod;
use crate::scores::tidy;

/// Nouns at least this related fall into one group.
const GROUP_LINK: f64 = 0.5;
/// So many articles of one text are scored at a time, which bounds the memory.
const ARTICLES_AT_A_TIME: usize = 512;

/// A word that takes part in matching.
pub struct Noun {
    /// As the text spells it.
    pub spelling: String,
    /// The hash of its term.
    pub id: u64,
    pub senses: Vec<u32>,
}

/// The distinct senses of some nouns.
struct Senses {
    articles: Vec<u32>,
    /// For each noun, the places of its own senses among them.
    of_nouns: Vec<Vec<usize>>,
}

impl Senses {
    fn of(nouns: &[Noun]) -> Self {
        let mut articles: Vec<u32> = nouns.iter().flat_map(|noun| &noun.senses).copied().collect();
        articles.sort_unstable();
        articles.dedup();
        let places = |noun: &Noun| noun.senses.iter().filter_map(|sense| articles.binary_search(sense).ok()).collect();
        Self { of_nouns: nouns.iter().map(places).collect(), articles }
    }
}

/// The `structure` score of each of `a` with each of `b`: 1 for equal words, 0 for unknown ones.
pub fn matrix(store: &Store, a: &[Noun], b: &[Noun]) -> Vec<Vec<f64>> {
    let rows = Senses::of(a);
    let columns = Senses::of(b);
    let width = columns.articles.len();
    // The score of each article of `a` with each noun of `b`.
    let mut by_article: Vec<Vec<f64>> = vec![];
    for articles in rows.articles.chunks(ARTICLES_AT_A_TIME) {
        let scores = WordMethod::Structure.between(store, articles, &columns.articles);
        for row in 0..articles.len() {
            let best =
                |senses: &Vec<usize>| senses.iter().map(|column| scores[row * width + column]).fold(0.0, f64::max);
            by_article.push(columns.of_nouns.iter().map(best).collect());
        }
    }
    let cell = |row: usize, column: usize| {
        if a[row].id == b[column].id {
            return 1.0;
        }
        tidy(rows.of_nouns[row].iter().map(|&sense| by_article[sense][column]).fold(0.0, f64::max))
    };
    (0..a.len()).map(|row| (0..b.len()).map(|column| cell(row, column)).collect()).collect()
}

/// Takes the highest cell, strikes its row and column, and repeats. Of equal cells the first wins.
pub fn pair_off(matrix: &[Vec<f64>]) -> Vec<[usize; 2]> {
    let columns = matrix.first().map_or(0, Vec::len);
    let cell = |place: u32| [place as usize / columns, place as usize % columns];
    let mut places: Vec<u32> = (0..(matrix.len() * columns) as u32).collect();
    // The bits of floats that are not negative order as the floats do.
    places.sort_by_cached_key(|&place| {
        let [row, column] = cell(place);
        Reverse(matrix[row][column].to_bits())
    });
    let mut is_row_free = vec![true; matrix.len()];
    let mut is_column_free = vec![true; columns];
    let mut pairs = vec![];
    for [row, column] in places.into_iter().map(cell) {
        if is_row_free[row] && is_column_free[column] {
            is_row_free[row] = false;
            is_column_free[column] = false;
            pairs.push([row, column]);
        }
    }
    pairs
}

/// For each row of a square matrix of relatedness, the share of all rows that single links join to it.
pub fn group_weights(related: &[Vec<f64>]) -> Vec<f64> {
    let mut weights = vec![0.0; related.len()];
    let mut free: Vec<usize> = (0..related.len()).collect();
    while let Some(first) = free.pop() {
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            group.extend(free.extract_if(.., |other| related[member][*other] >= GROUP_LINK));
            next += 1;
        }
        for &member in &group {
            weights[member] = group.len() as f64 / related.len() as f64;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_cell_goes_first_even_if_the_sum_suffers() {
        assert_eq!(pair_off(&[vec![0.8, 0.9], vec![0.0, 0.8]]), [[0, 1], [1, 0]]);
    }

    #[test]
    fn single_links_chain() {
        let related = [[1.0, 0.5, 0.0, 0.0], [0.5, 1.0, 0.6, 0.0], [0.0, 0.6, 1.0, 0.4], [0.0, 0.0, 0.4, 1.0]];
        assert_eq!(group_weights(&related.map(Vec::from)), [0.75, 0.75, 0.75, 0.25]);
    }
}
