//! Intermediate data that is too large for memory.

use std::{fs::File, io::Write, os::unix::fs::FileExt, path::Path, path::PathBuf};

use base::{At, Result};
use serde::{Deserialize, Serialize};

/// Chunks of intermediate data that a later pass reads again. The file has no name, so it leaves no litter.
pub struct Spill {
    file: File,
    dir: PathBuf,
    offsets: Vec<u64>,
}

impl Spill {
    pub fn new(dir: &Path) -> Result<Self> {
        Ok(Self { file: tempfile::tempfile_in(dir).at(dir)?, dir: dir.into(), offsets: vec![0] })
    }

    pub fn push(&mut self, chunk: &[u8]) -> Result<()> {
        let start = self.offsets[self.len()];
        self.offsets.push(start + chunk.len() as u64);
        self.file.write_all(chunk).at(&self.dir)
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn read(&self, chunk: usize) -> Result<Vec<u8>> {
        let start = self.offsets[chunk];
        let end = self.offsets[chunk + 1];
        let mut bytes = vec![0; (end - start) as usize];
        self.file.read_exact_at(&mut bytes, start).at(&self.dir)?;
        Ok(bytes)
    }
}

/// Appends a record to a chunk.
pub fn append(chunk: &mut Vec<u8>, record: &impl Serialize) {
    *chunk = postcard::to_extend(record, std::mem::take(chunk)).expect("a record encodes into memory");
}

/// The records of a chunk.
pub fn records<'a, T: Deserialize<'a>>(mut chunk: &'a [u8]) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        if chunk.is_empty() {
            return None;
        }
        let (record, rest) = postcard::take_from_bytes(chunk).expect("this process wrote the chunk");
        chunk = rest;
        Some(record)
    })
}
