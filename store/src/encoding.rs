//! The optional part of an index that holds a sentence encoder, and its vectors of the vocabulary.

use std::{path::Path, sync::Arc, sync::OnceLock};

use base::{Error, Result};
use encoder::{Encoder, Imported};
use learn::{Quantised, Whitening};
use serde::{Deserialize, Serialize};

use crate::mapped::{Array, Opener};
use crate::words::{Vectors, VectorsData};

/// The version of this part that this program writes and reads.
const VERSION: u32 = 1;
/// All its files start so.
pub(crate) const PREFIX: &str = "encoder";
const WEIGHTS: &str = "encoder-weights.safetensors";
const TOKENIZER: &str = "encoder-tokenizer.json";
const WHITENING: &str = "encoder-whitening.array";
const SKETCHES: &str = "encoder-sketches.array";

/// The sentence encoder of an index.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct EncoderInfo {
    /// The version of this part of the index.
    pub version: u32,
    /// The name of the model, or of its folder.
    pub model: String,
    /// The length of its vectors.
    pub dimensions: usize,
    /// The most tokens that it reads at once.
    pub window: usize,
    /// The length of the vectors in its table of words.
    pub table_dimensions: usize,
    /// The mean cosine of unrelated sentences, which differs widely between models.
    pub unrelated_cosine: f32,
}

/// The encoder of an open index. Its table is mapped, and its model loads on first use.
pub struct Encoding {
    /// What it is.
    pub info: EncoderInfo,
    /// The whitened vector of each word, by word id.
    pub table: Vectors,
    /// The sketch of each of those, one after another.
    pub sketches: Array<u64>,
    whitening: Array<f32>,
    weights: Arc<Array<u8>>,
    tokenizer: Array<u8>,
    model: OnceLock<Result<Encoder, String>>,
}

struct Shared(Arc<Array<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        self.0.all()
    }
}

impl Encoding {
    pub(crate) fn open(opener: &Opener, dir: &Path, info: &EncoderInfo) -> Result<Self> {
        if info.version != VERSION {
            let cause = format!("its encoder has version {}, but this wikirel reads version {VERSION}", info.version);
            return Err(Error::content(dir, cause));
        }
        Ok(Self {
            info: info.clone(),
            table: Vectors::open(opener, PREFIX, info.table_dimensions)?,
            sketches: Array::open(opener, SKETCHES)?,
            whitening: Array::open(opener, WHITENING)?,
            weights: Arc::new(Array::open(opener, WEIGHTS)?),
            tokenizer: Array::open(opener, TOKENIZER)?,
            model: OnceLock::new(),
        })
    }

    /// The model itself. If it cannot be loaded, the index is also marked as damaged.
    pub fn model(&self) -> Result<&Encoder> {
        let path = self.weights.path();
        let load = || {
            Encoder::load(Shared(self.weights.clone()), self.tokenizer.all(), path).map_err(|error| error.to_string())
        };
        self.model.get_or_init(load).as_ref().map_err(|cause| {
            self.weights.mark_damaged();
            Error::damaged(path, cause)
        })
    }

    /// Whether [`Self::model`] answers at once.
    pub fn is_loaded(&self) -> bool {
        self.model.get().is_some()
    }

    /// What the table would hold for a word that the model gives this `vector`.
    pub fn as_in_table(&self, vector: &[f32]) -> Quantised<'static> {
        Quantised::new(&Whitening::new(self.whitening.all(), self.info.dimensions).apply(vector))
    }

    /// Writes the table into the index folder `dir`, with `rows` for the words from the id `first` on, which end it.
    pub fn write_table_with(&self, first: u32, rows: &[Quantised], dir: &Path) -> Result<()> {
        let mut table = self.table.to_data();
        for (row, word) in rows.iter().zip(first..) {
            table.set(word, row);
        }
        Array::write(&dir.join(SKETCHES), &table.sketches(first + rows.len() as u32))?;
        table.write(dir, PREFIX)
    }
}

/// An [`Encoding`] before it is written.
pub struct EncodingData<'a> {
    /// The name of the model.
    pub name: &'a str,
    /// Its quantised copy.
    pub model: &'a Imported,
    /// What [`Whitening::fit`] gave.
    pub whitening: Vec<f32>,
    /// The whitened vector of each word.
    pub table: VectorsData,
    /// How many words there are.
    pub words: u32,
    /// The mean cosine of unrelated sentences.
    pub unrelated_cosine: f32,
}

impl EncodingData<'_> {
    /// Writes the files into the index folder `dir`.
    pub fn write(&self, dir: &Path) -> Result<EncoderInfo> {
        Array::write(&dir.join(WEIGHTS), &self.model.weights[..])?;
        Array::write(&dir.join(TOKENIZER), &self.model.tokenizer[..])?;
        Array::write(&dir.join(WHITENING), &self.whitening)?;
        Array::write(&dir.join(SKETCHES), &self.table.sketches(self.words))?;
        self.table.write(dir, PREFIX)?;
        Ok(EncoderInfo {
            version: VERSION,
            model: self.name.into(),
            dimensions: self.model.settings.dimensions,
            window: self.model.settings.window,
            table_dimensions: self.table.dimensions(),
            unrelated_cosine: self.unrelated_cosine,
        })
    }
}
