//! Runs any number of texts: each distinct one once, in packs without padding, on all threads.

use std::path::{Path, PathBuf};

use base::{Error, Progress, Result};
use foldhash::HashMap;
use learn::dense;
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::network::Network;
use crate::tokens::Cutter;
use crate::weights::{Fault, Weights};

/// A pack has up to so many tokens. That is enough to pay for reading the weights, and its activations stay in the cache.
const PACK_TOKENS: usize = 192;

/// The bytes of the quantised weights, which may be a mapped file.
type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// A model that is ready to run. A text's vector is the same alone and in any batch.
pub struct Encoder {
    cutter: Cutter,
    network: Network,
    /// The tables of tokens and positions are read from here, so only the rows in use come into memory.
    weights: Bytes,
    /// What errors name.
    path: PathBuf,
}

/// A part of a text.
struct Window {
    text: usize,
    ids: Vec<u32>,
}

impl Encoder {
    /// Loads what [`crate::import`] made. Errors name `path`.
    ///
    /// It uses no thread of a pool, so others may wait for it there.
    pub fn load(weights: impl AsRef<[u8]> + Send + Sync + 'static, tokenizer: &[u8], path: &Path) -> Result<Self> {
        let (cutter, network) = load_parts(weights.as_ref(), tokenizer).map_err(|fault| Error::content(path, fault))?;
        Ok(Self { cutter, network, weights: Box::new(weights), path: path.into() })
    }

    /// The unit vector of each text. That of a long one is the mean over its windows.
    pub fn encode(&self, texts: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Vec<f32>>> {
        let mut distinct = vec![];
        let mut places = HashMap::default();
        for text in texts.iter().map(AsRef::as_ref) {
            places.entry(text).or_insert_with(|| {
                distinct.push(text);
                distinct.len() - 1
            });
        }
        let vectors = base::on_threads(|| self.encode_distinct(&distinct, progress))?;
        if distinct.len() == texts.len() {
            return Ok(vectors);
        }
        Ok(texts.iter().map(|text| vectors[places[text.as_ref()]].clone()).collect())
    }

    fn encode_distinct(&self, texts: &[&str], progress: &Progress) -> Result<Vec<Vec<f32>>> {
        let cut = |text: &&str| self.cutter.windows(text).map_err(|fault| Error::content(&self.path, fault));
        let mut windows = vec![];
        for (text, own) in texts.par_iter().map(cut).collect::<Result<Vec<_>>>()?.into_iter().enumerate() {
            windows.extend(own.into_iter().map(|ids| Window { text, ids }));
        }
        let stage = progress.stage("Encoding", windows.len())?;
        let run = |pack: &[Window]| {
            let ids: Vec<&[u32]> = pack.iter().map(|window| &window.ids[..]).collect();
            let vectors = self.network.run((*self.weights).as_ref(), &ids);
            stage.advance(pack.len())?;
            Ok(vectors)
        };
        let pooled: Vec<Vec<Vec<f32>>> = packs(&windows).into_par_iter().map(run).collect::<Result<_>>()?;

        let mut vectors: Vec<Vec<f32>> = Vec::with_capacity(texts.len());
        for (window, vector) in windows.iter().zip(pooled.into_iter().flatten()) {
            match vectors.get_mut(window.text) {
                Some(sum) => dense::add(sum, 1.0, &vector),
                None => vectors.push(vector),
            }
        }
        for vector in &mut vectors {
            dense::normalise(vector);
        }
        Ok(vectors)
    }
}

fn load_parts(weights: &[u8], tokenizer: &[u8]) -> Result<(Cutter, Network), Fault> {
    let read = Weights::read(weights)?;
    // The tokenizer may use rayon while it loads. A pool of its own keeps that from the caller's threads.
    let load_cutter = || {
        let pool = ThreadPoolBuilder::new().num_threads(1).build().map_err(|cause| cause.to_string())?;
        pool.install(|| Cutter::new(tokenizer, &read.settings))
    };
    let (network, cutter) = std::thread::scope(|threads| {
        let cutter = threads.spawn(load_cutter);
        (Network::new(&read, weights), cutter.join().expect("loading does not panic"))
    });
    let cutter = cutter?;
    let network = network?;
    if cutter.vocabulary_size() > network.vocabulary_size() {
        return Err("its tokenizer has more tokens than its weights".into());
    }
    Ok((cutter, network))
}

/// Runs of windows with up to [`PACK_TOKENS`] tokens, or else with one window.
fn packs(windows: &[Window]) -> Vec<&[Window]> {
    let mut packs = vec![];
    let mut start = 0;
    let mut tokens = 0;
    for (place, window) in windows.iter().enumerate() {
        if tokens + window.ids.len() > PACK_TOKENS && place > start {
            packs.push(&windows[start..place]);
            start = place;
            tokens = 0;
        }
        tokens += window.ids.len();
    }
    if start < windows.len() {
        packs.push(&windows[start..]);
    }
    packs
}
