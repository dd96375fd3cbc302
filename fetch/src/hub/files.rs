//! Which files a sentence-transformers model needs, and whether a snapshot has them.

use std::fs;

use base::{At, Error, Result};
use serde::Deserialize;

use super::cache::Snapshot;
use super::names::is_plain_path;

pub const CONFIG: &str = "config.json";
pub const WEIGHTS: &str = "model.safetensors";
const MODULES: &str = "modules.json";
/// A model need not have these, but they change its vectors if it does.
pub const DESCRIPTIONS: [&str; 3] = [MODULES, "sentence_bert_config.json", "tokenizer_config.json"];
/// One of these is enough, and the first is best.
pub const TOKENIZERS: [&str; 2] = ["tokenizer.json", "vocab.txt"];

/// A step after the transformer, such as pooling.
#[derive(Deserialize)]
pub struct Module {
    #[serde(default)]
    path: String,
    #[serde(default, rename = "type")]
    class: String,
}

impl Module {
    pub fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.path)
    }

    /// Python seldom records which files a module lacks, so its class must tell which ones to expect.
    fn expected_files(&self) -> &'static [&'static str] {
        match self.class.rsplit('.').next() {
            Some("Normalize") => &[],
            Some("Pooling") => &[CONFIG],
            _ => &[CONFIG, WEIGHTS],
        }
    }
}

/// The modules that have a folder of their own.
pub fn modules(snapshot: &Snapshot) -> Result<Vec<Module>> {
    if !snapshot.has(MODULES) {
        return Ok(vec![]);
    }
    let path = snapshot.folder.join(MODULES);
    let json = fs::read(&path).at(&path)?;
    let mut modules: Vec<Module> = serde_json::from_slice(&json).map_err(|cause| Error::content(&path, cause))?;
    modules.retain(|module| !matches!(module.path.as_str(), "" | "."));
    if let Some(stray) = modules.iter().find(|module| !is_plain_path(&module.path)) {
        return Err(Error::content(&path, format!("{:?} is no plain folder inside the model", stray.path)));
    }
    Ok(modules)
}

/// A snapshot that a plain transformer was loaded from has weights, but may lack the model's pooling.
pub fn knows_descriptions(snapshot: &Snapshot) -> bool {
    DESCRIPTIONS.iter().all(|file| snapshot.knows(file))
}

pub fn has_essentials(snapshot: &Snapshot) -> bool {
    let Ok(modules) = modules(snapshot) else { return false };
    let is_whole = |module: &Module| module.expected_files().iter().all(|name| snapshot.knows(&module.file(name)));
    let has_tokenizer = TOKENIZERS.iter().any(|file| snapshot.has(file));
    snapshot.has(CONFIG) && snapshot.has(WEIGHTS) && has_tokenizer && modules.iter().all(is_whole)
}
