//! What the known words inside a new one say of it, as 机器 and 学习 do of 机器学习.

use std::collections::BTreeMap;

use learn::dense;
use store::{Concept, Words};
use text::Segmenter;

/// The weight of the parts of a word that has no other characters, where its contexts have weight 1.
const PARTS_WEIGHT: f32 = 0.5;

/// A known word inside a new one.
pub struct Part {
    word: u32,
    rarity: f32,
    /// Its share of the new word's characters.
    share: f32,
}

/// The parts of a word. Single characters are left out, since they have vectors of their own.
pub fn of(spelling: &str, segmenter: &Segmenter, words: &Words) -> Vec<Part> {
    let length = |text: &str| text.chars().count();
    let part = |piece: &str| {
        let word = words.keys.get(piece)?;
        let rarity = words.rarity(words.records.get(word).documents);
        Some(Part { word, rarity, share: length(piece) as f32 / length(spelling) as f32 })
    };
    let pieces = segmenter.cut_known(spelling).into_iter().map(|span| &spelling[span]);
    pieces.filter(|piece| length(piece) > 1).filter_map(part).collect()
}

/// Adds the vectors of the `parts` to the unit vector `own`, as far as they cover the word.
pub fn add_vectors(own: &mut [f32], parts: &[Part], words: &Words) {
    let mut sum = vec![0.0; own.len()];
    for part in parts {
        if let Some(vector) = words.vectors.get(part.word) {
            vector.add_to(&mut sum, part.rarity);
        }
    }
    dense::normalise(&mut sum);
    let covered: f32 = parts.iter().map(|part| part.share).sum();
    dense::add(own, PARTS_WEIGHT * covered, &sum);
}

/// The unit sum of the ESA vectors of the `parts`. The user's documents are no articles, so they add nothing to it.
pub fn concepts(parts: &[Part], words: &Words) -> Vec<Concept> {
    let mut weights = BTreeMap::<u32, f32>::new();
    for part in parts {
        for concept in words.concepts(part.word) {
            *weights.entry(concept.article).or_default() += part.rarity * concept.weight;
        }
    }
    let length = weights.values().map(|weight| weight * weight).sum::<f32>().sqrt();
    weights.into_iter().map(|(article, weight)| Concept { article, weight: weight / length }).collect()
}
