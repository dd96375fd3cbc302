//! Takes the vectors of a few words from a user's file, and keeps none of the others.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use base::{At, Progress, Result};
use store::name_key;
use text::Folder;

use super::{import::ENTITY, word2vec};

/// The vectors that a word2vec or GloVe file has for the `wanted` keys, which are folded as by [`name_key`].
///
/// As in a build, of keys that fold alike a word beats an entity, and then the first counts.
pub fn select_vectors(
    path: &Path,
    wanted: &HashSet<&str>,
    folder: &Folder,
    progress: &Progress,
) -> Result<HashMap<String, Vec<f32>>> {
    let bytes = if path == Path::new("-") { 0 } else { path.metadata().at(path)?.len() };
    let stage = progress.transfer("Reading vectors", bytes)?;
    let mut words = HashMap::new();
    let mut entities = HashMap::new();
    word2vec::read(path, &stage, |key, vector| {
        let title = key.strip_prefix(ENTITY);
        let folded = name_key(folder, title.unwrap_or(key));
        if wanted.contains(folded.as_str()) {
            let found = if title.is_some() { &mut entities } else { &mut words };
            found.entry(folded).or_insert_with(|| vector.to_vec());
        }
    })?;
    Ok(entities.into_iter().chain(words).collect())
}
