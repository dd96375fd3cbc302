//! Scores pairs by the vectors in a user's file, which need not be in the index.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use query::reading::Lexicon;

use crate::files::Pair;
use crate::{Error, Index, Progress, Result};

/// Gives the keys whose vectors stand for one side of a pair.
pub(super) type Keys = fn(&Lexicon, &str) -> Vec<String>;

/// A word or a phrase is looked up whole.
pub(super) fn whole(lexicon: &Lexicon, word: &str) -> Vec<String> {
    vec![lexicon.store().key(word)]
}

/// A text stands for its words. They are not joined into titles, which the user's file is unlikely to have.
pub(super) fn words_of(lexicon: &Lexicon, text: &str) -> Vec<String> {
    let folded = lexicon.store().key(text);
    let tokens = lexicon.segmenter().cut(&folded).into_iter().map(|span| &folded[span]);
    tokens.filter(|token| text::is_word(token)).map(String::from).collect()
}

/// For each pair, the cosine of the mean vectors of its two sides. A side without a known word gives no score.
pub(super) fn cosines(
    index: &Index,
    path: &Path,
    pairs: &[&Pair],
    keys: Keys,
    progress: &Progress,
) -> Result<Vec<Option<f64>>> {
    let lexicon = Lexicon::of(index);
    let sides = progress.map("Finding words", pairs, |pair| Ok([keys(lexicon, &pair.a), keys(lexicon, &pair.b)]))?;
    let wanted: HashSet<&str> = sides.iter().flatten().flatten().map(String::as_str).collect();
    let vectors = indexer::select_vectors(path, &wanted, &lexicon.store().folder, progress)?;
    if vectors.is_empty() {
        let advice = "check that it is in their language, and in UTF-8";
        return Err(Error::content(path, format!("it has a vector for no word of the pairs: {advice}")));
    }
    Ok(sides.iter().map(|[a, b]| cosine(&sum(a, &vectors), &sum(b, &vectors))).collect())
}

/// The sum has the direction of the mean, which is all that a cosine sees. It is empty if no key has a vector.
fn sum(keys: &[String], vectors: &HashMap<String, Vec<f32>>) -> Vec<f64> {
    let mut sum = vec![];
    for vector in keys.iter().filter_map(|key| vectors.get(key)) {
        sum.resize(vector.len(), 0.0);
        for (total, &value) in sum.iter_mut().zip(vector) {
            *total += f64::from(value);
        }
    }
    sum
}

fn cosine(a: &[f64], b: &[f64]) -> Option<f64> {
    let dot = |a: &[f64], b: &[f64]| -> f64 { a.iter().zip(b).map(|(x, y)| x * y).sum() };
    let lengths = (dot(a, a) * dot(b, b)).sqrt();
    (lengths > 0.0).then(|| (dot(a, b) / lengths).clamp(-1.0, 1.0))
}
