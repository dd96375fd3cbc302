//! Puts the vectors of a user's file in the place of learned ones.

use std::path::Path;

use base::{At, Progress, Result};
use foldhash::HashSet;
use learn::Quantised;
use store::{Names, VectorsData, name_key};
use text::Folder;

use super::{Vocabulary, word2vec};

/// Wikipedia2Vec writes this before the title of an article.
pub(super) const ENTITY: &str = "ENTITY/";

/// Reads the whole file, so that a long build does not find a fault in it only at its end.
pub fn check(path: &Path, progress: &Progress) -> Result<()> {
    let metadata = path.metadata().at(path)?;
    // A pipe can be read only once.
    if !metadata.is_file() && !metadata.is_dir() {
        return Ok(());
    }
    let stage = progress.transfer("Checking the vectors", metadata.len())?;
    word2vec::read(path, &stage, |_, _| {})?;
    Ok(())
}

/// Adds the file's words to `vocabulary`. Of keys that fold alike, a word beats an entity, and then the first counts.
pub fn read(
    path: &Path,
    vocabulary: &mut Vocabulary,
    folder: &Folder,
    names: &Names,
    progress: &Progress,
) -> Result<VectorsData> {
    let stage = progress.transfer("Importing vectors", path.metadata().at(path)?.len())?;
    let mut vectors = None;
    let mut from_entities = HashSet::default();
    let dimensions = word2vec::read(path, &stage, |key, vector| {
        let vectors = vectors.get_or_insert_with(|| VectorsData::new(vector.len()));
        let title = key.strip_prefix(ENTITY);
        let spelling = name_key(folder, title.unwrap_or(key));
        if spelling.is_empty() {
            return;
        }
        let word = vocabulary.find_or_add(&spelling, names);
        let beats_entity = title.is_none() && from_entities.contains(&word);
        if vectors.get(word).is_some() && !beats_entity {
            return;
        }
        vectors.set(word, &Quantised::new(vector));
        if title.is_some() {
            from_entities.insert(word);
        } else {
            from_entities.remove(&word);
        }
    })?;
    Ok(vectors.unwrap_or_else(|| VectorsData::new(dimensions)))
}
