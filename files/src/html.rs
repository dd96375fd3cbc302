//! The text that a browser shows of a web page.

use std::path::Path;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use text::Document;

const INVISIBLE: [&str; 6] = ["script", "style", "noscript", "template", "iframe", "svg"];
/// These are always closed, so that it is known where a hidden one ends.
const CONTAINERS: [&str; 6] = ["div", "span", "section", "nav", "ul", "table"];
/// These do not part the words around them.
const INLINE: [&str; 14] =
    ["a", "abbr", "b", "code", "em", "font", "i", "mark", "small", "span", "strong", "sub", "sup", "u"];

pub fn is_page(path: &Path, first_line: &str) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let start = format!("{:.20}", first_line.trim_start()).to_ascii_lowercase();
    ["html", "htm", "xhtml"].iter().any(|known| extension == *known)
        || start.starts_with("<!doctype html")
        || start.starts_with("<html")
}

/// The page's title and visible text, with a line for each block.
pub fn document(page: &str) -> Document {
    let mut emitter = DefaultEmitter::<()>::default();
    emitter.naively_switch_states(true);
    let mut document = Document::default();
    // The tag that hides the present text, once for each time that it is open.
    let mut hiding: Vec<String> = vec![];
    let mut is_in_title = false;
    for token in Tokenizer::new_with_emitter(page, emitter).flatten() {
        let name = match &token {
            Token::StartTag(tag) => String::from_utf8_lossy(&tag.name).into_owned(),
            Token::EndTag(tag) => String::from_utf8_lossy(&tag.name).into_owned(),
            _ => String::new(),
        };
        match token {
            Token::StartTag(tag) if hiding.last().map_or_else(|| hides(&name, &tag), |open| *open == name) => {
                hiding.push(name)
            }
            Token::EndTag(_) if hiding.last() == Some(&name) => hiding.truncate(hiding.len() - 1),
            _ if !hiding.is_empty() => {}
            Token::StartTag(_) if name == "title" => is_in_title = true,
            Token::EndTag(_) if name == "title" => is_in_title = false,
            Token::StartTag(_) | Token::EndTag(_) if !INLINE.contains(&name.as_str()) => document.text.push('\n'),
            Token::String(words) => {
                let part = if is_in_title { &mut document.title } else { &mut document.text };
                part.push_str(&String::from_utf8_lossy(&words).replace(char::is_whitespace, " "));
            }
            _ => {}
        }
    }
    let blocks: Vec<&str> = document.text.lines().map(str::trim).filter(|block| !block.is_empty()).collect();
    Document { title: document.title.trim().into(), text: blocks.join("\n"), ..Document::default() }
}

fn hides(name: &str, tag: &StartTag<()>) -> bool {
    let attribute = |name: &str| tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value));
    let is_undisplayed = attribute("style").is_some_and(|style| style.replace(' ', "").contains("display:none"));
    let is_hidden = is_undisplayed || attribute("hidden").is_some();
    !tag.self_closing && (INVISIBLE.contains(&name) || (is_hidden && CONTAINERS.contains(&name)))
}
