//! Adds a part to an index, without its dump.

use std::path::Path;

use indexer::encoding::Model;
use store::Draft;

use crate::{Info, Progress, Result};

/// The sentence encoder that the name `default` stands for.
pub const DEFAULT_ENCODER: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// What to add to an index. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExtendOptions {
    /// A sentence encoder: `default`, the name of a model on the Hugging Face hub, or a folder. It replaces any that the index has.
    pub encoder: Option<String>,
    /// Where the steps are reported.
    pub progress: Progress,
}

/// Adds to the index in `path`, and returns what it then holds.
///
/// As in a build, the index is replaced in one step at the end, and stays whole if anything fails.
pub fn extend(path: impl AsRef<Path>, options: &ExtendOptions) -> Result<Info> {
    let path = path.as_ref();
    let Some(encoder) = &options.encoder else { return Ok(store::Store::open(path)?.info) };
    options.progress.stage("Checking the index", 0)?;
    let (draft, mut info) = Draft::without_encoder(path)?;
    draft.open(info.clone())?.require_words(PURPOSE)?;
    let model = obtain_encoder(encoder, &options.progress)?;
    add_encoder(&draft, &mut info, &model, &options.progress)?;
    Ok(publish(draft, info, &options.progress)?.info)
}

/// What a structure-only index is refused for.
pub(crate) const PURPOSE: &str = "an encoder";

/// Finds or downloads a model, and quantises it.
pub(crate) fn obtain_encoder(given: &str, progress: &Progress) -> Result<Model> {
    let name = if given == "default" { DEFAULT_ENCODER } else { given };
    let is_path = Path::new(name).is_dir() || name.starts_with(['/', '.', '~']);
    if !is_path {
        let folder = fetch::model(name, progress, |folder| encoder::check(folder, name))?;
        progress.stage("Quantising the encoder", 0)?;
        return Model::import(&folder, name);
    }
    // An index may be passed on, so it keeps the folder's name and not its place.
    let folder = base::At::at(std::fs::canonicalize(name), name)?;
    progress.stage("Quantising the encoder", 0)?;
    Model::import(&folder, &folder.file_name().unwrap_or_default().to_string_lossy())
}

pub(crate) fn add_encoder(draft: &Draft, info: &mut Info, model: &Model, progress: &Progress) -> Result<()> {
    let store = draft.open(info.clone())?;
    info.encoder = Some(model.write(store.require_words(PURPOSE)?, info.language, &draft.dir(), progress)?);
    Ok(())
}

/// Measures the scales of the signals in a finished draft, and swaps it into place.
pub(crate) fn publish(draft: Draft, mut info: Info, progress: &Progress) -> Result<store::Manifest> {
    progress.stage("Calibrating and publishing", 0)?;
    info.signal_scales = query::calibrate(&draft.open(info.clone())?);
    draft.publish(info)
}
