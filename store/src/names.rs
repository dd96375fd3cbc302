//! From words to articles. A name is a folded title, redirect or anchor text.

use std::path::Path;

use base::Result;
use bytemuck::{Pod, Zeroable};
use unicode_normalization::UnicodeNormalization;

use crate::mapped::Opener;
use crate::{Array, Keys, Lists, ListsBuilder};

/// What is known of a name.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Name {
    /// The page that it reaches as a title or a redirect, or [`crate::NONE`] for a mere anchor text.
    pub page: u32,
    /// How many articles use it as the text of a link.
    pub links: u32,
    /// The article that it is a full name of, or [`crate::NONE`]: its likeliest sense, if that is more
    /// likely than not and has it as its title or as a redirect to the whole page.
    pub synonym: u32,
}

/// An article that a name may mean.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Sense {
    /// The article, which is never a disambiguation page.
    pub article: u32,
    /// The share of the name's uses that mean this article.
    pub weight: f32,
}

/// The names of an open index.
pub struct Names {
    /// From a name to its id.
    pub keys: Keys,
    /// From an exact title to its page, for the few whose folded name reaches another (后 and 後).
    pub exact: Keys,
    /// By name id.
    pub records: Array<Name>,
    /// The likeliest senses of each name, likeliest first.
    pub senses: Lists<Sense>,
}

/// [`Names`] before they are written. Both lists of strings are sorted.
#[allow(missing_docs)]
#[derive(Default)]
pub struct NamesData<'a> {
    pub keys: Vec<&'a str>,
    pub exact: Vec<(&'a str, u32)>,
    pub records: Vec<Name>,
    pub senses: ListsBuilder<Sense>,
}

impl NamesData<'_> {
    /// Writes the files into the index folder `dir`.
    pub fn write(&self, dir: &Path) -> Result<()> {
        Keys::write(&dir.join("names.fst"), self.keys.iter().copied().zip(0..))?;
        Keys::write(&dir.join("exact-titles.fst"), self.exact.iter().copied())?;
        Array::write(&dir.join("names.array"), &self.records)?;
        self.senses.write(&dir.join("name-senses.lists"))
    }
}

impl Names {
    /// Opens the files in the index folder `dir`.
    pub fn open(dir: &Path) -> Result<Self> {
        Self::open_by(&Opener::new(dir))
    }

    pub(crate) fn open_by(opener: &Opener) -> Result<Self> {
        Ok(Self {
            keys: Keys::open(opener, "names.fst")?,
            exact: Keys::open(opener, "exact-titles.fst")?,
            records: Array::open(opener, "names.array")?,
            senses: Lists::open(opener, "name-senses.lists")?,
        })
    }
}

/// Spells a title as MediaWiki does: single spaces, no direction marks, the first letter in upper case.
pub fn normalise_title(raw: &str) -> String {
    // Most titles are Chinese characters and digits, which need no change.
    if raw.bytes().all(|byte| matches!(byte, b'!'..=b'^' | 0x80..=0xbf | 0xe4..=0xe9)) {
        return raw.to_owned();
    }
    let mut title = String::with_capacity(raw.len());
    let mut space = false;
    for c in raw.chars() {
        match c {
            '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            _ if c == '_' || c == '\u{180e}' || c.is_whitespace() => space = true,
            _ if title.is_empty() => {
                // ß has no capital of one letter, and stays.
                title.push(if c.to_uppercase().len() == 1 { c.to_uppercase().next().unwrap_or(c) } else { c });
                space = false;
            }
            _ => {
                title.extend(std::mem::take(&mut space).then_some(' '));
                title.push(c);
            }
        }
    }
    title
}

/// The name of a word or a title: folded, with single spaces.
pub fn name_key(folder: &text::Folder, word: &str) -> String {
    // Those are the first bytes of the accents that macOS and some editors write apart from their letters.
    let has_accents = word.bytes().any(|byte| matches!(byte, 0xcc | 0xcd));
    let folded = if has_accents { folder.fold(&word.nfc().collect::<String>()) } else { folder.fold(word) };
    let is_space = |c: char| matches!(c, '_' | '\0') || c.is_whitespace();
    // The last two are the first bytes of the rarer spaces.
    if !folded.bytes().any(|byte| matches!(byte, 0..=b' ' | b'_' | 0xc2 | 0xe2)) {
        return folded;
    }
    folded.split(is_space).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
