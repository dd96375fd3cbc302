//! The folded text of the articles, kept on disk between the pass over the dump and the counting.

use std::path::Path;

use base::Result;
use foldhash::HashMap;
use store::NONE;

use crate::spill::{self, Spill};
use crate::strings::stable_hash;

/// A text that this many articles have, but for their titles, was written by a program and says nothing.
const BOILERPLATE: u32 = 50;
/// A text with more bytes is compared as it is, because taking its title out would be slow.
const MAX_STUB_BYTES: usize = 2000;

/// The texts of some pages of the article namespace.
#[derive(Default)]
pub struct TextsBatch {
    chunk: Vec<u8>,
    /// The [`fingerprint`] of each text.
    fingerprints: Vec<Option<u64>>,
}

impl TextsBatch {
    pub fn add(&mut self, title: &str, text: &str) {
        self.fingerprints.push(fingerprint(title, text));
        spill::append(&mut self.chunk, &text);
    }
}

/// A hash that texts share if they differ only in their titles. It is `None` if the text has no word but its title.
fn fingerprint(title: &str, text: &str) -> Option<u64> {
    if text.len() > MAX_STUB_BYTES {
        return Some(stable_hash(text));
    }
    let short_title = title.split_once(" (").map_or(title, |(before, _)| before);
    let rest = text.replace(title, "").replace(short_title, "");
    text::is_word(&rest).then(|| stable_hash(&rest))
}

pub struct TextsWriter {
    spill: Spill,
    starts: Vec<usize>,
    fingerprints: Vec<Option<u64>>,
}

impl TextsWriter {
    pub fn new(scratch: &Path) -> Result<Self> {
        Ok(Self { spill: Spill::new(scratch)?, starts: vec![], fingerprints: vec![] })
    }

    pub fn push(&mut self, batch: TextsBatch) -> Result<()> {
        self.starts.push(self.fingerprints.len());
        self.fingerprints.extend(batch.fingerprints);
        self.spill.push(&batch.chunk)
    }

    /// `article_at` gives the article at each position in the dump, if its text should count.
    pub fn finish(self, article_at: impl Fn(usize) -> Option<u32>) -> Texts {
        let mut repeats = HashMap::<u64, u32>::default();
        for (position, &fingerprint) in self.fingerprints.iter().enumerate() {
            if let (Some(_), Some(fingerprint)) = (article_at(position), fingerprint) {
                *repeats.entry(fingerprint).or_default() += 1;
            }
        }
        let counted_article = |position| match (article_at(position), self.fingerprints[position]) {
            (Some(article), Some(fingerprint)) if repeats[&fingerprint] < BOILERPLATE => article,
            _ => NONE,
        };
        let articles = (0..self.fingerprints.len()).map(counted_article).collect();
        Texts { spill: self.spill, starts: self.starts, articles }
    }
}

pub struct Texts {
    spill: Spill,
    /// The position in the dump at which each chunk starts.
    starts: Vec<usize>,
    /// The article of each text, or `NONE` if the text does not count.
    articles: Vec<u32>,
}

impl Texts {
    pub fn chunks(&self) -> usize {
        self.spill.len()
    }

    /// How many texts count.
    pub fn len(&self) -> usize {
        self.articles.iter().filter(|&&article| article != NONE).count()
    }

    /// Calls `each` with the articles of one chunk and their texts.
    pub fn read(&self, chunk: usize, mut each: impl FnMut(u32, &str)) -> Result<()> {
        let bytes = self.spill.read(chunk)?;
        let articles = &self.articles[self.starts[chunk]..];
        // The texts are decoded as bytes, because simdutf8 checks them much faster than serde would.
        for (text, &article) in spill::records::<&[u8]>(&bytes).zip(articles) {
            if article != NONE {
                each(article, simdutf8::basic::from_utf8(text).expect("this process wrote the text"));
            }
        }
        Ok(())
    }
}
