//! The folded text of the articles, kept on disk between the pass over the dump and the counting.

use std::path::Path;

use base::Result;
use foldhash::HashMap;
use store::NONE;

use crate::spill::{self, Spill};
use crate::strings::stable_hash;

/// A text that this many articles have, but for their titles, was written by a program and says nothing.
const BOILERPLATE: u32 = 50;

/// The texts of some pages of the article namespace.
#[derive(Default)]
pub struct TextsBatch {
    chunk: Vec<u8>,
    /// The hash of each without its title; `None` if that leaves no word.
    shapes: Vec<Option<u64>>,
}

impl TextsBatch {
    pub fn add(&mut self, title: &str, text: &str) {
        let shape = |rest: String| text::is_word(&rest).then(|| stable_hash(&rest));
        let short_title = title.split(" (").next().unwrap_or(title);
        self.shapes.push(if text.len() > 2000 {
            Some(stable_hash(text))
        } else {
            shape(text.replace(title, "").replace(short_title, ""))
        });
        spill::append(&mut self.chunk, &text);
    }
}

pub struct TextsWriter {
    spill: Spill,
    starts: Vec<usize>,
    shapes: Vec<Option<u64>>,
}

impl TextsWriter {
    pub fn new(scratch: &Path) -> Result<Self> {
        Ok(Self { spill: Spill::new(scratch)?, starts: vec![], shapes: vec![] })
    }

    pub fn push(&mut self, batch: TextsBatch) -> Result<()> {
        self.starts.push(self.shapes.len());
        self.shapes.extend(batch.shapes);
        self.spill.push(&batch.chunk)
    }

    /// `article` tells which article the text in each place is of, if it counts.
    pub fn finish(self, article: impl Fn(usize) -> Option<u32>) -> Texts {
        let counted = |place: usize| article(place).zip(self.shapes[place]);
        let mut repeats = HashMap::<u64, u32>::default();
        (0..self.shapes.len()).filter_map(counted).for_each(|(_, shape)| *repeats.entry(shape).or_default() += 1);
        let kept = |place| {
            counted(place).filter(|(_, shape)| repeats[shape] < BOILERPLATE).map_or(NONE, |(article, _)| article)
        };
        Texts { articles: (0..self.shapes.len()).map(kept).collect(), spill: self.spill, starts: self.starts }
    }
}

pub struct Texts {
    spill: Spill,
    starts: Vec<usize>,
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
        // As bytes, since a much faster check for UTF-8 is at hand.
        for (text, &article) in spill::records::<&[u8]>(&bytes)
            .zip(&self.articles[self.starts[chunk]..])
            .filter(|(_, article)| **article != NONE)
        {
            each(article, simdutf8::basic::from_utf8(text).expect("this process wrote the text"));
        }
        Ok(())
    }
}
