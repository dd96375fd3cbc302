//! Where bytes come from.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::{fs::File, os::fd::AsFd, path::Path, path::PathBuf};

use base::{At, Result};

pub(crate) const BUFFER: usize = 1 << 18;
const MAX_UNPACKED_FILE: u64 = 1 << 30;
/// A server holds many uploads at once.
const MAX_UNPACKED_UPLOAD: u64 = 64 << 20;

/// Something to read: a file, standard input, or an upload.
pub struct Source {
    pub(crate) name: PathBuf,
    pub(crate) reader: Box<dyn Read + Send>,
    /// Whether more may take long to come, so that nothing must wait for it.
    pub(crate) is_pipe: bool,
    /// The most bytes that it may unpack to, if it is a workbook.
    pub(crate) max_unpacked: u64,
}

impl Source {
    /// The file at `path`; `-` is standard input.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let (name, file) = match path.to_str() {
            Some("-") => ("standard input".into(), io::stdin().as_fd().try_clone_to_owned().map(File::from)),
            _ => (path.to_owned(), File::open(path)),
        };
        let file = file.at(&name)?;
        let is_pipe = !file.metadata().at(&name)?.is_file();
        Ok(Self { name, reader: Box::new(file), is_pipe, max_unpacked: MAX_UNPACKED_FILE })
    }

    /// The content of a file called `name`. No file is opened.
    pub fn upload(name: &str, content: Vec<u8>) -> Self {
        Self {
            name: name.into(),
            reader: Box::new(Cursor::new(content)),
            is_pipe: false,
            max_unpacked: MAX_UNPACKED_UPLOAD,
        }
    }

    /// The first bytes, which stay to be read. Of a pipe, those that have come.
    pub(crate) fn peek(&mut self) -> Result<Vec<u8>> {
        let start = BufReader::with_capacity(BUFFER, &mut self.reader).fill_buf().at(&self.name)?.to_vec();
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        self.reader = Box::new(Cursor::new(start.clone()).chain(rest));
        Ok(start)
    }
}
