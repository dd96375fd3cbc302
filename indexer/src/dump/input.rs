//! A file or standard input as chunks of decompressed bytes. Content, not name, tells the format.

use std::{fs::File, io, io::Read, path::Path};

use base::{At, Error, Result, Stage};
use rayon::Scope;

use super::bzip;

const CHUNK: usize = 1 << 20;

pub type Chunks<'a> = Box<dyn Iterator<Item = Result<Vec<u8>>> + 'a>;

pub fn open<'a>(workers: &'a Scope<'_>, path: &'a Path, stage: &'a Stage) -> Result<Chunks<'a>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path).at(path)?) };
    let mut source = Counted { source, stage };
    let mut magic = vec![];
    source.by_ref().take(6).read_to_end(&mut magic).map_err(|cause| named(path, cause))?;
    let input = io::Cursor::new(magic.clone()).chain(source);
    let chunks: Box<dyn Iterator<Item = io::Result<Vec<u8>>>> = match magic[..] {
        [b'B', b'Z', b'h', ..] => Box::new(bzip::blocks(workers, input)),
        [0x1f, 0x8b, ..] => Box::new(chunks(flate2::read::MultiGzDecoder::new(input))),
        [b'7', b'z', 0xbc, ..] | [0xfd, b'7', b'z', ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            return Err(Error::content(
                path,
                "only bzip2 and gzip are decompressed: unpack this file, or pipe it to `-`",
            ));
        }
        _ => Box::new(chunks(input)),
    };
    Ok(Box::new(chunks.map(|chunk| chunk.map_err(|cause| named(path, cause)))))
}

fn named(path: &Path, cause: io::Error) -> Error {
    match cause.downcast::<Error>() {
        Ok(error) => error,
        Err(cause) if cause.kind() == io::ErrorKind::UnexpectedEof => {
            Error::content(path, "the gzip data is truncated")
        }
        Err(cause) => Error::Io { path: path.into(), cause },
    }
}

fn chunks(mut input: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut chunk = Vec::with_capacity(CHUNK);
        let read = input.by_ref().take(CHUNK as u64).read_to_end(&mut chunk);
        read.map(|bytes| (bytes > 0).then_some(chunk)).transpose()
    })
}

struct Counted<'a> {
    source: Box<dyn Read>,
    stage: &'a Stage<'a>,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.source.read(buffer)?;
        self.stage.advance(bytes).map_err(io::Error::other)?;
        Ok(bytes)
    }
}
