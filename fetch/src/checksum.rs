//! The kinds of checksum that sites publish, and the test of a file against one.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sha1::Sha1;
use sha2::{Digest, Sha256};

const BUFFER_BYTES: usize = 1 << 18;
const SHA1_DIGITS: usize = 40;
const SHA256_DIGITS: usize = 64;

/// A published checksum. Digests are in hexadecimal.
pub enum Checksum {
    /// SHA-1 or SHA-256 of the content.
    Content(String),
    /// Git's id of a file: SHA-1 of a header with the size, and then the content.
    GitBlob(String),
    /// The site publishes none, so any content passes.
    Unpublished,
}

impl Checksum {
    /// The hub's ETag is Git's id for a small file, and SHA-256 for a large one. A mirror may make up its own.
    pub fn of_etag(etag: &str) -> Self {
        let is_hexadecimal = etag.bytes().all(|byte| byte.is_ascii_hexdigit());
        match etag.len() {
            SHA1_DIGITS if is_hexadecimal => Self::GitBlob(etag.into()),
            SHA256_DIGITS if is_hexadecimal => Self::Content(etag.into()),
            _ => Self::Unpublished,
        }
    }

    pub fn matches(&self, path: &Path) -> io::Result<bool> {
        let file = File::open(path)?;
        let (expected, found) = match self {
            Self::Content(expected) if expected.len() == SHA1_DIGITS => (expected, digest(Sha1::new(), file)?),
            Self::Content(expected) => (expected, digest(Sha256::new(), file)?),
            Self::GitBlob(expected) => {
                let header = format!("blob {}\0", file.metadata()?.len());
                (expected, digest(Sha1::new_with_prefix(header), file)?)
            }
            Self::Unpublished => return Ok(true),
        };
        Ok(found.eq_ignore_ascii_case(expected))
    }
}

fn digest(mut hash: impl Digest, mut file: File) -> io::Result<String> {
    let mut buffer = vec![0; BUFFER_BYTES];
    loop {
        let bytes = file.read(&mut buffer)?;
        if bytes == 0 {
            return Ok(hex::encode(hash.finalize()));
        }
        hash.update(&buffer[..bytes]);
    }
}
