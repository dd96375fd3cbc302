//! Users' files, as they really save them. Every command reads through here.
//!
//! `lines` decodes bytes, `table` splits delimited text and workbooks into rows, `columns` tells
//! which column is which, and `pairs`, `list` and `documents` give the records.

mod columns;
mod documents;
mod lines;
mod list;
mod pairs;
mod table;

use std::io::{self, BufWriter, Read, Write};
use std::{fs::File, os::unix::fs::PermissionsExt, path::Path, path::PathBuf};

use base::At;

use crate::{Error, Result};
pub(crate) use documents::numbered;
pub use documents::{read_documents, read_upload};
pub use lines::MAX_LINE_BYTES;
pub use list::{read_lines, read_list};
pub use pairs::{Pair, Pairs};

/// How to read a file, where that cannot be told from its content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// An encoding's name, such as `gb18030`, `big5` or `utf-16le`.
    pub encoding: Option<String>,
    /// The columns to use, by name or by number from 1.
    pub columns: Vec<String>,
}

/// Something to read: a file, standard input, or an upload.
pub struct Source {
    name: PathBuf,
    reader: Box<dyn Read + Send>,
    /// Whether more may take long to come, so that nothing must wait for it.
    is_pipe: bool,
}

impl Source {
    /// The file at `path`; `-` is standard input.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let (name, file) = match path.to_str() {
            Some("-") => {
                ("standard input".into(), std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from))
            }
            _ => (path.to_owned(), File::open(path)),
        };
        let file = file.at(&name)?;
        Ok(Self { is_pipe: !file.metadata().at(&name)?.is_file(), reader: Box::new(file), name })
    }

    /// Whether its name says that it has columns or fields.
    fn is_table(&self) -> bool {
        let extension = self.name.extension().unwrap_or_default().to_ascii_lowercase();
        ["csv", "tsv", "tab", "xlsx", "xls", "jsonl", "ndjson", "json"].iter().any(|known| extension == *known)
    }

    /// Whether it starts as JSON Lines does.
    fn is_json(&mut self) -> Result<bool> {
        let start = self.peek()?;
        Ok(start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).trim_ascii_start().starts_with(b"{\""))
    }

    /// The content of a file called `name`. No file is opened.
    pub fn upload(name: &str, content: Vec<u8>) -> Self {
        Self { name: name.into(), reader: Box::new(io::Cursor::new(content)), is_pipe: false }
    }
}

/// Writes a file whole or not at all, so that a failure leaves an older one as it was. `-` is standard output.
pub fn write(path: &Path, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let fill = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        content(&mut out).and_then(|()| out.flush().at(path))
    };
    if path == Path::new("-") {
        return fill(&mut io::stdout());
    } else if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fill(&mut File::create(path).at(path)?);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path)).at(path)?;
    let usual_mode = std::fs::Permissions::from_mode(0o666);
    let mut file =
        tempfile::Builder::new().permissions(usual_mode).tempfile_in(target.parent().unwrap_or(path)).at(path)?;
    fill(&mut file)?;
    file.persist(target).map(drop).map_err(|failure| failure.error).at(path)
}

fn at_line(path: &Path, line: usize, cause: impl std::fmt::Display) -> Error {
    Error::content(path, format!("line {line}: {cause}"))
}
