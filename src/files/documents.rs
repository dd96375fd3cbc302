//! Documents: rows of a table, lines of a file, whole files, or the files of a folder.

use std::path::{Path, PathBuf};

use base::At;
use rayon::prelude::*;
use serde_json::Value;

use super::table::{DELIMITERS, Sample, Table, cell};
use super::{ReadOptions, Source, at_line, columns, lines::Lines, list::read_lines};
use crate::{Document, Error, MAX_DOCUMENT_CHARS, Result};

/// The names of the fields, in the order of [`document`], the usual one first.
const FIELDS: [&[&str]; 5] = [
    &["text", "content", "body", "abstract", "document", "正文", "内容", "內容", "文本", "摘要"],
    &["title", "headline", "标题", "標題"],
    &["id", "编号", "編號", "序号", "序號"],
    &["keywords", "keyword", "tags", "关键词", "關鍵詞", "关键字"],
    &["label", "category", "class", "类别", "類別", "分类", "分類", "标签"],
];

/// The documents of files and folders. `lines` makes each line of a text file a document.
///
/// In a folder, hidden files are passed over, a file's id is its path there, and its label is its subfolder.
pub fn read_documents(paths: &[impl AsRef<Path>], lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    let (mut documents, several) = (vec![], paths.len() > 1);
    for path in paths.iter().map(AsRef::as_ref) {
        if !path.is_dir() {
            documents.extend(documents_of(Source::open(path)?, lines, options)?);
            continue;
        }
        let read = |file: &PathBuf| {
            let inside = file.strip_prefix(path).unwrap_or(file);
            let label = inside
                .parent()
                .map(|folder| folder.display().to_string())
                .filter(|folder| !folder.is_empty())
                .map(Value::from);
            let id = |document: &Document| match &document.id {
                Value::String(id) if Path::new(id) == file => {
                    if several { file } else { inside }.display().to_string().into()
                }
                id => id.clone(),
            };
            let found = documents_of(Source::open(file)?, lines, options)?.into_iter();
            Ok(found
                .map(|document| Document {
                    id: id(&document),
                    label: document.label.clone().or(label.clone()),
                    ..document
                })
                .collect::<Vec<_>>())
        };
        let found: Vec<Result<_>> = files_in(path)?.par_iter().map(read).collect();
        found.into_iter().try_for_each(|found| found.map(|found| documents.extend(found)))?;
    }
    Ok(numbered(documents))
}

/// The documents of an upload, as [`read_documents`] finds them in a file.
pub fn read_upload(source: Source, lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    documents_of(source, lines, options).map(numbered)
}

