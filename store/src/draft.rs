//! An index under construction, in a hidden sibling of its final folder.

use std::fs::{self, File, TryLockError};
use std::{io::ErrorKind, os::unix::fs::MetadataExt, path::Path, path::PathBuf};

use base::{At, Error, Result, Setting};
use rustix::fs::{CWD, RenameFlags, renameat_with};
use text::Folder;

use crate::{Info, Manifest, Store, manifest};

/// The files of a build. Until [`Draft::publish`], the old index stays as it is.
pub struct Draft {
    target: PathBuf,
    workspace: PathBuf,
    /// Held on the workspace. The kernel releases it when a build is killed.
    _lock: File,
}

impl Draft {
    /// Starts an index for `out`, which must be absent, empty, or a wikirel index.
    pub fn create(out: &Path) -> Result<Self> {
        let target = fs::canonicalize(out).or_else(|_| std::path::absolute(out)).at(out)?;
        let (Some(parent), Some(name)) = (target.parent(), target.file_name()) else {
            return Err(Error::content(out, "an index needs a folder of its own"));
        };
        fs::create_dir_all(parent).at(parent)?;
        let workspace = parent.join(format!(".{}.wikirel-build", name.to_string_lossy()));
        let draft = Self { _lock: lock(&workspace, &target)?, workspace, target };
        draft.check_target()?;
        // What is in the workspace was left by a build that was killed.
        for folder in [draft.dir(), draft.scratch()] {
            if folder.exists() {
                fs::remove_dir_all(&folder).at(&folder)?;
            }
            fs::create_dir(&folder).at(&folder)?;
        }
        let scripts = draft.dir().join(crate::SCRIPTS);
        fs::write(&scripts, Folder::TABLE).at(scripts)?;
        Ok(draft)
    }

    /// The folder for the index's files.
    pub fn dir(&self) -> PathBuf {
        self.workspace.join("index")
    }

    /// A folder for intermediate data, on the same disk.
    pub fn scratch(&self) -> PathBuf {
        self.workspace.join("scratch")
    }

    /// Opens the draft for reading.
    pub fn open(&self, info: Info) -> Result<Store> {
        Store::open_files(&self.dir(), info, String::new())
    }

    /// Seals the index and swaps it into place in one step.
    pub fn publish(self, info: Info) -> Result<Manifest> {
        let manifest = Manifest::write(&self.dir(), info)?;
        self.check_target()?;
        if self.target.exists() { self.swap() } else { fs::rename(self.dir(), &self.target) }.at(&self.target)?;
        Ok(manifest)
    }

    fn swap(&self) -> std::io::Result<()> {
        match renameat_with(CWD, self.dir(), CWD, &self.target, RenameFlags::EXCHANGE) {
            // Network file systems cannot swap, and get two renames.
            Err(rustix::io::Errno::INVAL) => {
                let old = self.scratch().join("old");
                fs::rename(&self.target, &old)?;
                fs::rename(self.dir(), &self.target).inspect_err(|_| drop(fs::rename(old, &self.target)))
            }
            swapped => Ok(swapped?),
        }
    }

    fn check_target(&self) -> Result<()> {
        let cause = match fs::symlink_metadata(&self.target) {
            Err(_) => return Ok(()),
            Ok(target) if !target.is_dir() => "this is a file, not a wikirel index".into(),
            Ok(_) => match manifest::foreign_file(&self.target)? {
                Some(name) => format!("this folder holds {name}, which is not part of a wikirel index"),
                None => return Ok(()),
            },
        };
        Err(Error::content(&self.target, format!("{cause}; nothing was changed"))
            .advising("choose another", Setting::Out))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // What cannot be removed now goes with the next build.
        let _ = fs::remove_dir_all(&self.workspace);
    }
}

fn lock(workspace: &Path, target: &Path) -> Result<File> {
    loop {
        fs::create_dir_all(workspace).at(workspace)?;
        let folder = match File::open(workspace) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
            opened => opened.at(workspace)?,
        };
        match folder.try_lock() {
            Err(TryLockError::WouldBlock) => {
                return Err(Error::content(target, "another build is writing this index: wait for it to end"));
            }
            locked => locked.map_err(std::io::Error::from).at(workspace)?,
        }
        // A build that just ended may have removed the folder between our opening and locking it.
        let held = folder.metadata().at(workspace)?.ino();
        if fs::metadata(workspace).is_ok_and(|current| current.ino() == held) {
            return Ok(folder);
        }
    }
}
