//! From words to articles. A name is a folded title, redirect or anchor text.

use std::path::Path;

use base::Result;
use bytemuck::{Pod, Zeroable};

use crate::mapped::Opener;
use crate::{Array, Keys, Lists, ListsBuilder};

/// Scoring tries so many senses of a name at most, and only those with this weight.
const LIKELY_SENSES: usize = 4;
const LIKELY_WEIGHT: f32 = 0.05;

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
    senses: Lists<Sense>,
}

/// [`Names`] before they are written, without their keys. `exact` is sorted.
#[allow(missing_docs)]
#[derive(Default)]
pub struct NamesData<'a> {
    pub exact: Vec<(&'a str, u32)>,
    pub records: Vec<Name>,
    pub senses: ListsBuilder<Sense>,
}

impl NamesData<'_> {
    /// Writes the sorted names into the index folder `dir`. This takes longest, so a build starts it early.
    pub fn write_keys<'k>(dir: &Path, keys: impl Iterator<Item = &'k str>) -> Result<()> {
        Keys::write(&dir.join("names.fst"), keys.zip(0..))
    }

    /// Writes the other files into the index folder `dir`.
    pub fn write(&self, dir: &Path) -> Result<()> {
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

    /// The few senses of a name that are worth trying without a context, likeliest first.
    #[inline]
    pub fn likely_senses(&self, name: u32) -> &[Sense] {
        let all = self.all_senses(name);
        let likely = all.iter().take(LIKELY_SENSES).take_while(|sense| sense.weight >= LIKELY_WEIGHT).count();
        &all[..likely.max(1).min(all.len())]
    }

    /// All that the index kept, likeliest first. An index of the first release kept only the likely ones.
    #[inline]
    pub fn all_senses(&self, name: u32) -> &[Sense] {
        self.senses.get(name)
    }

    /// The records of the names that start with `prefix`. They lie side by side, since ids follow the names' order.
    pub fn starting_with(&self, prefix: &str) -> &[Name] {
        let Some(ids) = self.keys.first_and_last(prefix) else { return &[] };
        let records = self.records.all().get(*ids.start() as usize..=*ids.end() as usize);
        if records.is_none() {
            self.records.mark_damaged();
        }
        records.unwrap_or_default()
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
    if raw.bytes().all(needs_no_normalising) {
        return raw.to_owned();
    }
    let mut title = String::with_capacity(raw.len());
    let mut follows_space = false;
    for c in raw.chars().filter(|&c| !is_direction_mark(c)) {
        if c == '_' || c == MONGOLIAN_VOWEL_SEPARATOR || c.is_whitespace() {
            follows_space = true;
            continue;
        }
        if title.is_empty() {
            title.push(capital(c));
        } else {
            if follows_space {
                title.push(' ');
            }
            title.push(c);
        }
        follows_space = false;
    }
    title
}

/// MediaWiki counts it as a space, although Unicode no longer does.
const MONGOLIAN_VOWEL_SEPARATOR: char = '\u{180e}';

/// Whether a byte is ASCII from `!` to `^`, or may be part of a Chinese character from U+4000 to U+9FFF.
fn needs_no_normalising(byte: u8) -> bool {
    matches!(byte, b'!'..=b'^' | 0x80..=0xbf | 0xe4..=0xe9)
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
}

/// The capital of `c`. A letter such as ß, whose capital is two letters, stays as it is.
fn capital(c: char) -> char {
    let mut capitals = c.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(c) } else { c }
}

/// The name of a word or a title: folded, in normal forms, with single spaces.
pub fn name_key(folder: &text::Folder, word: &str) -> String {
    let folded = folder.fold_forms(word);
    if !folded.bytes().any(may_start_space) {
        return folded;
    }
    let is_space = |c: char| matches!(c, '_' | '\0') || c.is_whitespace();
    let parts: Vec<&str> = folded.split(is_space).filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Whether a byte of UTF-8 may start a space. The last two start U+0085 and the spaces from U+2000 on.
fn may_start_space(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'_' | 0xc2 | 0xe2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_spelled_as_mediawiki_does() {
        assert_eq!(normalise_title(" _new__ york\u{200e} "), "New york");
        assert_eq!(normalise_title("éclair"), "Éclair");
        assert_eq!(normalise_title("ß"), "ß");
        assert_eq!(normalise_title("北京_2008"), "北京 2008");
    }

    #[test]
    fn spellings_of_one_name_share_a_key() {
        let folder = text::Folder::default();
        assert_eq!(name_key(&folder, "Cafe\u{301}"), "café");
        assert_eq!(name_key(&folder, "New\u{2003}York"), "new york");
        assert_eq!(name_key(&folder, " 電腦_ＡＢ "), "电脑 ab");
    }
}
