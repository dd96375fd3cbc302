//! A file of labels: on each line a name, and perhaps a few words that describe it.

use std::path::Path;

use base::{Error, Result};

use crate::lines::read_text;

/// The first of these on a line ends the name. A line without one is cut at its first space, if its name is Chinese.
const NAME_ENDS: [char; 8] = [':', '：', '\t', '=', ',', '，', ';', '；'];
/// A first line is a header if it has one of the former names over one of the latter, or over nothing.
const NAME_HEADINGS: [&str; 11] =
    ["label", "labels", "name", "class", "category", "标签", "標籤", "类别", "類別", "分类", "名称"];
const DESCRIPTION_HEADINGS: [&str; 10] =
    ["", "description", "words", "keywords", "text", "描述", "说明", "說明", "关键词", "關鍵詞"];

/// The name and the description of each label. Blank lines are passed over.
pub fn read_labels(path: &Path) -> Result<Vec<(String, String)>> {
    let content = read_text(path)?;
    let mut labels = vec![];
    for (line, number) in content.lines().zip(1..) {
        let (name, description) = split(line);
        let is_among = |headings: &[&str], cell: &str| headings.contains(&cell.to_lowercase().as_str());
        let is_header =
            labels.is_empty() && is_among(&NAME_HEADINGS, name) && is_among(&DESCRIPTION_HEADINGS, description);
        if is_header || name.is_empty() && description.is_empty() {
            continue;
        }
        if name.is_empty() {
            return Err(Error::at_line(path, number, "the label has no name"));
        }
        labels.push((name.into(), description.into()));
    }
    Ok(labels)
}

fn split(line: &str) -> (&str, &str) {
    let line = line.trim_matches(' ');
    let at_space = || line.split_once(char::is_whitespace).filter(|(name, _)| name.ends_with(text::is_han));
    let (name, description) = line.split_once(NAME_ENDS).or_else(at_space).unwrap_or((line, ""));
    let is_padding = |c: char| c.is_whitespace() || c == '"' || NAME_ENDS.contains(&c);
    (name.trim_matches(is_padding), description.trim_matches(is_padding))
}
