//! Encodes the vocabulary of an index once, so that a query of known words needs no model.

use std::path::Path;

use base::{Progress, Result, Stage};
use encoder::{Encoder, Imported};
use learn::{Quantised, Whitening, dense};
use rayon::prelude::*;
use store::{EncoderInfo, Encoding, EncodingData, VectorsData, Words};
use text::Language;

/// The most dimensions of the table. Further ones add nothing measurable.
const TABLE_DIMENSIONS: usize = 256;
/// The whitening is fitted to so many of the commonest words.
const WHITENING_WORDS: u32 = 30_000;
/// So many words are encoded between two reports.
const BATCH: usize = 1024;

/// Adds the `words` from the id `first` on to the table of an `encoding`, in the index folder `dir`.
pub fn add_words(encoding: &Encoding, words: &Words, first: u32, dir: &Path, progress: &Progress) -> Result<()> {
    let spellings: Vec<&str> = (first..words.corpus.words).map(|word| words.spelling(word)).collect();
    let stage = progress.stage("Encoding the new words", spellings.len())?;
    let mut rows = Vec::with_capacity(spellings.len());
    for batch in spellings.chunks(BATCH) {
        let vectors = encoding.model()?.encode(batch, &Progress::default())?;
        rows.extend(vectors.iter().map(|vector| encoding.as_in_table(vector)));
        stage.advance(batch.len())?;
    }
    encoding.write_table_with(first, &rows, dir)
}

/// A model that is ready to be put into an index.
pub struct Model {
    name: String,
    imported: Imported,
    encoder: Encoder,
}

impl Model {
    /// Quantises the model in `folder`, which the index will call `name`, and checks that it runs.
    pub fn import(folder: &Path, name: &str) -> Result<Self> {
        let imported = encoder::import(folder, name)?;
        let encoder = Encoder::load(imported.weights.clone(), &imported.tokenizer, name.as_ref())?;
        Ok(Self { name: name.into(), imported, encoder })
    }

    /// Writes the model and its table of `words` into the index folder `dir`.
    pub fn write(&self, words: &Words, language: Language, dir: &Path, progress: &Progress) -> Result<EncoderInfo> {
        let count = words.corpus.words;
        let dimensions = self.imported.settings.dimensions;
        let rank = dimensions.min(TABLE_DIMENSIONS);
        let stage = progress.stage("Encoding the vocabulary", count as usize)?;

        let mut first = 0;
        let mut vectors = self.encode(words, first, &stage)?;
        let parameters = Whitening::fit(&vectors, dimensions, rank);
        let whitening = Whitening::new(&parameters, dimensions);
        let mut table = VectorsData::new(rank);
        while !vectors.is_empty() {
            let whitened: Vec<Quantised> =
                vectors.par_iter().map(|vector| Quantised::new(&whitening.apply(vector))).collect();
            for (word, vector) in (first..).zip(&whitened) {
                table.set(word, vector);
            }
            first += whitened.len() as u32;
            vectors = self.encode(words, first, &stage)?;
        }
        let unrelated_cosine = self.unrelated_cosine(language)?;
        EncodingData {
            name: &self.name,
            model: &self.imported,
            whitening: parameters,
            table,
            words: count,
            unrelated_cosine,
        }
        .write(dir)
    }

    /// The vectors of up to [`WHITENING_WORDS`] words from the id `first` on.
    fn encode(&self, words: &Words, first: u32, stage: &Stage) -> Result<Vec<Vec<f32>>> {
        let ids = first..words.corpus.words.min(first + WHITENING_WORDS);
        let spellings: Vec<&str> = ids.map(|word| words.spelling(word)).collect();
        let mut vectors = Vec::with_capacity(spellings.len());
        for batch in spellings.chunks(BATCH) {
            vectors.extend(self.encoder.encode(batch, &Progress::default())?);
            stage.advance(batch.len())?;
        }
        Ok(vectors)
    }

    /// An index keeps no sentences, so the bundled ones stand in.
    fn unrelated_cosine(&self, language: Language) -> Result<f32> {
        let rows = include_str!("../data/unrelated-sentences.tsv").lines().filter_map(|line| line.split_once('\t'));
        let sentences: Vec<&str> =
            rows.map(|(chinese, english)| if language == Language::Chinese { chinese } else { english }).collect();
        let vectors = self.encoder.encode(&sentences, &Progress::default())?;
        let with_earlier = |(place, vector): (usize, &Vec<f32>)| {
            vectors[..place].iter().map(|other| dense::dot(vector, other).into()).collect::<Vec<f64>>()
        };
        Ok(learn::metrics::mean(vectors.iter().enumerate().flat_map(with_earlier)) as f32)
    }
}
