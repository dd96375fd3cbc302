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
        self.offsets.push(self.offsets[self.len()] + chunk.len() as u64);
        self.file.write_all(chunk).at(&self.dir)
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn read(&self, chunk: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; (self.offsets[chunk + 1] - self.offsets[chunk]) as usize];
        self.file.read_exact_at(&mut bytes, self.offsets[chunk]).at(&self.dir)?;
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
        (!chunk.is_empty()).then(|| {
            let record;
            (record, chunk) = postcard::take_from_bytes(chunk).expect("this process wrote the chunk");
            record
        })
    })
}
