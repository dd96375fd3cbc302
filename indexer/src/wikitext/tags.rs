//! What `<…>` means: comments, HTML, and the extension tags that hold content of their own.

use std::fmt::Write;

use memchr::memmem;

use super::{GAP, scanner::Scanner, site::CONFIG};

/// Tags that end a line of text.
const BLOCK: [&str; 21] = [
    "br",
    "div",
    "p",
    "center",
    "blockquote",
    "hr",
    "li",
    "ul",
    "ol",
    "dl",
    "dt",
    "dd",
    "table",
    "tr",
    "caption",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
];
const INLINE: [&str; 35] = [
    "span", "small", "big", "sup", "sub", "b", "i", "u", "s", "em", "strong", "font", "code", "tt", "kbd", "samp",
    "var", "abbr", "cite", "dfn", "q", "del", "ins", "strike", "mark", "time", "data", "bdi", "bdo", "wbr", "ruby",
    "rb", "rt", "rp", "rtc",
];
const INCLUSION: [&str; 3] = ["includeonly", "noinclude", "onlyinclude"];

/// Ends a line in the plain text, but not for the markup.
pub(super) const BREAK: char = '\x0b';

impl Scanner<'_> {
    /// Handles the tag that `rest` starts with, and returns its length with its content.
    /// `unclosed` remembers the tags that were searched for an end in vain.
    pub(super) fn tag(&mut self, rest: &str, unclosed: &mut Vec<&'static str>) -> Option<usize> {
        if let Some(comment) = rest.strip_prefix("<!--") {
            return Some(memmem::find(comment.as_bytes(), b"-->").map_or(rest.len(), |at| at + "<!---->".len()));
        }
        let end =
            1 + memchr::memchr2(b'<', b'>', &rest.as_bytes()[1..]).filter(|at| rest.as_bytes()[at + 1] == b'>')?;
        let (closing, inner) = rest[1..end].strip_prefix('/').map_or((false, &rest[1..end]), |inner| (true, inner));
        let (written, attributes) =
            inner.split_at(inner.find(|c: char| c == '/' || c.is_ascii_whitespace()).unwrap_or(inner.len()));
        let among = |names: &[&'static str]| names.iter().copied().find(|name| name.eq_ignore_ascii_case(written));
        let (opens, content) = (!closing && !inner.ends_with('/'), &rest[end + 1..]);

        if let Some(name) = CONFIG.extension_tags.iter().find(|name| name.eq_ignore_ascii_case(written)) {
            self.page.markup.push(GAP);
            if opens && !unclosed.contains(&name.as_str()) {
                match find_end(content, name) {
                    Some((inside, length)) => {
                        self.extension(name, attributes, inside);
                        return Some(end + 1 + length);
                    }
                    None => unclosed.push(name),
                }
            }
        } else if let Some(name) = among(&INCLUSION) {
            if opens && name == if self.included { "noinclude" } else { "includeonly" } {
                return Some(end + 1 + find_end(content, name).map_or(content.len(), |(_, length)| length));
            }
        } else {
            let gap =
                among(&INLINE).map(|_| GAP).or(among(&BLOCK).map(|_| BREAK)).or(among(&["td", "th"]).map(|_| ' '))?;
            self.page.markup.extend([GAP, gap]);
        }
        Some(end + 1)
    }

    fn extension(&mut self, name: &str, attributes: &str, content: &str) {
        match name {
            "nowiki" | "pre" => self.literal(content),
            "poem" | "langconvert" => self.scan(content),
            "ref" | "references" | "indicator" => self.scan_hidden(content),
            "gallery" | "imagemap" => {
                let caption = attributes.split_once("caption=").map(|(_, caption)| caption);
                self.scan_hidden(caption.unwrap_or_default());
                for line in content.lines() {
                    match line.split_once('|').filter(|(file, _)| !file.contains("[[")) {
                        Some((_, options)) => self.scan_hidden(&format!("[[File:x|{options} ]]")),
                        None if name == "imagemap" => self.scan_hidden(line),
                        None => {}
                    }
                }
            }
            // Formulas, code, scores, maps and data are no prose.
            _ => {}
        }
        self.page.markup.push(GAP);
    }

    /// Copies text with entities in place of whatever could be taken for markup.
    fn literal(&mut self, content: &str) {
        for c in content.chars() {
            match c {
                '[' | ']' | '\'' | '|' | '!' | '=' | '*' | ':' | '(' | '（' => {
                    _ = write!(self.page.markup, "&#{};", c as u32)
                }
                '\n' => self.page.markup.push(BREAK),
                _ => self.page.markup.push(c),
            }
        }
    }
}

/// The content before `</name>`, and the length up to the end of that tag.
fn find_end<'a>(content: &'a str, name: &str) -> Option<(&'a str, usize)> {
    memchr::memchr_iter(b'<', content.as_bytes()).find_map(|at| {
        let (written, after) = content[at..].strip_prefix("</")?.split_at_checked(name.len())?;
        let after = written.eq_ignore_ascii_case(name).then_some(after)?.trim_ascii_start().strip_prefix('>')?;
        Some((&content[..at], content.len() - after.len()))
    })
}
