//! A file of labels: a table with a header, or on each line a name and perhaps a few words that describe it.

use std::path::Path;

use base::{Error, Result};
use text::Document;

use crate::{collection::read_documents, headings, lines::read_text, options::ReadOptions};

/// The first of these on a line ends the name. A line without one is cut at its first space, if its name is Chinese.
const NAME_ENDS: [char; 8] = [':', '：', '\t', '=', ',', '，', ';', '；'];
/// A header is sought in so many of the first lines.
const HEADER_LINES: usize = 10;

/// The name and the description of each label.
pub fn read_labels(path: &Path) -> Result<Vec<(String, String)>> {
    let has_ending = |ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    let is_table = has_ending("xlsx") || has_ending("jsonl");
    let content = if is_table { String::new() } else { read_text(path)? };
    if is_table || content.lines().take(HEADER_LINES).any(is_header) {
        return from_table(path);
    }
    let mut labels = vec![];
    for (line, number) in content.lines().zip(1..) {
        let (name, description) = split(line);
        let is_heading = labels.is_empty() && is_name_heading(name, description);
        if is_heading || line.starts_with("# ") || name.is_empty() && description.is_empty() {
            continue;
        }
        if name.is_empty() {
            return Err(Error::at_line(path, number, "the label has no name"));
        }
        labels.push((name.into(), description.into()));
    }
    if labels.len() < 2 {
        let cause =
            format!("it holds {} label(s), but at least two are needed, each on a line of its own", labels.len());
        return Err(Error::content(path, cause));
    }
    Ok(labels)
}

fn is_name_heading(name: &str, description: &str) -> bool {
    let names_labels = headings::is_in("label", name) || ["name", "名称"].contains(&name.to_lowercase().as_str());
    names_labels && (description.is_empty() || headings::is_known(description) || description == "说明")
}

fn is_header(line: &str) -> bool {
    let has = |list| line.split(NAME_ENDS).any(|cell| headings::is_in(list, cell));
    has("label") && has("document")
}

fn from_table(path: &Path) -> Result<Vec<(String, String)>> {
    let label = |row: Document| match &row.label {
        Some(name) => Ok((Document::id_text(name), row.text.trim().into())),
        None => Err(Error::content(path, "each row needs a name in the column `label`, beside its `description`")),
    };
    let rows = read_documents(&[path], false, &ReadOptions::default())?.into_iter();
    rows.filter(|row| row.label.is_some() || !row.text.is_empty()).map(label).collect()
}

fn split(line: &str) -> (&str, &str) {
    let line = line.trim_matches(' ');
    let at_space = || line.split_once(char::is_whitespace).filter(|(name, _)| name.ends_with(text::is_han));
    let (name, description) = line.split_once(NAME_ENDS).or_else(at_space).unwrap_or((line, ""));
    let is_padding = |c: char| c.is_whitespace() || c == '"' || NAME_ENDS.contains(&c);
    (name.trim_matches(is_padding), description.trim_matches(is_padding))
}
