//! Builds and verifies an index.

use std::path::{Path, PathBuf};

use serde::Serialize;
use store::{Draft, Manifest, Store};

use crate::{BuildOptions, Error, Info, Result, Setting, Skipped, extend};

/// What a build made.
#[derive(Clone, Debug, Serialize)]
pub struct Built {
    /// What the index holds.
    #[serde(flatten)]
    pub info: Info,
    /// Its size on disk.
    pub bytes: u64,
    /// The pages that were passed over.
    pub skipped: Skipped,
    /// How many of the categories lie under the root, itself included.
    pub rooted_categories: u32,
}

impl Built {
    /// What the user should be told, for an interface that calls a setting what `spell` says.
    pub fn warnings(&self, spell: impl Fn(Setting) -> String) -> Vec<String> {
        let mut warnings = self.skipped.warnings();
        if let Some(finding) = self.weak_root() {
            let advice = "add the SQL dumps if they were left out, or name the root with";
            let setting = spell(Setting::RootCategory);
            warnings.push(format!("{finding}, so the depths of categories are guesses: {advice} {setting}"));
        }
        warnings
    }

    /// What is wrong if the category tree has no root, or one that reaches under half of it.
    fn weak_root(&self) -> Option<String> {
        let Some(root) = &self.info.root_category else { return Some("the root category was not found".into()) };
        let total = self.info.categories;
        let rooted = self.rooted_categories;
        (rooted < total.div_ceil(2))
            .then(|| format!("the root category {root} reaches only {rooted} of {total} categories"))
    }
}

/// Builds an index of `dumps`, which are XML and SQL files in any order, in the folder `out`.
///
/// An index that is there already is replaced in one step at the end, and stays whole if the build
/// fails. A folder that holds anything else is refused.
pub fn build(dumps: &[impl AsRef<Path>], out: impl AsRef<Path>, options: &BuildOptions) -> Result<Built> {
    let dumps: Vec<PathBuf> = dumps.iter().map(|dump| dump.as_ref().into()).collect();
    let draft = Draft::create(out.as_ref())?;
    if options.structure_only && options.encoder.is_some() {
        return Err(Error::NeedsWords { purpose: extend::PURPOSE.into() });
    }
    // A model that cannot be had or used is refused before the long read.
    let model = options.encoder.as_ref().map(|name| extend::obtain_encoder(name, &options.progress)).transpose()?;
    let indexer::Outcome { mut info, skipped, rooted_categories } = indexer::build(&dumps, &draft, options)?;
    if let Some(model) = &model {
        extend::add_encoder(&draft, &mut info, model, &options.progress)?;
    }
    let manifest = extend::publish(draft, info, &options.progress)?;
    Ok(Built { bytes: size(&manifest), info: manifest.info, skipped, rooted_categories })
}

/// Checks every file of the index in `path` against its checksum, and returns their number and total size.
pub fn verify(path: impl AsRef<Path>) -> Result<(usize, u64)> {
    Store::verify(path.as_ref()).map(|manifest| (manifest.files.len(), size(&manifest)))
}

fn size(manifest: &Manifest) -> u64 {
    manifest.files.values().map(|file| file.bytes).sum()
}
