//! `blend`: shared units, related words and their order, less clashes of number and negation.

mod bag;
mod features;
mod model;
mod numbers;

use base::Result;
use rayon::prelude::*;

use super::{Judgement, Text, TextEvidence, check_length};
use crate::Index;
pub use bag::Bag;
pub use features::overlap;
use features::{Features, cell};
use model::Example;
pub use model::{PARTS as TEXT_PARTS, TextExamples, TextModel};

/// The text with fewer units first. That is symmetric, and still lets a model tell a query from its answer.
fn by_length<'a>(a: &'a Bag, b: &'a Bag) -> (&'a Bag, &'a Bag) {
    if a.sequence.len() <= b.sequence.len() { (a, b) } else { (b, a) }
}

pub(super) fn judge(index: &Index, model: &TextModel, a: &Text, b: &Text, explain: bool) -> Judgement {
    let (short, long) = by_length(&a.bag, &b.bag);
    let features = Features::new(short, long);
    let score = if short.sequence.is_empty() {
        0.0
    } else {
        model.score(&features, || Example::new(features, short, long, index.dimensions()))
    };
    let evidence = explain.then(|| {
        let row = |word| b.bag.entries().map(|other| crate::tidy(cell(word, other).into())).collect();
        let matrix: Vec<Vec<f64>> = a.bag.entries().map(row).collect();
        let mut pairs = super::matching::pair_off(&matrix);
        pairs.retain(|&(row, column)| matrix[row][column] > 0.0);
        let words = [a, b].map(|text| {
            let spellings = ::text::Spellings::new(text.given, &text.folded);
            text.bag.words.iter().map(|(span, _)| spellings.of(span).to_owned()).collect()
        });
        TextEvidence::new(words, matrix, &pairs)
    });
    Judgement { score, parts: TEXT_PARTS.into_iter().zip(model::parts(&features)).collect(), evidence }
}

impl Index {
    /// Labelled pairs of texts, ready for fitting a [`TextModel`].
    pub fn text_examples(&self, pairs: &[(&str, &str)], labels: &[f64]) -> Result<TextExamples> {
        let example = |&(a, b): &(&str, &str)| {
            check_length(a).and(check_length(b))?;
            let (a, b) = (self.fold(a), self.fold(b));
            let (a, b) = (Bag::new(self, (&a).min(&b)), Bag::new(self, (&a).max(&b)));
            let (short, long) = by_length(&a, &b);
            Ok(Example::new(Features::new(short, long), short, long, self.dimensions()))
        };
        Ok(TextExamples { examples: pairs.par_iter().map(example).collect::<Result<_>>()?, labels: labels.into() })
    }

    /// A unit vector for a text: its words' vectors, weighted by their rarity. All zeros if it knows none of them.
    pub fn embed(&self, text: &str) -> Result<Vec<f32>> {
        check_length(text)?;
        Ok(Bag::new(self, &self.fold(text)).pooled(self.words("a text's vector")?.corpus.dimensions))
    }
}
