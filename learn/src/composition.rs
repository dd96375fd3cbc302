//! A word's vector, composed of all that is known about the word.

use crate::{Quantised, dense};

/// The weight of all of a word's senses together, where its own vector has weight 1.
const SENSES_WEIGHT: f32 = 0.4;
/// The weight of the characters of a very common word.
const MIN_CHARACTERS_WEIGHT: f32 = 0.4;
/// The characters of a word that never occurs weigh 1 more than that. This is the count at which they weigh ½ more.
const HALF_WEIGHT_COUNT: f32 = 10.0;

/// Composes the vector of a word, both for the index and for a word that the index lacks.
///
/// `own` comes from the word's contexts or its parts, and `count` is how often it occurs. `senses` are the vectors of
/// the articles that it may mean, each with its probability. The rarer the word, the more its `characters` count.
pub fn compose<'a>(
    own: Vec<f32>,
    count: u32,
    senses: impl Iterator<Item = (f32, Quantised<'a>)>,
    characters: impl Iterator<Item = Quantised<'a>>,
) -> Quantised<'static> {
    let mut sum = own;
    dense::normalise(&mut sum);
    for (probability, article) in senses {
        article.add_to(&mut sum, SENSES_WEIGHT * probability);
    }

    let mut of_characters = vec![0.0; sum.len()];
    for character in characters {
        character.add_to(&mut of_characters, 1.0);
    }
    dense::normalise(&mut of_characters);
    let rarity = HALF_WEIGHT_COUNT / (count as f32 + HALF_WEIGHT_COUNT);
    dense::add(&mut sum, MIN_CHARACTERS_WEIGHT + rarity, &of_characters);
    Quantised::new(&sum)
}

#[cfg(test)]
mod tests {
    use std::iter::empty;

    use super::*;

    /// The weights of a sense and of two equal characters, relative to the word's own vector.
    fn weights(count: u32, probability: f32) -> [f32; 2] {
        let sense = (probability, Quantised::new(&[0.0, 1.0, 0.0]));
        let characters = vec![Quantised::new(&[0.0, 0.0, 1.0]); 2];
        let vector = compose(vec![5.0, 0.0, 0.0], count, [sense].into_iter(), characters.into_iter()).to_floats();
        [vector[1] / vector[0], vector[2] / vector[0]]
    }

    #[test]
    fn a_sense_counts_by_its_probability() {
        for (probability, expected) in [(1.0, 0.4), (0.5, 0.2)] {
            let [sense, _] = weights(10, probability);
            assert!((sense - expected).abs() < 0.01, "{sense} is not {expected}");
        }
    }

    #[test]
    fn characters_count_more_for_a_rarer_word() {
        for (count, expected) in [(0, 1.4), (10, 0.9), (1_000_000, 0.4)] {
            let [_, characters] = weights(count, 1.0);
            assert!((characters - expected).abs() < 0.01, "{characters} is not {expected}");
        }
    }

    #[test]
    fn a_word_of_which_nothing_is_known_has_the_zero_vector() {
        assert_eq!(compose(vec![0.0; 3], 0, empty(), empty()).scale, 0.0);
    }
}
