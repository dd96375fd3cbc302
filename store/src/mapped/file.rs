//! A mapped file, and the mark that a bad read leaves on its index.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, fs::File, io, io::Write};

use base::{At, Error, Result};
use memmap2::{Advice, Mmap};

/// A file of this size is mapped in huge pages.
const LARGE_FILE: usize = 32 << 20;

const _: () = assert!(cfg!(target_endian = "little"), "the index format is little-endian");

/// The first file of an index in which a read went out of range.
#[derive(Clone, Default)]
pub(crate) struct Damage(Arc<OnceLock<PathBuf>>);

impl Damage {
    #[inline]
    pub fn check(&self) -> Result<()> {
        match self.0.get() {
            None => Ok(()),
            Some(path) => Err(Error::damaged(path, "a read went out of range")),
        }
    }
}

/// Opens the files of one index, which share one mark of damage.
pub(crate) struct Opener<'a> {
    dir: &'a Path,
    pub damage: Damage,
}

impl<'a> Opener<'a> {
    pub fn new(dir: &'a Path) -> Self {
        Self { dir, damage: Damage::default() }
    }

    pub(super) fn map(&self, name: &str) -> Result<MappedFile> {
        let path = self.dir.join(name);
        let file = File::open(&path).map_err(|cause| Error::damaged(&path, cause))?;
        // SAFETY: index files are never changed in place; a build writes new ones and swaps the folder.
        let bytes = unsafe { Mmap::map(&file) }.at(&path)?;
        if bytes.len() >= LARGE_FILE {
            // Random reads then need far fewer page faults. It is only a hint, which a kernel may refuse.
            let _ = bytes.advise(Advice::HugePage);
        }
        Ok(MappedFile { bytes, path, damage: self.damage.clone() })
    }
}

pub(super) struct MappedFile {
    pub bytes: Mmap,
    pub path: PathBuf,
    damage: Damage,
}

impl MappedFile {
    #[cold]
    pub fn mark_damaged(&self) {
        self.damage.0.get_or_init(|| self.path.clone());
    }
}

/// Starts a new file. One that is there is unlinked first, since a draft may share it with the live index.
pub(super) fn create(path: &Path) -> io::Result<File> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
        _ => File::create_new(path),
    }
}

pub(crate) fn write(path: &Path, parts: &[&[u8]]) -> Result<()> {
    let mut file = create(path).at(path)?;
    for part in parts {
        file.write_all(part).at(path)?;
    }
    Ok(())
}
