//! Flat markup to plain text: headings, lists, tables, quotes, external links and entities.

use std::borrow::Cow;

use super::{GAP, SEAM, site::starts_with_url, tags::BREAK};

/// The plain text of flat markup, a paragraph, heading, list item or table row to a line.
pub fn prose(markup: &str) -> String {
    let (mut text, mut line_text) = (String::with_capacity(markup.len()), String::new());
    let mut in_table = false;
    for line in markup.split('\n') {
        let content = heading(line).unwrap_or(line).trim_start_matches([GAP, SEAM, ' ', '\t', '*', '#', ':', ';']);
        line_text.clear();
        // A template may have opened the table, so a pipe starts a cell anywhere.
        match content.as_bytes() {
            [b'{', b'|', ..] | [b'|', b'-', ..] => in_table = true,
            [b'|', b'}', ..] => {
                in_table = false;
                inline(&content[2..], &mut line_text);
            }
            [b'|', ..] => cells(content[1..].trim_start_matches('+'), &mut line_text),
            [b'!', ..] if in_table => cells(&content[1..].replace("!!", "||"), &mut line_text),
            [b'-', b'-', b'-', b'-', ..] => inline(content.trim_start_matches('-'), &mut line_text),
            _ => inline(content, &mut line_text),
        }
        let decoded = html_escape::decode_html_entities(&line_text);
        for part in close_seams(&decoded).split(BREAK).map(str::trim).filter(|part| !part.is_empty()) {
            text.push_str(part);
            text.push('\n');
        }
    }
    text.pop();
    text
}

/// Removes the seams, and leaves a space at those where two words would join.
fn close_seams(line: &str) -> Cow<'_, str> {
    if !line.contains(SEAM) {
        return line.into();
    }
    // Chinese is written without spaces, and a note may stand in the middle of a word.
    let is_spaced = |c: char| c.is_alphanumeric() && !text::is_han(c);
    let ends_word = |c: char| is_spaced(c) || matches!(c, '.' | ',' | ';' | ':' | '!' | '?');
    let mut closed = String::with_capacity(line.len());
    for piece in line.split(SEAM) {
        if closed.ends_with(ends_word) && piece.starts_with(is_spaced) {
            closed.push(' ');
        }
        closed.push_str(piece);
    }
    closed.into()
}

/// The text of a line that is a heading.
pub(super) fn heading(line: &str) -> Option<&str> {
    let line = line.trim_ascii_end();
    (line.len() >= 3 && line.starts_with('=') && line.ends_with('=')).then(|| line.trim_matches('='))
}

fn cells(row: &str, text: &mut String) {
    for cell in row.split("||") {
        // Attributes stand before a single pipe.
        inline(cell.split_once('|').map_or(cell, |(_, content)| content).trim(), text);
        text.push(' ');
    }
}

fn inline(mut line: &str, text: &mut String) {
    // Past the last closing bracket nothing is an external link, which spares a search for each opening one.
    let after_brackets = memchr::memrchr(b']', line.as_bytes()).map_or(usize::MAX, |at| line.len() - at);
    let mut in_link = false;
    while let Some(at) = line.bytes().position(|byte| matches!(byte, b'\'' | b'[' | b']' | 0x7f)) {
        text.push_str(&line[..at]);
        let (mark, rest) = line[at..].split_at(1);
        line = rest;
        match mark {
            "'" => {
                line = rest.trim_start_matches('\'');
                text.extend(matches!(rest.len() - line.len(), 0 | 3).then_some('\''));
            }
            "[" if !in_link && rest.len() >= after_brackets && starts_with_url(rest) => {
                line = rest.trim_start_matches(|c| c != ']' && !char::is_whitespace(c)).trim_start();
                in_link = true;
            }
            "]" if in_link => in_link = false,
            "[" | "]" => text.push_str(mark),
            _ => line = drop_empty_brackets(text, rest),
        }
    }
    text.push_str(line);
}

/// At a gap: removes round brackets that held nothing but templates, and returns what follows.
fn drop_empty_brackets<'a>(text: &mut String, rest: &'a str) -> &'a str {
    const FILLER: [char; 9] = [GAP, SEAM, ' ', '，', '；', '、', '：', ',', ';'];
    // A short look suffices, and keeps a long run of gaps linear.
    const LOOK: usize = 24;
    let after = rest.char_indices().take(LOOK).find(|(_, c)| !FILLER.contains(c));
    let before = text.char_indices().rev().take(LOOK).find(|(_, c)| !FILLER.contains(c));
    match (before, after) {
        (Some((open, '（' | '(')), Some((close, c @ ('）' | ')')))) => {
            text.truncate(open);
            &rest[close + c.len_utf8()..]
        }
        (Some((open, c @ ('（' | '('))), Some((next, _))) => {
            text.truncate(open + c.len_utf8());
            &rest[next..]
        }
        _ => rest,
    }
}
