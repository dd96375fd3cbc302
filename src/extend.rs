//! Adds a part to an index, without its dump.

use std::path::Path;

use indexer::encoding::Model;
use store::Draft;

use crate::{Document, Error, Info, Progress, Result};

/// The sentence encoder that the name `default` stands for.
pub const DEFAULT_ENCODER: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// What to add to an index: an encoder, a corpus or both. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExtendOptions {
    /// A sentence encoder: `default`, the name of a model on the Hugging Face hub, or a folder. It replaces any that the index has.
    pub encoder: Option<String>,
    /// Documents from which to learn the words that the index lacks. Known words stay as they are.
    pub corpus: Option<Vec<Document>>,
    /// Words to learn from the corpus however rare they are, and to keep whole from then on. Its lines are
    /// `word [frequency] [tag]`, as for jieba.
    pub user_dict: Option<String>,
    /// Where the steps are reported.
    pub progress: Progress,
}

/// Adds to the index in `path`, and returns what it then holds.
///
/// As in a build, the index is replaced in one step at the end, and stays whole if anything fails.
pub fn extend(path: impl AsRef<Path>, options: &ExtendOptions) -> Result<Info> {
    let path = path.as_ref();
    let progress = &options.progress;
    if options.corpus.is_none() && options.user_dict.is_some() {
        return Err(Error::TooFewExamples { needed: 1, what: "document to learn the dictionary's words from" });
    }
    if options.corpus.is_none() && options.encoder.is_none() {
        return Err(Error::EitherOr { first: "an encoder", second: "a corpus" });
    }
    progress.stage("Checking the index", 0)?;
    let has_new_encoder = options.encoder.is_some();
    let (draft, mut info) = if has_new_encoder { Draft::without_encoder(path) } else { Draft::copy_of(path) }?;
    draft.open(info.clone())?.require_words(if has_new_encoder { PURPOSE } else { CORPUS_PURPOSE })?;
    // A model that cannot be had or used is refused before the documents are learned.
    let model = options.encoder.as_ref().map(|name| obtain_encoder(name, progress)).transpose()?;
    if let Some(documents) = &options.corpus {
        add_corpus(&draft, &mut info, documents, options.user_dict.as_deref().unwrap_or_default(), progress)?;
    }
    let Some(model) = model else {
        // The signals are not measured again, so that the scores of known words stay as they are.
        progress.stage("Publishing", 0)?;
        return Ok(draft.publish(info)?.info);
    };
    add_encoder(&draft, &mut info, &model, progress)?;
    Ok(publish(draft, info, progress)?.info)
}

fn add_corpus(
    draft: &Draft,
    info: &mut Info,
    documents: &[Document],
    user_dict: &str,
    progress: &Progress,
) -> Result<()> {
    let before = draft.open(info.clone())?;
    let known = before.require_words(CORPUS_PURPOSE)?;
    info.corpus = Some(indexer::corpus::learn(&before, known, documents, user_dict, &draft.dir(), progress)?);

    let Some(encoding) = &before.encoding else { return Ok(()) };
    let after = draft.open(info.clone())?;
    let words = after.require_words(CORPUS_PURPOSE)?;
    indexer::encoding::add_words(encoding, words, known.corpus.words, &draft.dir(), progress)
}

const CORPUS_PURPOSE: &str = "learning from documents";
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
