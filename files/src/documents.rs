//! Documents: rows of a table, lines of a file, whole files, or the files of a folder.

use std::path::{Path, PathBuf};

use base::At;
use rayon::prelude::*;
use serde_json::Value;

use super::table::{Content, Row, Table};
use super::{ReadOptions, Records, Source, fields, lines::Lines, names};
use base::{Error, Result};
use text::{Document, MAX_DOCUMENT_CHARS};

/// The most documents in one of [`document_batches`], or files of a folder.
const BATCH: usize = 1024;

/// The documents of one file. Those that it gives no id have a null one.
pub type Documents = Records<Document>;

impl Documents {
    /// Opens a table, or a text file. That is one document, or with `each_line` one a line.
    pub fn open(source: Source, each_line: bool, options: &ReadOptions) -> Result<Self> {
        let mut content = Content::open(source, options)?;
        if let Content::Text(mut lines) = content {
            let is_table = fields::is_named_as_table(&lines)
                || !each_line && !options.columns.is_empty()
                || fields::starts_as_table(&mut lines, names::DOCUMENT[0])?;
            if !is_table {
                return if each_line {
                    Ok(Self::of_texts(Table::Plain(lines), Value::Null))
                } else {
                    Self::whole(lines)
                };
            }
            content = Content::Text(lines);
        }
        fields::records(content, names::DOCUMENT, options, document)
    }

    fn of_texts(table: Table, id: Value) -> Self {
        Self::new(table, move |mut row, documents| {
            documents.extend(row.cells.pop().map(|text| Document { id: id.clone(), text, ..Document::default() }));
            Ok(())
        })
    }

    fn whole(mut lines: Lines) -> Result<Self> {
        let mut text = String::new();
        while let Some(line) = lines.next()? {
            text.extend([&line.text, "\n"]);
            if text.len() > 4 * MAX_DOCUMENT_CHARS {
                let cause = format!("the document is longer than the limit of {MAX_DOCUMENT_CHARS} characters");
                return Err(Error::content(lines.path, format!("{cause}: split it, or use --lines")));
            }
        }
        let id = lines.path.display().to_string().into();
        Ok(Self::of_texts(Table::Sheet(lines.path, vec![Row { line: 1, cells: vec![text] }].into_iter()), id))
    }
}

/// The documents of files and folders. `lines` makes each line of a text file a document.
///
/// In a folder, hidden files are passed over, a file's id is its path there, and its label is its subfolder.
/// Any other document without an id gets its place, from 0.
pub fn read_documents(paths: &[impl AsRef<Path>], lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    let batches = document_batches(paths.iter().map(|path| path.as_ref().into()).collect(), lines, options.clone());
    Ok(batches.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// The documents of an upload, as [`read_documents`] finds them in a file.
pub fn read_upload(source: Source, lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    Ok(numbered(Documents::open(source, lines, options)?.collect::<Result<_>>()?, 0))
}

type Batches = Box<dyn Iterator<Item = Result<Vec<Document>>> + Send>;

/// What [`read_documents`] gives, some at a time and as they are needed.
pub fn document_batches(paths: Vec<PathBuf>, lines: bool, options: ReadOptions) -> Batches {
    let (several, mut count) = (paths.len() > 1, 0);
    let open = move |path: PathBuf| -> Result<Batches> {
        if !path.is_dir() {
            return Ok(Box::new(Documents::open(Source::open(path)?, lines, &options)?.batches(BATCH)));
        }
        let (files, options) = (files_in(&path)?, options.clone());
        Ok(Box::new((0..files.len()).step_by(BATCH).map(move |first| {
            let read = |file: &PathBuf| in_folder(&path, file, several, lines, &options);
            let found: Vec<Result<_>> = files[first..].par_iter().take(BATCH).map(read).collect();
            Ok(found.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
        })))
    };
    let batches = paths
        .into_iter()
        .map(open)
        .flat_map(|opened| opened.unwrap_or_else(|error| Box::new([Err(error)].into_iter())));
    Box::new(batches.map(move |batch| {
        let batch = numbered(batch?, count);
        count += batch.len();
        Ok(batch)
    }))
}

/// A document without an id gets its place, counted from `first`.
pub fn numbered(mut documents: Vec<Document>, first: usize) -> Vec<Document> {
    for (document, place) in documents.iter_mut().zip(first..).filter(|(document, _)| document.id.is_null()) {
        document.id = place.into();
    }
    documents
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_litter =
        |name: &str| name.starts_with(['.', '~']) || ["Thumbs.db", "desktop.ini", "__MACOSX"].contains(&name);
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy()));
    let entries = entries.collect::<Result<Vec<_>, _>>().map_err(std::io::Error::other).at(folder)?;
    let files: Vec<PathBuf> =
        entries.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect();
    if files.is_empty() { Err(Error::content(folder, "the folder holds no files")) } else { Ok(files) }
}

/// The documents of one file of a folder. Among `several` inputs, only its whole path is sure to be an id of its own.
fn in_folder(folder: &Path, file: &Path, several: bool, lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    let inside = file.strip_prefix(folder).unwrap_or(file);
    let subfolder = inside.parent().map(|parent| parent.display().to_string()).filter(|name| !name.is_empty());
    let placed = |mut document: Document| {
        if !several && document.id.as_str().is_some_and(|id| Path::new(id) == file) {
            document.id = inside.display().to_string().into();
        }
        Document { label: document.label.or(subfolder.clone().map(Value::from)), ..document }
    };
    Documents::open(Source::open(file)?, lines, options)?.map(|document| document.map(placed)).collect()
}

fn document([text, title, id, keywords, label]: [Option<Value>; 5]) -> Result<Document, String> {
    let label = fields::text("label", label.unwrap_or_default())?;
    Ok(Document {
        text: fields::main_text(text)?,
        title: fields::text("title", title.unwrap_or_default())?,
        id: id.filter(|id| id != "").unwrap_or_default(),
        keywords: keyword_list(keywords.unwrap_or_default())?,
        label: (!label.is_empty()).then(|| label.into()),
    })
}

/// A list of JSON, or one cell with marks between the keywords.
fn keyword_list(value: Value) -> Result<Vec<String>, String> {
    if let Value::Array(items) = value {
        return items.into_iter().map(|item| fields::text("keywords", item)).collect();
    }
    let list = fields::text("keywords", value)?;
    let separators = if list.contains([';', '；', '|']) { [';', '；', '|'] } else { [',', '，', '、'] };
    let keywords = list.split(separators).map(|keyword| keyword.trim_matches([' ', '[', ']', '"', '\'']));
    Ok(keywords.filter(|keyword| !keyword.is_empty()).map(String::from).collect())
}
