//! The cache of Python's `huggingface_hub`.
//!
//! Each model has a folder. In it, `blobs` holds the contents by ETag, `snapshots/COMMIT` links to them by file name,
//! `.no_exist/COMMIT` has an empty file for each that the model lacks, and `refs/main` names the current commit.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fs, process};

use base::{At, Result};

use super::names::is_plain;

const MAIN: &str = "refs/main";

/// The folder of one model.
pub struct Repository {
    folder: PathBuf,
}

impl Repository {
    pub fn new(cache: &Path, name: &str) -> Self {
        Self { folder: cache.join(format!("models--{}", name.replace('/', "--"))) }
    }

    /// The current snapshot, which may be incomplete.
    pub fn main(&self) -> Option<Snapshot> {
        let reference = fs::read_to_string(self.folder.join(MAIN)).ok()?;
        let commit = reference.trim();
        is_plain(commit).then(|| self.snapshot(commit))
    }

    pub fn set_main(&self, commit: &str) -> Result<()> {
        let path = self.folder.join(MAIN);
        create_parent(&path)?;
        // The draft lies outside `refs`, where Python would take it for a branch.
        let draft = self.folder.join(format!("main.{}.part", process::id()));
        fs::write(&draft, commit).at(&draft)?;
        fs::rename(&draft, &path).at(&path)
    }

    pub fn snapshot(&self, commit: &str) -> Snapshot {
        Snapshot {
            commit: commit.into(),
            folder: self.folder.join("snapshots").join(commit),
            absences: self.folder.join(".no_exist").join(commit),
            blobs: self.folder.join("blobs"),
        }
    }
}

/// The files of one commit.
pub struct Snapshot {
    pub commit: String,
    pub folder: PathBuf,
    absences: PathBuf,
    blobs: PathBuf,
}

impl Snapshot {
    pub fn has(&self, file: &str) -> bool {
        self.folder.join(file).is_file()
    }

    /// Whether the file is here, or the model is known to lack it.
    pub fn knows(&self, file: &str) -> bool {
        self.has(file) || self.absences.join(file).is_file()
    }

    pub fn mark_absent(&self, file: &str) -> Result<()> {
        let marker = self.absences.join(file);
        create_parent(&marker)?;
        fs::write(&marker, "").at(&marker)
    }

    pub fn place_for_blob(&self, etag: &str) -> Result<PathBuf> {
        fs::create_dir_all(&self.blobs).at(&self.blobs)?;
        Ok(self.blobs.join(etag))
    }

    /// Gives a blob the name `file`.
    pub fn link(&self, file: &str, etag: &str) -> Result<()> {
        let link = self.folder.join(file);
        create_parent(&link)?;
        // A link may remain of a blob that was deleted, and Python trusts a marker of absence more than a file.
        remove_if_present(&link)?;
        remove_if_present(&self.absences.join(file))?;
        // A relative link survives a move of the cache.
        let depth = file.split('/').count() + 1;
        let target = format!("{}blobs/{etag}", "../".repeat(depth));
        // Not every file system has symbolic links.
        symlink(&target, &link).or_else(|_| fs::hard_link(self.blobs.join(etag), &link)).at(&link)
    }
}

#[cfg(unix)]
fn symlink(target: &str, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

#[cfg(not(unix))]
fn symlink(_target: &str, _link: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

fn create_parent(path: &Path) -> Result<()> {
    let Some(parent) = path.parent() else { return Ok(()) };
    fs::create_dir_all(parent).at(parent)
}

fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.at(path),
    }
}
