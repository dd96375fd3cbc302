//! Vectors for articles and characters, made of the words' own, and the words' final vectors, made of all three.

use base::{Progress, Result};
use learn::{Quantised, dense};
use rayon::prelude::*;
use store::{CHARACTERS, NONE, Names, VectorsData};

use super::Vocabulary;
use super::count::{Document, Documents};

/// An article's first words define its subject.
const DEFINITION_WORDS: usize = 100;
/// The centre of the articles is the mean of this many.
const CENTRE_SAMPLE: usize = 20_000;
/// A character counts towards the centre of the characters if this many words hold it.
const MIN_CENTRE_WORDS: u32 = 5;

/// An article's vector is the sum of the vectors of its first words, weighted by TF-IDF.
pub fn of_articles(
    documents: &Documents,
    vocabulary: &Vocabulary,
    words: &VectorsData,
    progress: &Progress,
) -> Result<VectorsData> {
    let pool = |document: Document| {
        let mut sum = vec![0.0; words.dimensions()];
        for (word, count) in document.frequencies(DEFINITION_WORDS) {
            let Some(vector) = words.get(word) else { continue };
            let tf = 1.0 + (count as f32).ln();
            let idf = ((documents.count + 1) as f32 / vocabulary.records[word as usize].documents as f32).ln();
            vector.add_to(&mut sum, tf * idf);
        }
        (document.article, Quantised::new(&sum))
    };
    let stage = progress.stage("Placing articles", documents.count as usize)?;
    let mut vectors = VectorsData::new(words.dimensions());
    let mut articles = vec![];
    documents.scan(&stage, pool, |(article, vector)| {
        vectors.set(article, &vector);
        articles.push(article);
    })?;

    // Ids come from hashes, so the lowest are a fair sample.
    articles.sort_unstable();
    let sample = articles.iter().take(CENTRE_SAMPLE).filter_map(|&article| vectors.get(article));
    let centre = dense::centre(words.dimensions(), sample.map(|vector| vector.to_floats()));
    for article in articles {
        let Some(quantised) = vectors.get(article) else { continue };
        let mut vector = quantised.to_floats();
        dense::recentre(&mut vector, &centre);
        vectors.set(article, &Quantised::new(&vector));
    }
    Ok(vectors)
}

/// The sum of the vectors of the words that hold one character.
#[derive(Clone, Default)]
struct CharacterSum {
    words: u32,
    vector: Vec<f32>,
}

/// A character means what the words that hold it have in common.
pub fn of_characters(vocabulary: &Vocabulary, words: &VectorsData) -> VectorsData {
    let mut sums = vec![CharacterSum::default(); CHARACTERS];
    for word in vocabulary.ids() {
        let Some(vector) = words.get(word) else { continue };
        for character in text::han_characters(vocabulary.spelling(word)) {
            if let Some(sum) = sums.get_mut(character as usize) {
                sum.vector.resize(words.dimensions(), 0.0);
                vector.add_to(&mut sum.vector, 1.0);
                sum.words += 1;
            }
        }
    }
    for sum in &mut sums {
        dense::normalise(&mut sum.vector);
    }

    let common = sums.iter().filter(|sum| sum.words >= MIN_CENTRE_WORDS);
    let centre = dense::centre(words.dimensions(), common.map(|sum| &sum.vector));
    let mut vectors = VectorsData::new(words.dimensions());
    for (sum, character) in sums.iter_mut().zip(0..) {
        if sum.words > 0 {
            dense::recentre(&mut sum.vector, &centre);
            vectors.set(character, &Quantised::new(&sum.vector));
        }
    }
    vectors
}

/// Each word's final vector, from its `own`, those of the articles that it may mean, and those of its characters.
pub fn composed(
    vocabulary: &Vocabulary,
    own: &VectorsData,
    names: &Names,
    articles: &VectorsData,
    characters: &VectorsData,
) -> VectorsData {
    let compose = |word: u32| {
        let record = vocabulary.records[word as usize];
        let own_vector = own.get(word).map_or_else(|| vec![0.0; own.dimensions()], |vector| vector.to_floats());
        let senses = if record.name == NONE { &[] } else { names.likely_senses(record.name) };
        let sense_vectors = senses.iter().filter_map(|sense| Some((sense.weight, articles.get(sense.article)?)));
        let own_characters = text::han_characters(vocabulary.spelling(word));
        let character_vectors = own_characters.into_iter().filter_map(|character| characters.get(character.into()));
        learn::compose(own_vector, record.count, sense_vectors, character_vectors)
    };
    let composed: Vec<Quantised> = vocabulary.ids().into_par_iter().map(compose).collect();
    let mut vectors = VectorsData::new(own.dimensions());
    for (word, vector) in vocabulary.ids().zip(composed) {
        vectors.set(word, &vector);
    }
    vectors
}
