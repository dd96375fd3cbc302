//! `matching`: pairs off the nouns of two texts, most related first.

use crate::{Index, WordMethod};

/// Nouns at least this related fall into one group.
const GROUP_LINK: f64 = 0.5;

/// A word that takes part in matching.
pub struct Noun {
    /// As the text spells it.
    pub spelling: String,
    pub term: String,
    pub senses: Vec<u32>,
}

/// The `structure` score of each of `a` with each of `b`: 1 for equal words, 0 for unknown ones.
pub fn matrix(index: &Index, a: &[Noun], b: &[Noun]) -> Vec<Vec<f64>> {
    let distinct = |nouns: &[Noun]| {
        let mut senses: Vec<u32> = nouns.iter().flat_map(|noun| &noun.senses).copied().collect();
        senses.sort_unstable();
        senses.dedup();
        senses
    };
    let (rows, columns) = (distinct(a), distinct(b));
    let places = |noun: &Noun, among: &[u32]| {
        noun.senses.iter().filter_map(|sense| among.binary_search(sense).ok()).collect::<Vec<_>>()
    };
    let b_places: Vec<Vec<usize>> = b.iter().map(|noun| places(noun, &columns)).collect();
    // Each article of `a` against each noun of `b`, some rows at a time to bound the memory.
    let mut by_article: Vec<Vec<f64>> = vec![];
    for part in rows.chunks(512) {
        let scores = WordMethod::Structure.between(&index.store, part, &columns);
        let best = |row: usize, own: &Vec<usize>| {
            own.iter().map(|column| scores[row * columns.len() + column]).fold(0.0, f64::max)
        };
        by_article.extend((0..part.len()).map(|row| b_places.iter().map(|own| best(row, own)).collect()));
    }
    let row = |noun: &Noun| {
        let own = places(noun, &rows);
        let best = |column: usize| own.iter().map(|&row| by_article[row][column]).fold(0.0, f64::max);
        b.iter()
            .enumerate()
            .map(|(column, other)| if other.term == noun.term { 1.0 } else { crate::tidy(best(column)) })
            .collect()
    };
    a.iter().map(row).collect()
}

/// Takes the highest cell, strikes its row and column, and repeats. Of equal cells the first wins.
pub fn pair_off(matrix: &[Vec<f64>]) -> Vec<(usize, usize)> {
    let columns = matrix.first().map_or(0, Vec::len);
    let cell = |at: u32| (at as usize / columns, at as usize % columns);
    let value = |at: u32| matrix[cell(at).0][cell(at).1];
    let mut cells: Vec<u32> = (0..(matrix.len() * columns) as u32).collect();
    cells.sort_by_cached_key(|&at| std::cmp::Reverse(value(at).to_bits()));
    let (mut row_free, mut column_free) = (vec![true; matrix.len()], vec![true; columns]);
    let strike = |&(row, column): &(usize, usize)| {
        let free = row_free[row] && column_free[column];
        if free {
            (row_free[row], column_free[column]) = (false, false);
        }
        free
    };
    cells.into_iter().map(cell).filter(strike).collect()
}

/// For each noun, the share of the text's nouns that single links join to it.
pub fn group_weights(index: &Index, nouns: &[Noun]) -> Vec<f64> {
    let (related, mut weights) = (matrix(index, nouns, nouns), vec![0.0; nouns.len()]);
    let mut free: Vec<usize> = (0..nouns.len()).collect();
    while let Some(first) = free.pop() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&member) = group.get(done) {
            group.extend(free.extract_if(.., |other| related[member][*other] >= GROUP_LINK));
            done += 1;
        }
        group.iter().for_each(|&member| weights[member] = group.len() as f64 / nouns.len() as f64);
    }
    weights
}
