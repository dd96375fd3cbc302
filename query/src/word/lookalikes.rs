//! Keeps words that merely share characters with a word out of its list of related ones.
//!
//! A word's vector holds those of its characters, which helps to compare two given words. But among the
//! whole vocabulary, hundreds share a character by chance, and they would fill the list.

use learn::{Quantised, dense};
use store::Words;

use super::{profile::Profile, vectors::cosine};

/// A word with a shared character belongs in the list if the contexts of the two agree this well…
const MIN_CONTEXT_COSINE: f32 = 0.25;
/// …or the encoder's vectors do.
const MIN_ENCODER_COSINE: f64 = 0.55;

/// How a candidate stands to the word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kinship {
    /// It shares no character, or is another name of the same thing.
    Meaning,
    /// It shares a character, and more than that.
    Both,
    Spelling,
}

/// A word's vector without what its characters put into it.
pub fn context_vector(words: &Words, word: &Profile) -> Option<Quantised<'static>> {
    let mut spelled = vec![0.0; words.corpus.dimensions];
    for vector in word.characters.iter().filter_map(|&character| words.character_vectors.get(character.into())) {
        vector.add_to(&mut spelled, 1.0);
    }
    dense::normalise(&mut spelled);
    let mut context = word.vector.as_ref()?.to_floats();
    // A word of one character, or one that is pieced together, has nothing else.
    if word.characters.len() > 1 && word.guess.is_none() {
        let along = dense::dot(&context, &spelled);
        dense::add(&mut context, -along, &spelled);
    }
    Some(Quantised::new(&context))
}

/// `context` is the [`context_vector`] of `word`.
pub fn kinship(words: &Words, word: &Profile, context: Option<&Quantised>, other: &Profile) -> Kinship {
    let shares_character = word.characters.iter().any(|character| other.characters.contains(character));
    if !shares_character || word.shared_synonym(other).is_some() {
        return Kinship::Meaning;
    }
    let contexts_agree =
        || context.zip(context_vector(words, other)).is_some_and(|(a, b)| a.cosine(&b) >= MIN_CONTEXT_COSINE);
    let encoder_agrees = cosine(&word.encoded, &other.encoded).is_some_and(|cosine| cosine >= MIN_ENCODER_COSINE);
    if encoder_agrees || contexts_agree() { Kinship::Both } else { Kinship::Spelling }
}

/// Which of some candidates, best first, make a list of `top`. Those with a shared character get half of
/// it at most, and those with nothing else no place, unless the others do not fill it.
pub fn choose(kinships: impl IntoIterator<Item = Kinship>, top: usize) -> Vec<usize> {
    let mut places_for_sharing = top.div_ceil(2);
    let mut chosen = vec![];
    let mut passed_over = vec![];
    for (candidate, kinship) in kinships.into_iter().enumerate() {
        if chosen.len() == top {
            break;
        }
        match kinship {
            Kinship::Meaning => chosen.push(candidate),
            Kinship::Both if places_for_sharing > 0 => {
                places_for_sharing -= 1;
                chosen.push(candidate);
            }
            _ => passed_over.push(candidate),
        }
    }
    chosen.extend(passed_over);
    chosen.truncate(top);
    chosen.sort_unstable();
    chosen
}

#[cfg(test)]
mod tests {
    use super::Kinship::{Both, Meaning, Spelling};
    use super::*;

    #[test]
    fn lookalikes_come_in_only_where_nothing_else_is_left() {
        let kinships = [Spelling, Both, Both, Both, Meaning, Meaning, Meaning];
        assert_eq!(choose(kinships, 4), [1, 2, 4, 5]);
        assert_eq!(choose(kinships, 6), [1, 2, 3, 4, 5, 6]);
        assert_eq!(choose(kinships, 7), [0, 1, 2, 3, 4, 5, 6]);
    }
}
