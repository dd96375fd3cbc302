//! The one rule for outputs: writing a result never destroys anything else.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use base::{At, Error, Result};
use tempfile::NamedTempFile;

use crate::folder;
use crate::output_kind::{OutputKind, start_of};

const BUFFER: usize = 1 << 16;
/// What a new file gets, before the umask.
const NEW_FILE_MODE: u32 = 0o666;
/// As many links as Linux follows.
const MAX_LINKS: usize = 40;
/// An index's manifest names its kind within so many bytes.
const MANIFEST_BYTES: u64 = 256;

/// A place where a result may be written. Check it before the work starts, and write to it afterwards.
///
/// A file is refused if it is an input, if it lies inside an index, or if it exists and is neither empty nor of the kind
/// being written. `-` is standard output, and a device or a pipe is written to as it is.
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    /// The regular file that `path` leads to. A stream has none.
    file: Option<PathBuf>,
}

impl Destination {
    /// Checks `path` for a job that reads the files and folders in `inputs`, and perhaps standard input.
    pub fn check(path: impl AsRef<Path>, kind: OutputKind, inputs: &[&Path]) -> Result<Self> {
        let path = path.as_ref();
        let existing = path.metadata().ok();
        let refuse = |cause: &str| {
            Err(Error::content(path, format!("{cause}: nothing was changed; choose another file to write to")))
        };
        if path == Path::new("-") || existing.as_ref().is_some_and(|found| !found.is_file() && !found.is_dir()) {
            return Ok(Self { path: path.into(), file: None });
        } else if path.is_dir() {
            return refuse("this is a folder");
        }
        let file = resolve(path).at(path)?;
        if let Some(index) = file.ancestors().find(|folder| is_index(folder)) {
            return refuse(&format!("this is inside the index {}", index.display()));
        }
        if let Some(existing) = existing {
            let is_same_kind = kind.describes(&file);
            // A report among the documents is passed over when they are read.
            let is_passed_over = kind == OutputKind::Report && is_same_kind && inputs != [path];
            if !is_passed_over && is_input(&existing, inputs)? {
                return refuse("this file is an input");
            } else if existing.len() > 0 && !is_same_kind {
                return refuse(&format!("this file exists and is not {kind}"));
            }
        }
        // A folder that cannot be written to should fail now, and not after the work.
        draft_of(&file).at(path)?;
        Ok(Self { path: path.into(), file: Some(file) })
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether both lead to one place, so that the second result would replace the first or be mixed with it.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.path == other.path || (self.file.is_some() && self.file == other.file)
    }

    /// Writes the file whole or not at all, so that a failure leaves an older one as it was.
    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let path = &self.path;
        let fill = |out: &mut dyn Write| {
            let mut out = BufWriter::with_capacity(BUFFER, out);
            content(&mut out)?;
            out.flush().at(path)
        };
        match &self.file {
            None if path == Path::new("-") => fill(&mut io::stdout()),
            None => fill(&mut File::create(path).at(path)?),
            Some(file) => {
                let mut draft = draft_of(file).at(path)?;
                fill(&mut draft)?;
                draft.persist(file).map(drop).map_err(|failure| failure.error).at(path)
            }
        }
    }
}

/// A temporary file beside `file`, with the permissions that `file` has or would get.
fn draft_of(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().unwrap_or(file);
    let draft = tempfile::Builder::new().permissions(Permissions::from_mode(NEW_FILE_MODE)).tempfile_in(folder)?;
    if let Ok(existing) = file.metadata() {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

/// The path without links, also where the file that it leads to does not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = path.parent().unwrap_or(&path).canonicalize()?;
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(path.file_name().unwrap_or_default())),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn is_index(folder: &Path) -> bool {
    start_of(&folder.join("manifest.json"), MANIFEST_BYTES).contains("\"wikirel index\"")
}

/// Files are compared by their inodes, which sees through links of both kinds and through redirection.
fn is_input(file: &Metadata, inputs: &[&Path]) -> Result<bool> {
    let is_same =
        |other: io::Result<Metadata>| other.is_ok_and(|other| other.dev() == file.dev() && other.ino() == file.ino());
    for input in inputs {
        let files = if input.is_dir() { folder::files_in(input)? } else { vec![input.to_path_buf()] };
        if files.iter().any(|input| is_same(input.metadata())) {
            return Ok(true);
        }
    }
    let standard_input = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    Ok(is_same(standard_input.and_then(|input| input.metadata())))
}
