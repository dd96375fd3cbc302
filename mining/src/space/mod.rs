//! A collection as vectors, which clusters and classes both start from.
//!
//! The documents become `bags` of words. Their terms are weighed by `burstiness`, and their words' vectors are pooled.
//! A `reduction` of both gives each document a short point. The `affinity` of a document to a group uses all three.

mod affinity;
pub mod bags;
mod burstiness;
mod reduction;
mod smoothing;

use base::{Result, Stage};
use learn::Sparse;
use learn::dense::{centre, normalise, recentre};
use rayon::prelude::*;

pub use affinity::{Shares, softmax};
use bags::{Bags, Use};
use burstiness::WeightedTerms;
use reduction::Reduction;
pub use reduction::SAMPLE;

/// Few dimensions keep the themes and drop the stories.
const USUAL_DIMENSIONS: usize = 32;
const DIMENSIONS_PER_GROUP: usize = 4;
const DOCUMENTS_PER_DIMENSION: usize = 4;
const MAX_DIMENSIONS: usize = 200;
/// The finer view of the pooled vectors has so many.
const FINE_DIMENSIONS: usize = 128;
/// Documents that are less short than this have enough words of their own, and do without that view.
const LEAST_SHORTNESS: f32 = 0.2;
/// What the pooled vectors weigh in the point of a wholly short document, beside its terms.
const POOLED_WEIGHT: f32 = 1.2;
/// What its neighbours weigh in the point of a long document. Those of a short one are too often wrong.
const NEIGHBOUR_WEIGHT: f32 = 2.0;
/// What a word that is no noun weighs in a pooled vector.
const OTHER_WORD_WEIGHT: f32 = 0.5;

/// Three views of each document, all of length 1.
pub struct Space {
    /// LSA of the collection, joined with the pooled vectors as far as the documents are too short for LSA.
    pub points: Vec<Vec<f32>>,
    terms: Sparse,
    /// The pooled vectors with more of their detail, if the documents are short.
    fine: Option<Vec<Vec<f32>>>,
    shortness: f32,
}

impl Space {
    /// `pooled` is what [`pooled_vectors`] gave. The documents are to make so many `groups`, if that is known.
    pub fn new(bags: &Bags, pooled: &[Vec<f32>], groups: Option<usize>, stage: &Stage) -> Result<Self> {
        let rows = bags.rows.len();
        let dimensions = dimensions(rows, groups);
        let shortness = bags.shortness();
        let weighted = WeightedTerms::new(bags, shortness);
        let term_rows: Vec<_> = (0..rows).into_par_iter().map(|row| weighted.row(row)).collect();
        let terms = Sparse::new(weighted.width(), term_rows);
        let lsa = Reduction { rows, width: terms.width(), dimensions };
        let mut points = lsa.apply(|row| terms.row(row).to_vec(), stage)?;
        let middle = centre(dimensions, points.iter());
        points.par_iter_mut().for_each(|point| recentre(point, &middle));
        if pooled.iter().all(Vec::is_empty) {
            return Ok(Self { points, terms, fine: None, shortness });
        }

        let fine_dimensions = FINE_DIMENSIONS.min(rows / DOCUMENTS_PER_DIMENSION);
        let wants_fine = shortness >= LEAST_SHORTNESS && fine_dimensions > dimensions;
        let mut whitened = reduction::whiten(pooled, if wants_fine { fine_dimensions } else { dimensions });
        for (point, whitened) in points.iter_mut().zip(&mut whitened) {
            let mut coarse = whitened[..dimensions.min(whitened.len())].to_vec();
            normalise(&mut coarse);
            point.extend(coarse.iter().map(|value| value * POOLED_WEIGHT * shortness.sqrt()));
            normalise(point);
            normalise(whitened);
        }
        smoothing::smooth(&mut points, NEIGHBOUR_WEIGHT * (1.0 - shortness));
        Ok(Self { points, terms, fine: wants_fine.then_some(whitened), shortness })
    }
}

fn dimensions(documents: usize, groups: Option<usize>) -> usize {
    let wanted = USUAL_DIMENSIONS.max(DIMENSIONS_PER_GROUP * groups.unwrap_or(0));
    let supported = wanted.min(documents / DOCUMENTS_PER_DIMENSION);
    supported.max(groups.unwrap_or(2)).min(MAX_DIMENSIONS)
}

/// For each document, the unit sum of its words' vectors, which have so many `dimensions`. Rare nouns count most.
pub fn pooled_vectors(dimensions: usize, bags: &Bags) -> Vec<Vec<f32>> {
    let pool = |uses: &Vec<Use>| {
        let mut sum = vec![0.0; dimensions];
        for found in uses {
            let word = &bags.words[found.word as usize];
            let kind = if word.is_noun { 1.0 } else { OTHER_WORD_WEIGHT };
            if let Some(vector) = &word.entry.vector {
                vector.add_to(&mut sum, bags::log_frequency(found.count) * word.entry.weight * kind);
            }
        }
        normalise(&mut sum);
        sum
    };
    bags.rows.par_iter().map(pool).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tiny_collection_gets_few_dimensions_but_one_for_each_group() {
        assert_eq!([dimensions(1000, None), dimensions(20, None), dimensions(20, Some(9))], [32, 5, 9]);
    }
}
