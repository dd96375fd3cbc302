//! A few words as one vector, in the space of the documents' pooled vectors.

use base::{Result, Stage};
use learn::dense::normalise;
use query::Index;
use query::reading::{Detail, Lexicon};

/// The unit sum of the vectors of the words of `phrase`, if any has one.
pub fn vector_of(index: &Index, phrase: &str) -> Result<Option<Vec<f32>>> {
    let lexicon = Lexicon::of(index);
    let reading = lexicon.read(phrase.into(), Detail::Terms, &Stage::silent())?;
    let mut sum = vec![0.0; lexicon.dimensions()];
    for entry in reading.tokens.iter().map(|token| &token.entry) {
        if let Some(vector) = &entry.vector {
            vector.add_to(&mut sum, entry.weight);
        }
    }
    Ok(normalise(&mut sum).then_some(sum))
}
