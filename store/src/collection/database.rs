//! Reading and writing a collection from any number of processes.
//!
//! A writer opens the database for one batch, under a lock. A reader takes no lock: it opens the database
//! read-only, and so keeps one state of it for as long as it lives.

use std::{fmt::Display, fs, io, path::Path, path::PathBuf, thread, time::Duration};

use base::{At, Error, Result};
use rocksdb::{DB, DBCompactionStyle, Options};
use rocksdb::{WaitForCompactOptions, WriteBatch, WriteOptions};
use xxhash_rust::xxh3::xxh3_64;

use super::folder::{self, DATABASE, Stamp};
use super::{Head, Stored};
use crate::rocks;

/// A reader whose opening was overlapped by a write tries again after this.
const RETRY_PAUSE: Duration = Duration::from_millis(2);
/// Each write leaves a file. They are merged when there are so many.
const UNMERGED_FILES: i32 = 8;

fn options() -> Options {
    let mut options = rocks::options();
    // This style merges files of like size, so a small write does not rewrite a large file.
    options.set_compaction_style(DBCompactionStyle::Universal);
    options.set_level_zero_file_num_compaction_trigger(UNMERGED_FILES);
    options.set_disable_auto_compactions(!rocks::has_threads());
    options.set_keep_log_file_num(1);
    options
}

fn key<T: Stored>(name: &T::Name) -> Vec<u8> {
    [vec![T::KIND], T::key(name)].concat()
}

fn failure(path: &Path, cause: impl Display) -> Error {
    Error::Io { path: path.into(), cause: io::Error::other(cause.to_string()) }
}

/// One state of a collection.
pub struct Reader {
    path: PathBuf,
    /// There is none before the first write.
    database: Option<DB>,
    stamp: Stamp,
}

impl Reader {
    /// Opens the collection in the folder `path`, with every write that has been acknowledged.
    pub fn open(path: &Path) -> Result<Self> {
        folder::check(path)?;
        loop {
            let stamp = Stamp::of(path)?;
            let refuse_write_ahead_log = false;
            let open = || DB::open_for_read_only(&options(), path.join(DATABASE), refuse_write_ahead_log);
            let database = (!stamp.is_unborn()).then(open).transpose();
            // A writer moves data from a log to a table, and an opening beside it could miss both.
            if Stamp::of(path)? == stamp {
                let database = database.map_err(|cause| failure(path, cause))?;
                return Ok(Self { path: path.into(), database, stamp });
            }
            thread::sleep(RETRY_PAUSE);
        }
    }

    /// Whether nothing has been written since it was opened.
    pub fn is_current(&self) -> Result<bool> {
        Ok(Stamp::of(&self.path)? == self.stamp)
    }

    /// What holds for the whole collection.
    pub fn head(&self) -> Result<Head> {
        Ok(self.get(&())?.unwrap_or_default())
    }

    /// What is stored under a name.
    pub fn get<T: Stored>(&self, name: &T::Name) -> Result<Option<T>> {
        let Some(database) = &self.database else { return Ok(None) };
        let value = database.get_pinned(key::<T>(name)).map_err(|cause| self.failure(cause))?;
        value.map(|value| postcard::from_bytes(&value).map_err(|cause| self.failure(cause))).transpose()
    }

    /// The same, for a name that something else refers to.
    pub fn require<T: Stored>(&self, name: &T::Name) -> Result<T> {
        self.get(name)?.ok_or_else(|| self.failure("a part of the collection is missing"))
    }

    /// Everything of one kind, each with its name.
    pub fn all<T: Stored<Name = str>>(&self) -> Result<Vec<(String, T)>> {
        let mut found = vec![];
        for row in self.database.iter().flat_map(|database| database.prefix_iterator([T::KIND])) {
            let (key, value) = row.map_err(|cause| self.failure(cause))?;
            let Some(name) = key.strip_prefix(&[T::KIND]) else { break };
            let value = postcard::from_bytes(&value).map_err(|cause| self.failure(cause))?;
            found.push((String::from_utf8_lossy(name).into(), value));
        }
        Ok(found)
    }

    /// The error for a collection that cannot be read or written.
    pub fn failure(&self, cause: impl Display) -> Error {
        failure(&self.path, cause)
    }
}

/// One batch of changes. Nothing of it is stored until [`Self::commit`].
pub struct Writer {
    /// The collection as it was before the batch.
    pub before: Reader,
    batch: WriteBatch,
    /// It is the last field, so the database is closed before the next writer starts.
    _lock: fs::File,
}

impl Writer {
    /// Waits for any other writer, and starts a batch in the collection in the folder `path`.
    pub fn open(path: &Path) -> Result<Self> {
        folder::check(path)?;
        Self::create(path)
    }

    /// The same, in a new collection if the folder is missing or empty.
    pub fn create(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).at(path)?;
        let lock = folder::lock(path)?;
        folder::claim(path, &lock)?;
        let stamp = Stamp::of(path)?;
        let mut options = options();
        options.create_if_missing(stamp.is_unborn());
        let database = DB::open(&options, path.join(DATABASE)).map_err(|cause| failure(path, cause))?;
        let before = Reader { path: path.into(), database: Some(database), stamp };
        Ok(Self { before, batch: WriteBatch::default(), _lock: lock })
    }

    /// Stores a value under a name, and gives its hash.
    pub fn put<T: Stored>(&mut self, name: &T::Name, value: &T) -> u64 {
        let bytes = postcard::to_extend(value, vec![]).expect("a value encodes into memory");
        self.batch.put(key::<T>(name), &bytes);
        xxh3_64(&bytes)
    }

    /// Removes what is stored under a name.
    pub fn delete<T: Stored>(&mut self, name: &T::Name) {
        self.batch.delete(key::<T>(name));
    }

    /// Stores all of the batch or none of it, and returns once it is on the disk.
    pub fn commit(self) -> Result<()> {
        let database = self.before.database.as_ref().expect("a writer has a database");
        let mut durable = WriteOptions::default();
        durable.set_sync(true);
        database.write_opt(self.batch, &durable).map_err(|cause| self.before.failure(cause))?;
        // The batch is safe in the log. The rest only spares readers time, and the next writer does it if it fails now.
        if rocks::has_threads() {
            let _ = database.flush().and_then(|()| database.wait_for_compact(&WaitForCompactOptions::default()));
        }
        Ok(())
    }
}
