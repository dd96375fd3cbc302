//! The documents of many files and folders, each with an id of its own.

use std::hash::{BuildHasher, RandomState};
use std::{collections::HashSet, path::Path, path::PathBuf};

use base::{Error, Result};
use rayon::prelude::*;
use text::Document;

use crate::{documents::Documents, folder, options::ReadOptions, output_kind::OutputKind, source::Source};

/// The most documents in one of [`document_batches`], or files of a folder.
const BATCH: usize = 1024;
/// A stream forgets its ids after so many, which keeps its memory flat.
const REMEMBERED_IDS: usize = 400_000;

type Batches = Box<dyn Iterator<Item = Result<Vec<Document>>> + Send>;

/// The documents of files and folders. `lines` makes each line of a text file a document.
///
/// In a folder, hidden files are passed over, a file's id is its path there, and its label is its subfolder.
/// Other ids are as [`numbered`] gives them.
pub fn read_documents(paths: &[impl AsRef<Path>], lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    let mut documents = vec![];
    for batch in unnumbered(paths.iter().map(|path| path.as_ref().into()).collect(), lines, options.clone()) {
        documents.extend(batch?);
    }
    Ok(numbered(documents, 0))
}

/// The documents of an upload, as [`read_documents`] finds them in a file.
pub fn read_upload(source: Source, lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    Ok(numbered(Documents::open(source, lines, options)?.collect::<Result<_>>()?, 0))
}

/// What [`read_documents`] gives, some at a time and as they are needed.
pub fn document_batches(
    paths: Vec<PathBuf>,
    lines: bool,
    options: ReadOptions,
) -> impl Iterator<Item = Result<Vec<Document>>> + Send {
    let mut ids = Ids::default();
    unnumbered(paths, lines, options).map(move |batch| Ok(ids.assign(batch?)))
}

/// Gives a document without an id its place, counted from `first`. An id that is taken gets `#` and the place after it.
pub fn numbered(documents: Vec<Document>, first: usize) -> Vec<Document> {
    Ids { next_place: first, ..Ids::default() }.assign(documents)
}

#[derive(Default)]
struct Ids {
    next_place: usize,
    taken: HashSet<u64>,
    hasher: RandomState,
}

impl Ids {
    fn assign(&mut self, mut documents: Vec<Document>) -> Vec<Document> {
        if self.taken.len() > REMEMBERED_IDS {
            self.taken.clear();
        }
        // The ids that users wrote are claimed first, so that a place never displaces one.
        let (written, blank): (Vec<usize>, Vec<usize>) =
            (0..documents.len()).partition(|&at| !documents[at].id.is_null());
        for at in written.into_iter().chain(blank) {
            let place = self.next_place + at;
            let id = &mut documents[at].id;
            if id.is_null() {
                *id = place.into();
            }
            while !self.taken.insert(self.hasher.hash_one(Document::id_text(id))) {
                *id = format!("{}#{place}", Document::id_text(id)).into();
            }
        }
        self.next_place += documents.len();
        documents
    }
}

fn unnumbered(mut paths: Vec<PathBuf>, lines: bool, options: ReadOptions) -> Batches {
    // A pattern such as docs/* also finds the report that was saved there.
    if paths.len() > 1 {
        paths.retain(|path| !OutputKind::Report.describes(path));
    }
    let is_alone = paths.len() == 1;
    Box::new(paths.into_iter().enumerate().flat_map(move |(place, path)| {
        let options = for_file(place, &options);
        let opened = if path.is_dir() {
            folder_batches(path, is_alone, lines, options)
        } else {
            file_batches(&path, lines, &options)
        };
        opened.unwrap_or_else(|error| Box::new(std::iter::once(Err(error))))
    }))
}

/// Only the first file is announced.
fn for_file(place: usize, options: &ReadOptions) -> ReadOptions {
    ReadOptions { on_open: options.on_open.filter(|_| place == 0), ..options.clone() }
}

fn file_batches(path: &Path, lines: bool, options: &ReadOptions) -> Result<Batches> {
    Ok(Box::new(Documents::open(Source::open(path)?, lines, options)?.batches(BATCH)))
}

/// Unless the folder `is_alone`, only a file's whole path is sure to be an id of its own.
fn folder_batches(folder: PathBuf, is_alone: bool, lines: bool, options: ReadOptions) -> Result<Batches> {
    let files = folder::files_in(&folder)?;
    if files.is_empty() {
        return Err(Error::content(folder, "the folder holds no files"));
    }
    let count = files.len();
    let read = move |place: usize| -> Result<Vec<Document>> {
        let file = &files[place];
        let inside = file.strip_prefix(&folder).unwrap_or(file);
        let subfolder = inside.parent().map(|parent| parent.display().to_string()).filter(|name| !name.is_empty());
        let mut documents: Vec<Document> =
            Documents::open(Source::open(file)?, lines, &for_file(place, &options))?.collect::<Result<_>>()?;
        for document in &mut documents {
            if is_alone && document.id == file.display().to_string() {
                document.id = inside.display().to_string().into();
            }
            if document.label.is_none() {
                document.label = subfolder.clone().map(Into::into);
            }
        }
        Ok(documents)
    };
    Ok(Box::new((0..count).step_by(BATCH).map(move |first| {
        // All results are gathered, so that the error is always that of the first bad file.
        let results: Vec<Result<_>> = (first..count.min(first + BATCH)).into_par_iter().map(&read).collect();
        Ok(results.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    })))
}
