//! One pass of replacements over a text.

use std::ops::Range;

/// One replacement, as bytes of the text before and after its pass.
#[derive(Clone, Debug)]
pub struct Edit {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// Takes replacements from left to right. It allocates nothing until one changes the text.
pub struct Editor<'a> {
    pub text: &'a str,
    rewritten: String,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rewritten: String::new(), edits: vec![] }
    }

    pub fn replace(&mut self, old: Range<usize>, with: &str) {
        if &self.text[old.clone()] == with {
            return;
        }
        if self.edits.is_empty() {
            self.rewritten.reserve(self.text.len() + with.len());
        }
        self.rewritten.push_str(&self.text[self.copied()..old.start]);
        let start = self.rewritten.len();
        self.rewritten.push_str(with);
        self.edits.push(Edit { old, new: start..self.rewritten.len() });
    }

    fn copied(&self) -> usize {
        self.edits.last().map_or(0, |edit| edit.old.end)
    }

    /// The new text and its edits, if anything changed.
    pub fn finish(mut self) -> Option<(String, Vec<Edit>)> {
        let last = self.edits.last()?;
        self.rewritten.push_str(&self.text[last.old.end..]);
        Some((self.rewritten, self.edits))
    }
}

/// A place in a text at which a rule may apply.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub before: &'a str,
    pub rest: &'a str,
    /// Whether the text has Chinese characters, and so takes Chinese words for its dates and symbols.
    pub is_chinese: bool,
}

/// What a rule writes, and the text that is left after what it read.
pub type Rewrite<'a> = (String, &'a str);

/// Splits off the longest start whose characters are all `wanted`.
pub fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

pub fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub fn split_letters(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_lowercase).count())
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_latin_or_digit(c: char) -> bool {
    c.is_ascii_alphanumeric()
}
