//! Makes the quantised copy of a model in a sentence-transformers folder.

mod configuration;
mod tensors;
mod tokenizer;

use std::path::Path;

use base::{Error, Result};

use crate::settings::Settings;
use crate::weights::{self, Fault};
use configuration::Configuration;

/// All that an [`crate::Encoder`] needs.
pub struct Imported {
    /// The shape of the model.
    pub settings: Settings,
    /// The content of the file of quantised weights.
    pub weights: Vec<u8>,
    /// The tokenizer, as JSON.
    pub tokenizer: Vec<u8>,
}

/// Fails if the small files in `folder` show that the model cannot be run. Errors call it `name`.
pub fn check(folder: &Path, name: &str) -> Result<()> {
    Configuration::read(folder).map(drop).map_err(|fault| unsupported(name, fault))
}

/// Reads and quantises the model in `folder`. Errors call it `name`.
pub fn import(folder: &Path, name: &str) -> Result<Imported> {
    let read = || {
        let configuration = Configuration::read(folder)?;
        let tokenizer = tokenizer::read(&configuration.transformer)?;
        let tensors = tensors::quantise(&configuration)?;
        let settings = configuration.settings;
        Ok(Imported { weights: weights::write(&tensors, &settings), tokenizer, settings })
    };
    read().map_err(|fault| unsupported(name, fault))
}

fn unsupported(name: &str, fault: Fault) -> Error {
    Error::UnsupportedEncoder { model: name.into(), cause: fault }
}
