//! Places a word by its neighbours, after Khodak et al., "A La Carte Embedding".
//!
//! The sum of the neighbours' vectors leans towards what all contexts share. A linear map undoes that. It is fitted on
//! the known words of the same documents, which have both such a sum and a true vector.

use std::cmp::Reverse;

use base::{Progress, Result};
use learn::ridge::{Example, LinearMap};
use learn::{Quantised, dense};
use store::{ListsBuilder, Words};

use super::tokens::Tokens;

/// How many words on each side are a word's context, as in a build.
const WINDOW: usize = 10;
/// A word is placed by at most about so many of its occurrences, spread over all of them.
const MAX_OCCURRENCES: usize = 500;
/// The map is fitted on at most so many known words, the commonest.
const MAX_EXAMPLES: usize = 20_000;
/// A rarer known word is no example.
const MIN_EXAMPLE_COUNT: u32 = 3;
/// An example with this count has half of the greatest weight.
const HALF_WEIGHT_COUNT: f32 = 10.0;
/// How strongly the map is held towards the identity.
const REGULARISATION: f32 = 10.0;
/// A neighbour weighs this power of its rarity, over the root of its distance.
const RARITY_POWER: i32 = 2;

/// A vector for each of the `new_terms`. It is zero for one with no known neighbour.
pub fn place(tokens: &Tokens, new_terms: &[u32], words: &Words, progress: &Progress) -> Result<Vec<Vec<f32>>> {
    let contexts = Contexts::new(tokens, words);
    let is_example = |&id: &u32| tokens.term(id).count >= MIN_EXAMPLE_COUNT && contexts.known[id as usize].is_some();
    let mut known_terms: Vec<u32> = tokens.ids().filter(is_example).collect();
    known_terms.sort_by_key(|&id| Reverse(tokens.term(id).count));
    known_terms.truncate(MAX_EXAMPLES);

    let example = |&id: &u32| {
        let count = tokens.term(id).count as f32;
        let target = contexts.known[id as usize].as_ref().map(|known| known.vector.to_floats()).unwrap_or_default();
        Ok(Example { input: contexts.mean(id), target, weight: count / (count + HALF_WEIGHT_COUNT) })
    };
    let examples = progress.map("Reading the contexts of known words", &known_terms, example)?;
    let map = LinearMap::fit(&examples, words.corpus.dimensions, REGULARISATION);
    progress.map("Placing new words", new_terms, |&id| Ok(map.apply(&contexts.mean(id))))
}

/// A term that has a vector in the index.
struct Known<'a> {
    vector: Quantised<'a>,
    /// How much it counts as a neighbour.
    weight: f32,
}

/// The documents' words, and where each term stands among them.
struct Contexts<'a> {
    dimensions: usize,
    /// By term.
    known: Vec<Option<Known<'a>>>,
    /// The terms of each document, without punctuation.
    documents: Vec<Vec<u32>>,
    /// The document and the place in it of each occurrence, by term.
    places: ListsBuilder<[u32; 2]>,
}

impl<'a> Contexts<'a> {
    fn new(tokens: &Tokens, words: &'a Words) -> Self {
        let known = |id: u32| {
            let word = tokens.term(id).word?;
            let rarity = words.rarity(words.records.get(word).documents);
            Some(Known { vector: words.vectors.get(word)?, weight: rarity.powi(RARITY_POWER) })
        };
        let words_of = |document: &Vec<u32>| document.iter().copied().filter(|&id| tokens.is_word(id)).collect();
        let documents: Vec<Vec<u32>> = tokens.documents.iter().map(words_of).collect();
        let occurrences = || {
            let numbered = documents.iter().zip(0u32..);
            numbered.flat_map(|(terms, number)| terms.iter().zip(0u32..).map(move |(&id, place)| (id, [number, place])))
        };
        let places = ListsBuilder::grouped(tokens.ids().len(), occurrences);
        Self { dimensions: words.corpus.dimensions, known: tokens.ids().map(known).collect(), documents, places }
    }

    /// The direction of the weighted mean of a term's neighbours.
    fn mean(&self, id: u32) -> Vec<f32> {
        let places = self.places.get(id);
        let step = places.len().div_ceil(MAX_OCCURRENCES).max(1);
        let mut sum = vec![0.0; self.dimensions];
        for &[document, place] in places.iter().step_by(step) {
            let terms = &self.documents[document as usize];
            let place = place as usize;
            let window = place.saturating_sub(WINDOW)..terms.len().min(place + WINDOW + 1);
            // A known word must not see its own vector, since a new one cannot.
            for other in window.filter(|&other| terms[other] != id) {
                if let Some(neighbour) = &self.known[terms[other] as usize] {
                    let nearness = (place.abs_diff(other) as f32).sqrt().recip();
                    neighbour.vector.add_to(&mut sum, neighbour.weight * nearness);
                }
            }
        }
        dense::normalise(&mut sum);
        sum
    }
}
