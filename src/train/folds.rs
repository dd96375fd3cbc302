//! Cross-validation.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::files::Pair;
use crate::{Error, Progress, Result};

pub const FOLDS: usize = 5;
/// Training needs so many pairs or documents.
pub const MIN_EXAMPLES: usize = 10;

/// Fails unless there is something to learn from `pairs`.
pub fn check_enough(pairs: &[Pair]) -> Result<()> {
    if pairs.len() < MIN_EXAMPLES || pairs.iter().all(|pair| pair.label == pairs[0].label) {
        return Err(Error::TooFewExamples { needed: MIN_EXAMPLES, what: "pairs to train on, and scores that differ" });
    }
    Ok(())
}

/// The fold of each pair. Pairs with the same first text share a fold, so that a query which was seen
/// in training does not flatter the result, unless that would put most pairs in one.
pub fn of_pairs(pairs: &[Pair]) -> Vec<usize> {
    let fold = |hash: u64| (hash % FOLDS as u64) as usize;
    let first_hash = |pair: &Pair| xxh3_64(pair.a.as_bytes());
    let by_first: Vec<usize> = pairs.iter().map(first_hash).map(fold).collect();
    let size = |fold: usize| by_first.iter().filter(|&&own| own == fold).count();
    if (0..FOLDS).all(|fold| 2 * size(fold) <= pairs.len()) {
        return by_first;
    }
    pairs.iter().map(|pair| xxh3_64_with_seed(pair.b.as_bytes(), first_hash(pair))).map(fold).collect()
}

/// Each example's result from a model that has not seen it. `without` fits one without a fold, and applies it to all.
pub fn held_out<T: Clone>(
    folds: &[usize],
    progress: &Progress,
    without: impl Fn(usize) -> Result<Vec<T>>,
) -> Result<Vec<T>> {
    let stage = progress.stage("Cross-validating", FOLDS)?;
    let mut by_fold = vec![];
    for fold in 0..FOLDS {
        by_fold.push(without(fold)?);
        stage.advance(1)?;
    }
    Ok(folds.iter().enumerate().map(|(place, &fold)| by_fold[fold][place].clone()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_share_the_fold_of_their_query_unless_it_is_the_only_one() {
        let pairs = |queries: usize| -> Vec<Pair> {
            (0..100)
                .map(|line| Pair { a: (line % queries).to_string(), b: line.to_string(), label: 0.0, line })
                .collect()
        };
        let folds = of_pairs(&pairs(50));
        assert_eq!(folds[..50], folds[50..]);
        assert!((0..FOLDS).all(|fold| of_pairs(&pairs(1)).contains(&fold)));
    }
}