/// A document without an id gets its place, from 0.
pub(crate) fn numbered(mut documents: Vec<Document>) -> Vec<Document> {
    documents
        .iter_mut()
        .enumerate()
        .filter(|(_, document)| document.id.is_null())
        .for_each(|(at, document)| document.id = at.into());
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

fn documents_of(mut source: Source, lines: bool, options: &ReadOptions) -> Result<Vec<Document>> {
    let start = source.peek()?;
    let is_utf16 = encoding_rs::Encoding::for_bom(&start).is_some() || options.encoding.is_some();
    if source.is_table() || !lines && (source.is_json()? || !options.columns.is_empty()) {
        return rows(source, options);
    } else if start.starts_with(b"%PDF") || !is_utf16 && start.iter().take(32).any(|&byte| byte == 0) {
        return Err(Error::content(
            source.name,
            "this is no text file: leave it out, or save it as text. For UTF-16 without a mark, give --encoding",
        ));
    } else if lines {
        return Ok(read_lines(source, options)?
            .into_iter()
            .map(|text| Document { text, ..Document::default() })
            .collect());
    }
    let (mut lines, mut text) = (Lines::new(source, options)?, String::new());
    while let Some(line) = lines.next()? {
        text.extend([&line.text, "\n"]);
        if text.len() > 4 * MAX_DOCUMENT_CHARS {
            return Err(Error::content(
                lines.path,
                format!(
                    "the document is longer than the limit of {MAX_DOCUMENT_CHARS} characters: split it, or use --lines"
                ),
            ));
        }
    }
    Ok(vec![Document { id: lines.path.display().to_string().into(), text, ..Document::default() }])
}

fn rows(source: Source, options: &ReadOptions) -> Result<Vec<Document>> {
    let layout = |sample: Sample| {
        let Sample::Rows(rows, delimiter) = sample else { return Ok(None) };
        let column = |cells: &[String], field: usize| match options.columns.get(field) {
            Some(name) => columns::named(name, cells).ok().filter(|&column| column < cells.len()),
            None => {
                FIELDS[field].iter().find_map(|name| cells.iter().position(|cell| columns::plain_name(cell) == *name))
            }
        };
        let header = rows
            .iter()
            .take(10)
            .find(|row| column(&row.cells, 0).is_some())
            .ok_or("no column is headed \"text\": add a header, or name the column with --columns")?;
        columns::check_header(header.cells.len(), delimiter)?;
        options.columns.iter().try_for_each(|name| columns::named(name, &header.cells).map(drop))?;
        // A column that was named by its number may have no header.
        let is_header = options.columns.iter().all(|name| name.parse::<usize>().is_err())
            || header.cells.iter().any(|cell| FIELDS.concat().contains(&&*columns::plain_name(cell)));
        Ok(Some((
            std::array::from_fn::<_, 5, _>(|field| column(&header.cells, field)),
            header.line - usize::from(!is_header),
            if is_header { header.cells.len() } else { usize::MAX },
        )))
    };
    let (mut table, layout) = Table::open(source, options, &DELIMITERS, layout)?;
    let (path, mut documents) = (table.path.clone(), vec![]);
    let Some((columns, header_line, width)) = layout else {
        while let Some((line, mut object)) = table.next_object()? {
            let fields = std::array::from_fn(|field| match options.columns.get(field) {
                Some(name) => object.remove(name),
                None => FIELDS[field].iter().find_map(|name| object.remove(*name)),
            });
            documents.push(document(fields).map_err(|cause| at_line(&path, line, cause))?);
        }
        return Ok(documents);
    };
    while let Some(mut row) = table.next()? {
        if row.line > header_line && row.cells.len() > width {
            return Err(at_line(
                &path,
                row.line,
                format!("expected {width} columns, found {}: put a text with commas in quotes", row.cells.len()),
            ));
        } else if row.line > header_line {
            let fields = columns.map(|column| {
                column.map(|column| row.cells.get_mut(column).map(std::mem::take).unwrap_or_default().into())
            });
            documents.push(document(fields).map_err(|cause| at_line(&path, row.line, cause))?);
        }
    }
    Ok(documents)
}

/// A document of its text, title, id, keywords and label.
fn document([text, title, id, keywords, label]: [Option<Value>; 5]) -> Result<Document, String> {
    let keywords = match keywords.unwrap_or_default() {
        Value::Array(items) => items.into_iter().map(|item| cell("keywords", item)).collect::<Result<_, _>>()?,
        one => {
            let list = cell("keywords", one)?;
            let separators: &[char] =
                if list.contains([';', '；', '|']) { &[';', '；', '|'] } else { &[',', '，', '、'] };
            list.split(separators)
                .map(|keyword| keyword.trim_matches([' ', '[', ']', '"', '\'']).to_owned())
                .filter(|keyword| !keyword.is_empty())
                .collect()
        }
    };
    Ok(Document {
        text: cell("text", text.ok_or("the field text is missing; --columns names another")?)?,
        title: cell("title", title.unwrap_or_default())?,
        id: id.filter(|id| id != "").unwrap_or_default(),
        label: Some(cell("label", label.unwrap_or_default())?).filter(|label| !label.is_empty()).map(Value::from),
        keywords,
    })
}
