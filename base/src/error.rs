use std::{fmt::Display, io, path::Path, path::PathBuf};

use crate::{Remedy, Setting};

/// The result of anything in wikirel that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Everything that can go wrong. A message names the file, the place, the cause and what to do.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The operating system refused to read or write a file.
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    /// A file's content is not what it must be.
    #[error("{}: {}{cause}", path.display(), line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    Content { path: PathBuf, line: Option<usize>, cause: String, remedy: Option<Remedy> },
    /// The folder holds no index.
    #[error("no index at {}: build one with `wikirel index DUMP`, or name another with --index", .0.display())]
    NoIndex(PathBuf),
    /// A file of the index is missing or has changed since the build.
    #[error("the index is damaged: {}: {cause}; build it again with `wikirel index`", path.display())]
    Damaged { path: PathBuf, cause: String },
    /// No page has this title.
    #[error("the index has no page {0:?}")]
    NoPage(String),
    /// The request cannot be answered as it stands.
    #[error("{0}")]
    Invalid(String),
    /// The input is past a stated limit.
    #[error("{0}")]
    TooLarge(String),
    /// A download failed.
    #[error("{url}: {cause}")]
    Download { url: String, cause: String, remedy: Option<Remedy> },
    /// The caller asked for the work to stop.
    #[error("stopped")]
    Stopped,
}

impl Error {
    /// A fault in the content of the file at `path`.
    pub fn content(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::Content { path: path.as_ref().into(), line: None, cause: cause.to_string(), remedy: None }
    }

    /// A fault in one line of the file at `path`, counted from 1.
    pub fn at_line(path: impl AsRef<Path>, line: usize, cause: impl Display) -> Self {
        Self::Content { path: path.as_ref().into(), line: Some(line), cause: cause.to_string(), remedy: None }
    }

    /// Adds advice to a fault of a file or a download. Other errors have theirs by their kind.
    pub fn advising(mut self, action: &'static str, setting: Setting) -> Self {
        if let Self::Content { remedy, .. } | Self::Download { remedy, .. } = &mut self {
            *remedy = Some(Remedy::new(action, setting));
        }
        self
    }

    /// What the caller can change to get past it.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::Content { remedy, .. } | Self::Download { remedy, .. } => *remedy,
            _ => None,
        }
    }

    /// The message with its remedy, for an interface that calls a setting what `spell` says.
    pub fn worded(&self, spell: impl Fn(Setting) -> String) -> String {
        match self.remedy() {
            Some(Remedy { action, setting }) => format!("{self}: {action} {}", spell(setting)),
            None => self.to_string(),
        }
    }

    /// The message for a caller who has fields or keyword arguments where the command line has options.
    pub fn naming_fields(&self) -> String {
        let options =
            ["columns", "encoding", "index", "k", "lines", "out", "root-category", "structure-only", "word-vectors"];
        let message = self.worded(|setting| format!("`{}`", setting.name()));
        options.iter().fold(message, |message, option| {
            message.replace(&format!(" --{option}"), &format!(" `{}`", option.replace('-', "_")))
        })
    }

    /// A fault in the index file at `path`.
    pub fn damaged(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::Damaged { path: path.as_ref().into(), cause: cause.to_string() }
    }
}

/// Gives an I/O error the name of its file.
pub trait At<T> {
    /// Names the file that the operation was about.
    fn at(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|cause| Error::Io { path: path.as_ref().into(), cause })
    }
}
