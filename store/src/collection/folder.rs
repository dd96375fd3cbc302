//! The folder of a collection: its version, its lock, and the sign that it has changed.

use std::{ffi::OsString, fs, io, io::Write, path::Path};

use base::{At, Error, Result};
use serde::{Deserialize, Serialize};

pub const DATABASE: &str = "data";
const VERSION_FILE: &str = "collection.json";
/// The version file is written under this name first, so that it is never seen in part.
const UNFINISHED_FILE: &str = "collection.json.new";
const KIND: &str = "wikirel-collection";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Version {
    kind: String,
    format: u32,
}

/// Fails unless `path` holds a collection that this release can read.
pub fn check(path: &Path) -> Result<()> {
    let file = path.join(VERSION_FILE);
    let bytes = fs::read(&file).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Error::NoCollection(path.into()),
        _ => Error::Io { path: file.clone(), cause },
    })?;
    let Version { kind, format } = serde_json::from_slice(&bytes).map_err(|cause| Error::content(&file, cause))?;
    if kind != KIND {
        return Err(Error::NoCollection(path.into()));
    }
    if format != FORMAT {
        let cause = format!("the collection has format version {format}, but this wikirel reads version {FORMAT}");
        return Err(Error::content(path, cause));
    }
    Ok(())
}

/// Waits until no other writer has the folder. The system releases the lock when the process ends, however it ends.
pub fn lock(path: &Path) -> Result<fs::File> {
    let folder = fs::File::open(path).at(path)?;
    folder.lock().at(path)?;
    Ok(folder)
}

/// Makes a collection of a locked folder, unless it is one or holds anything else.
pub fn claim(path: &Path, folder: &fs::File) -> Result<()> {
    let file = path.join(VERSION_FILE);
    if file.exists() {
        return check(path);
    }
    for entry in fs::read_dir(path).at(path)? {
        let name = entry.at(path)?.file_name();
        if name != UNFINISHED_FILE {
            let cause = format!("the folder holds {}, so it cannot become a collection", name.display());
            return Err(Error::content(path, cause));
        }
    }
    let version = serde_json::to_vec(&Version { kind: KIND.into(), format: FORMAT }).expect("it is plain data");
    let write = || {
        let unfinished = path.join(UNFINISHED_FILE);
        let mut out = fs::File::create(&unfinished)?;
        out.write_all(&version)?;
        out.sync_all()?;
        fs::rename(unfinished, &file)?;
        folder.sync_all()?;
        fs::File::open(path.join(".."))?.sync_all()
    };
    write().at(path)
}

/// The names, sizes and times of the database's logs and manifests. Every write changes them.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Stamp(Vec<(OsString, Option<(u64, std::time::SystemTime)>)>);

impl Stamp {
    pub fn of(path: &Path) -> Result<Self> {
        let database = path.join(DATABASE);
        if !database.try_exists().at(&database)? {
            return Ok(Self::default());
        }
        let mut files = vec![];
        for entry in fs::read_dir(&database).at(&database)? {
            let entry = entry.at(&database)?;
            let name = entry.file_name();
            let bytes = name.as_encoded_bytes();
            if bytes.ends_with(b".log") || bytes.starts_with(b"MANIFEST") || name == "CURRENT" {
                // A writer may have removed the file since it was listed.
                let state = entry.metadata().and_then(|file| Ok((file.len(), file.modified()?)));
                files.push((name, state.ok()));
            }
        }
        files.sort();
        Ok(Self(files))
    }

    /// Whether the first writer has not got as far as to write anything.
    pub fn is_unborn(&self) -> bool {
        self.0.iter().all(|(name, _)| name == "MANIFEST-000001")
    }
}
