//! What `blend` knows of each term of a document.

use learn::{Quantised, dense};

use crate::analysis::{Analysis, Term};
use crate::keywords::kl::Kl;
use crate::textrank;

/// The closeness of a word without a vector, which is about that of a usual word.
const USUAL_CLOSENESS: f32 = 0.15;
/// Keeps a document of one word from dividing by zero.
const LEAST_SQUARED_LENGTH: f32 = 1e-2;
const LEAST_WEIGHT: f32 = 1e-6;

/// TF-IDF and rank are against the document's highest, so that they mean the same in any index.
#[derive(Clone, Copy)]
pub struct Word {
    pub count: f32,
    pub rarity: f32,
    pub tfidf: f32,
    pub rank: f32,
    pub kl: f32,
    /// The cosine with the rest of the document.
    pub closeness: f32,
    pub in_title: f32,
}

pub fn words(document: &Analysis, kl: &Kl) -> Vec<Word> {
    let kl = kl.weights(document);
    let ranks = textrank::by_count(document);
    let tfidf: Vec<f32> = document.terms.iter().map(|term| term.count as f32 * term.entry.weight).collect();
    let topical: Vec<usize> = document.topical_terms().map(|(place, _)| place).collect();
    let highest = |weights: &[f32]| topical.iter().map(|&place| weights[place]).fold(LEAST_WEIGHT, f32::max);
    let highest_tfidf = highest(&tfidf);
    let highest_rank = highest(&ranks);
    let closeness = closeness(document, &topical, &tfidf);
    let word = |(place, term): (usize, &Term)| Word {
        count: term.count as f32,
        rarity: term.entry.weight,
        tfidf: tfidf[place] / highest_tfidf,
        rank: ranks[place] / highest_rank,
        kl: kl[place],
        closeness: closeness[place],
        in_title: f32::from(term.first < document.title_tokens),
    };
    document.terms.iter().enumerate().map(word).collect()
}

/// Each term's cosine with the weighted sum of the other `topical` terms.
fn closeness(document: &Analysis, topical: &[usize], weights: &[f32]) -> Vec<f32> {
    let vectors = || topical.iter().filter_map(|&place| Some((place, document.terms[place].entry.vector.as_ref()?)));
    let mut sum = vec![0.0; document.lexicon.dimensions()];
    for (place, vector) in vectors() {
        vector.add_to(&mut sum, weights[place]);
    }
    let length = dense::dot(&sum, &sum).sqrt();
    let direction = Quantised::new(&sum);
    let mut closeness = vec![USUAL_CLOSENESS; document.terms.len()];
    for (place, vector) in vectors() {
        // The word's own part is taken out of the sum by the law of cosines.
        let along = vector.cosine(&direction) * length;
        let own = weights[place];
        let squared_rest = length * length - 2.0 * own * along + own * own;
        closeness[place] = (along - own) / squared_rest.max(LEAST_SQUARED_LENGTH).sqrt();
    }
    closeness
}
