//! Brings a sentence-transformers model from the Hugging Face hub into the cache that Python's libraries share.
//!
//! `files` says which files a model needs, `remote` asks the hub for them, and `cache` keeps them.

mod cache;
mod files;
mod names;
mod remote;
mod settings;

use std::path::{Path, PathBuf};

use base::{Error, Progress, Result};

use crate::client::without_credentials;
use cache::{Repository, Snapshot};
use files::{CONFIG, DESCRIPTIONS, TOKENIZERS, WEIGHTS};
use remote::{Entry, Remote};
use settings::Settings;

/// Gives the snapshot folder of the model `name`, and downloads what the cache lacks of it.
///
/// A name without an owner is one of `sentence-transformers/`. A complete snapshot is used without the network.
/// `check` sees the folder once the small files are there, so that it can refuse a model before its weights come.
///
/// `HF_HUB_CACHE`, `HF_HOME` or `XDG_CACHE_HOME` chooses the cache. `HF_ENDPOINT`, `HF_TOKEN` and `HF_HUB_OFFLINE`
/// work as they do in Python, and the proxy is chosen as for [`fetch`](crate::fetch).
pub fn model(name: &str, progress: &Progress, check: impl Fn(&Path) -> Result<()>) -> Result<PathBuf> {
    let name = names::full_name(name)?;
    let settings = Settings::from_environment()?;
    let repository = Repository::new(&settings.cache, &name);

    if let Some(snapshot) = repository.main() {
        // Offline there is nobody to ask whether the model has the optional files that the cache knows nothing of.
        let is_settled = settings.is_offline || files::knows_descriptions(&snapshot);
        if is_settled && files::has_essentials(&snapshot) {
            check(&snapshot.folder)?;
            return Ok(snapshot.folder);
        }
    }
    if settings.is_offline {
        let cache = settings.cache.display();
        let cause = format!("the model {name} is not complete in {cache}, and HF_HUB_OFFLINE forbids a download");
        return Err(Error::Download { url: without_credentials(&settings.endpoint), cause, remedy: None });
    }

    let remote = Remote::new(&settings, &name, progress)?;
    let config = remote.find_config()?;
    let snapshot = repository.snapshot(&config.commit);
    let download = Download { remote: &remote, snapshot: &snapshot };
    download.store(CONFIG, &config)?;
    download.small_files()?;
    check(&snapshot.folder)?;
    if !download.bring(WEIGHTS)? {
        return Err(remote.fault(WEIGHTS, format!("it has no {WEIGHTS}, and weights in other formats are not read")));
    }
    // This comes last, so that a broken download does not hide an older snapshot from other programs.
    repository.set_main(&snapshot.commit)?;
    Ok(snapshot.folder)
}

/// The filling of one snapshot.
struct Download<'a> {
    remote: &'a Remote<'a>,
    snapshot: &'a Snapshot,
}

impl Download<'_> {
    fn small_files(&self) -> Result<()> {
        for file in DESCRIPTIONS {
            self.bring(file)?;
        }
        let modules = files::modules(self.snapshot)?;
        self.tokenizer()?;
        for module in modules {
            self.bring(&module.file(CONFIG))?;
            self.bring(&module.file(WEIGHTS))?;
        }
        Ok(())
    }

    fn tokenizer(&self) -> Result<()> {
        for file in TOKENIZERS {
            if self.bring(file)? {
                break;
            }
        }
        Ok(())
    }

    /// Puts `file` into the snapshot, and returns whether the model has it.
    fn bring(&self, file: &str) -> Result<bool> {
        if self.snapshot.has(file) {
            return Ok(true);
        }
        let Some(entry) = self.remote.find(file)? else {
            self.snapshot.mark_absent(file)?;
            return Ok(false);
        };
        self.store(file, &entry)?;
        Ok(true)
    }

    fn store(&self, file: &str, entry: &Entry) -> Result<()> {
        if entry.commit != self.snapshot.commit {
            return Err(self.remote.fault(file, "it changed during the download. Run the command again"));
        }
        let blob = self.snapshot.place_for_blob(&entry.etag)?;
        self.remote.download(file, entry, blob)?;
        self.snapshot.link(file, &entry.etag)
    }
}
