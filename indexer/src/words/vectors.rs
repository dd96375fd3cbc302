//! Vectors for articles and characters, made of the words' own, and the words' final vectors, made of all three.

use base::{Progress, Result};
use learn::dense::{self, Packed};
use rayon::prelude::*;
use store::{CHARACTERS, Names, VectorsData};

use super::Vocabulary;
use super::count::{Document, Documents};

/// An article's first words define its subject.
const DEFINITION_WORDS: usize = 100;
/// Enough articles to find their centre.
const CENTRE_SAMPLE: usize = 20_000;

pub fn of_articles(
    documents: &Documents,
    vocabulary: &Vocabulary,
    words: &VectorsData,
    progress: &Progress,
) -> Result<VectorsData> {
    let pool = |document: Document| {
        let mut sum = vec![0.0; words.dimensions()];
        for (word, count) in document.frequencies(DEFINITION_WORDS) {
            let rarity = ((documents.count + 1) as f32 / vocabulary.records[word as usize].documents as f32).ln();
            words.get(word).inspect(|vector| vector.add_to(&mut sum, (1.0 + (count as f32).ln()) * rarity));
        }
        (document.article, Packed::new(&sum))
    };
    let (mut vectors, mut articles) = (VectorsData::new(words.dimensions()), vec![]);
    documents.scan(&progress.stage("Placing articles", documents.count as usize)?, pool, |(article, vector)| {
        vectors.set(article, &vector);
        articles.push(article);
    })?;
    articles.sort_unstable();
    let unpacked = |vectors: &VectorsData, article: u32| vectors.get(article).map(|vector| vector.unpacked());
    let centre = dense::centre(
        words.dimensions(),
        articles.iter().take(CENTRE_SAMPLE).filter_map(|&article| unpacked(&vectors, article)),
    );
    for article in articles {
        if let Some(mut vector) = unpacked(&vectors, article) {
            dense::recentre(&mut vector, &centre);
            vectors.set(article, &Packed::new(&vector));
        }
    }
    Ok(vectors)
}

/// A character means what the words that hold it have in common.
pub fn of_characters(vocabulary: &Vocabulary, words: &VectorsData) -> VectorsData {
    let mut sums = vec![(0, vec![]); CHARACTERS];
    for (word, vector) in vocabulary.ids().filter_map(|word| Some((word, words.get(word)?))) {
        for character in text::han_characters(vocabulary.spelling(word)) {
            if let Some((count, sum)) = sums.get_mut(character as usize) {
                sum.resize(words.dimensions(), 0.0);
                vector.add_to(sum, 1.0);
                *count += 1;
            }
        }
    }
    sums.iter_mut().for_each(|(_, sum)| _ = dense::normalise(sum));
    let centre = dense::centre(words.dimensions(), sums.iter().filter(|(count, _)| *count >= 5).map(|(_, sum)| sum));
    let mut vectors = VectorsData::new(words.dimensions());
    for ((_, sum), character) in sums.iter_mut().zip(0..).filter(|((count, _), _)| *count > 0) {
        dense::recentre(sum, &centre);
        vectors.set(character, &Packed::new(sum));
    }
    vectors
}

pub fn composed(
    vocabulary: &Vocabulary,
    own: &VectorsData,
    names: &Names,
    articles: &VectorsData,
    characters: &VectorsData,
) -> VectorsData {
    let compose = |word: u32| {
        let record = vocabulary.records[word as usize];
        let senses =
            names.senses.get(record.name).iter().filter_map(|sense| Some((sense.weight, articles.get(sense.article)?)));
        let spelled = text::han_characters(vocabulary.spelling(word))
            .into_iter()
            .filter_map(|character| characters.get(character.into()));
        store::compose(
            own.get(word).map_or_else(|| vec![0.0; own.dimensions()], |vector| vector.unpacked()),
            record.count,
            senses,
            spelled,
        )
    };
    let mut vectors = VectorsData::new(own.dimensions());
    vocabulary
        .ids()
        .zip(vocabulary.ids().into_par_iter().map(compose).collect::<Vec<_>>())
        .for_each(|(word, vector)| vectors.set(word, &vector));
    vectors
}
