//! Weighs a term by its burstiness: in how many fewer documents it is than chance would have it.
//!
//! That tells a subject's words from a site's boilerplate, which IDF cannot. Short texts repeat nothing, and lean on IDF.

use super::bags::{Bags, Columns, log_frequency, unit_row};

/// What IDF counts for wholly short documents.
const IDF_WEIGHT: f32 = 0.3;
const CHARACTER_CODES: usize = 1 << 16;

/// The terms are the collection's words and, numbered after them, the Chinese characters.
pub struct WeightedTerms<'a> {
    bags: &'a Bags,
    columns: Columns,
    weights: Vec<f32>,
}

#[derive(Clone, Copy, Default)]
struct Frequency {
    documents: f32,
    occurrences: f32,
}

impl<'a> WeightedTerms<'a> {
    pub fn new(bags: &'a Bags, shortness: f32) -> Self {
        let mut frequencies = vec![Frequency::default(); bags.words.len() + CHARACTER_CODES];
        for (term, count) in (0..bags.rows.len()).flat_map(|row| terms(bags, row)) {
            frequencies[term].documents += 1.0;
            frequencies[term].occurrences += count as f32;
        }
        let weight = |frequency: &Frequency| match frequency.documents {
            0.0 => 0.0,
            documents => burstiness(frequency, bags.rows.len() as f32) + IDF_WEIGHT * shortness * bags.idf(documents),
        };
        Self {
            bags,
            columns: Columns::new(frequencies.iter().map(|frequency| bags.can_join(frequency.documents as u32))),
            weights: frequencies.iter().map(weight).collect(),
        }
    }

    pub fn width(&self) -> usize {
        self.columns.width
    }

    /// The unit row of a document.
    pub fn row(&self, row: usize) -> Vec<(u32, f32)> {
        let cell = |(term, count): (usize, u32)| {
            Some((self.columns.of_terms[term]?, self.weights[term] * log_frequency(count)))
        };
        unit_row(terms(self.bags, row).filter_map(cell))
    }
}

/// Each term of a document with its count.
fn terms(bags: &Bags, row: usize) -> impl Iterator<Item = (usize, u32)> {
    let words = bags.rows[row].iter().map(|found| (found.word as usize, found.count));
    let characters = bags.characters[row].iter();
    words.chain(characters.map(|found| (bags.words.len() + usize::from(found.code), u32::from(found.count))))
}

/// The residual IDF of a term in a collection of so many `documents`.
fn burstiness(frequency: &Frequency, documents: f32) -> f32 {
    let holding_by_chance = -documents * (-frequency.occurrences / documents).exp_m1();
    (holding_by_chance / frequency.documents).ln().max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byline_has_none_and_a_subject_has_much() {
        assert_eq!(burstiness(&Frequency { documents: 50.0, occurrences: 50.0 }, 1000.0), 0.0);
        let of_subject = burstiness(&Frequency { documents: 10.0, occurrences: 50.0 }, 1000.0);
        assert!((of_subject - 4.877f32.ln()).abs() < 1e-3);
    }
}
