//! Fits models to users' own labels, and tells by cross-validation whether that was worth it.

mod folds;
mod gain;
mod keywords;
mod pairs;
mod phrasings;

use std::path::Path;

use base::At;
use files::{Destination, OutputKind};

use crate::{Model, Result};
pub use gain::Gain;
pub use keywords::keywords;
pub use pairs::{text, word};
pub use phrasings::pairs_of_entries;

/// Writes a model to a file, by the rule of [`Destination`].
pub fn save<M: Model>(model: &M, path: impl AsRef<Path>) -> Result<()> {
    let destination = Destination::check(&path, OutputKind::Model(M::KIND), &[])?;
    destination.write(|out| out.write_all(model.to_json().as_bytes()).at(&path))
}
