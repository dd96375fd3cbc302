//! Errors as data: each says in fields what is wrong, and names no option of any interface.

use std::{fmt::Display, io, path::Path, path::PathBuf};

use crate::fault::Fault;
use crate::remedy::{Remedy, Setting};

/// The result of anything in wikirel that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Everything that can go wrong. It displays the place and the cause; [`Error::worded`] adds what to do.
#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields are")]
pub enum Error {
    /// The operating system refused to read or write a file.
    #[error("{}: {cause}", path.display())]
    Io {
        path: PathBuf,
        #[source]
        cause: io::Error,
    },
    /// A file's content is not what it must be.
    #[error("{}: {}{cause}", path.display(), line.map(|line| format!("line {line}: ")).unwrap_or_default())]
    Content { path: PathBuf, line: Option<usize>, cause: String, fault: Option<Fault>, remedy: Option<Remedy> },
    /// A download failed.
    #[error("{url}: {cause}")]
    Download { url: String, cause: String, remedy: Option<Remedy> },
    /// The folder holds no index.
    #[error("no index at {}", .0.display())]
    NoIndex(PathBuf),
    /// There is no default place for an index or for downloads.
    #[error("this user has no home folder")]
    NoHome,
    /// A file of the index is missing or has changed since the build.
    #[error("the index is damaged: {}: {cause}; build it again", path.display())]
    Damaged { path: PathBuf, cause: String },
    /// The index is structure-only.
    #[error("{purpose} needs word statistics and vectors, which this index lacks")]
    NeedsWords { purpose: String },
    /// A model was trained with an index that has a sentence encoder, and this one has none.
    #[error("the model was trained with an encoder, which this index lacks: extend the index with it")]
    NeedsEncoder,
    /// A sentence encoder cannot be run.
    #[error("cannot use the encoder {model}: {cause}")]
    UnsupportedEncoder { model: String, cause: String },
    /// No page has this title.
    #[error("the index has no page {0:?}")]
    NoPage(String),
    /// No category has this name.
    #[error("the index has no category {0:?}")]
    NoCategory(String),
    /// The index has no vector for any word of a label.
    #[error("the index knows nothing of the label {0:?}: describe it in other words")]
    UnknownLabel(String),
    /// The folder holds no collection.
    #[error("no collection at {}", .0.display())]
    NoCollection(PathBuf),
    /// No entry has this id.
    #[error("the collection has no entry {0:?}")]
    NoEntry(String),
    /// A method or another choice does not exist.
    #[error("{given:?} is unknown: choose one of {}", known.join(", "))]
    UnknownChoice { given: String, known: Vec<String> },
    /// A number is outside its range.
    #[error("{what} must be from {least} to {most}")]
    OutOfRange { what: &'static str, least: usize, most: usize },
    /// A request gives both or neither of two things that exclude each other.
    #[error("give either {first}, or {second}")]
    EitherOr { first: &'static str, second: &'static str },
    /// A part of a request is not in the form that it must have.
    #[error("cannot read {what}: {cause}")]
    Malformed { what: &'static str, cause: String },
    /// A model was trained with an index of another language. Both are codes such as `zh`.
    #[error("the model is for {model}, but the index is for {index}")]
    WrongLanguage { model: &'static str, index: &'static str },
    /// A model was trained for another method.
    #[error("the model is for the method {model}, not for {asked}")]
    WrongMethod { model: String, asked: String },
    /// A document lacks what evaluation or training needs.
    #[error("the document {id} lacks the field {field}")]
    MissingField { id: String, field: &'static str },
    /// There is too little to learn from or to evaluate on.
    #[error("there must be at least {needed} {what}")]
    TooFewExamples { needed: usize, what: &'static str },
    /// More clusters were asked for than there are distinct documents with text.
    #[error("cannot make {clusters} clusters of {documents} distinct document(s) with text")]
    TooFewDocuments { clusters: usize, documents: usize },
    /// A learner gave up.
    #[error("the training failed: {cause}")]
    Training { cause: String },
    /// The input is past a stated limit.
    #[error("{what} is above the limit of {limit} {unit}: split it")]
    TooLarge { what: String, limit: usize, unit: &'static str },
    /// The caller asked for the work to stop.
    #[error("stopped")]
    Stopped,
}

/// Whose fault an error is, for an interface that must choose a status or an exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The caller's request or file is wrong.
    Input,
    /// What the caller named does not exist.
    NotFound,
    /// The caller's input is past a limit.
    TooLarge,
    /// A disk, the network or the index failed.
    System,
    /// The caller stopped the work.
    Stopped,
}

impl Error {
    /// A fault in the content of the file at `path`.
    pub fn content(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::Content { path: path.as_ref().into(), line: None, cause: cause.to_string(), fault: None, remedy: None }
    }

    /// A fault in one line of the file at `path`, counted from 1.
    pub fn at_line(path: impl AsRef<Path>, line: usize, cause: impl Display) -> Self {
        Self::Content {
            path: path.as_ref().into(),
            line: Some(line),
            cause: cause.to_string(),
            fault: None,
            remedy: None,
        }
    }

    /// A fault in the index file at `path`.
    pub fn damaged(path: impl AsRef<Path>, cause: impl Display) -> Self {
        Self::Damaged { path: path.as_ref().into(), cause: cause.to_string() }
    }

    /// Names the file that something malformed was read from. Other errors stay as they are.
    pub fn in_file(self, path: impl AsRef<Path>) -> Self {
        match self {
            Self::Malformed { cause, .. } => Self::content(path, cause),
            other => other,
        }
    }

    /// Adds advice to a fault of a file or a download. Other errors have theirs by their variant.
    pub fn advising(mut self, action: &'static str, setting: Setting) -> Self {
        if let Self::Content { remedy, .. } | Self::Download { remedy, .. } = &mut self {
            *remedy = Some(Remedy::new(action, setting));
        }
        self
    }

    /// Says what kind of fault a file's content has. Other errors stay as they are.
    pub fn because(mut self, kind: Fault) -> Self {
        if let Self::Content { fault, .. } = &mut self {
            *fault = Some(kind);
        }
        self
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Io { .. } | Self::Download { .. } | Self::Damaged { .. } | Self::NoIndex(_) | Self::NoHome => {
                ErrorKind::System
            }
            Self::NoPage(_) | Self::NoCategory(_) | Self::NoCollection(_) | Self::NoEntry(_) => ErrorKind::NotFound,
            Self::TooLarge { .. } => ErrorKind::TooLarge,
            Self::Stopped => ErrorKind::Stopped,
            _ => ErrorKind::Input,
        }
    }

    /// What the caller can change to get past it.
    pub fn remedy(&self) -> Option<Remedy> {
        let (action, setting) = match self {
            Self::Content { remedy, .. } | Self::Download { remedy, .. } => return *remedy,
            Self::NoIndex(_) => ("build one from a dump, or name another with", Setting::Index),
            Self::NoHome => ("name a folder with", Setting::Out),
            Self::NeedsWords { .. } => ("build the index again without", Setting::StructureOnly),
            Self::TooFewDocuments { documents: 1, .. } => {
                ("a text file is one document, unless you give", Setting::Lines)
            }
            Self::TooFewDocuments { documents: 2.., .. } => ("add documents, or lower", Setting::K),
            _ => return None,
        };
        Some(Remedy::new(action, setting))
    }

    /// The message with its remedy, for an interface that calls a setting what `spell` says.
    pub fn worded(&self, spell: impl Fn(Setting) -> String) -> String {
        match self.remedy() {
            Some(Remedy { action, setting }) => format!("{self}: {action} {}", spell(setting)),
            None => self.to_string(),
        }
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
