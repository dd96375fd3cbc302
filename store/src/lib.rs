//! The index format. Each file's layout is written and read in one place.
//!
//! RocksDB [`tables`] are the record of the wiki. Scoring reads mapped arrays instead, because a pair of words has time
//! for a few memory reads only. Those of the [`Graph`] are derived from the tables; [`Names`] and [`Words`] need the
//! dump.

pub mod collection;
mod dictionary;
mod draft;
mod encoding;
mod extending;
mod graph;
mod manifest;
mod mapped;
pub mod models;
mod names;
mod rocks;
pub mod tables;
mod words;

use std::{fs, os::unix::fs::MetadataExt, path::Path, path::PathBuf};

use base::{At, Error, Result};
use text::{Folder, UserWord};

pub use dictionary::write_dictionary;
pub use draft::Draft;
pub use encoding::{EncoderInfo, Encoding, EncodingData};
pub use graph::{Article, Category, Graph, GraphData, Link};
pub use manifest::{FORMAT, Info, Manifest};
pub use mapped::{Array, Cursor, Keys, Lists, ListsBuilder, prefetch};
use mapped::{Damage, Opener};
pub use names::{Name, Names, NamesData, Sense, name_key, normalise_title};
pub use words::{CHARACTERS, Concept, Corpus, NewWord, Vectors, VectorsData, Word, Words, WordsData};

/// Stands for "no such id" in the mapped files.
pub const NONE: u32 = u32::MAX;

const SCRIPTS: &str = "scripts.tsv";

/// An open index. It holds all its files open, so it keeps answering when a build replaces them.
pub struct Store {
    /// The folder that it was opened from.
    pub path: PathBuf,
    /// What it holds.
    pub info: Info,
    /// A hash of all its files, which tells it from any other index. It is empty while the index is built.
    pub seal: String,
    /// Folds text exactly as the build did.
    pub folder: Folder,
    /// The record of the wiki.
    pub tables: tables::Tables,
    /// Articles, links and categories.
    pub graph: Graph,
    /// From words to articles.
    pub names: Names,
    /// Word statistics and vectors, unless it is structure-only.
    pub words: Option<Words>,
    /// The sentence encoder, if one was added.
    pub encoding: Option<Encoding>,
    /// The folded words that the segmenter keeps whole, if documents were added.
    pub dictionary: Vec<UserWord>,
    damage: Damage,
}

impl Store {
    /// Opens the index in the folder `path`, read-only.
    pub fn open(path: &Path) -> Result<Self> {
        retry_if_swapped(path, || {
            let manifest = Manifest::read(path)?;
            manifest.check_quickly(path)?;
            Self::open_files(path, manifest.info, manifest.seal)
        })
    }

    /// Reads every file of the index in `path`, and returns the manifest if all are as they were built.
    pub fn verify(path: &Path) -> Result<Manifest> {
        retry_if_swapped(path, || {
            let manifest = Manifest::read(path)?;
            manifest.check_fully(path)?;
            Ok(manifest)
        })
    }

    /// Fails if any read so far has found a file to be damaged, so that its answer must not be used.
    #[inline]
    pub fn check(&self) -> Result<()> {
        self.damage.check()
    }

    /// The folded form under which a word or a title is looked up.
    pub fn key(&self, word: &str) -> String {
        name_key(&self.folder, word)
    }

    /// The title of an article, or of a link target without a page.
    pub fn title(&self, page: u32) -> Result<String> {
        self.tables.require(&tables::PAGES, page)
    }

    /// The title of a category, without its prefix.
    pub fn category_title(&self, category: u32) -> Result<String> {
        let (title, _depth, _parents) = self.tables.require(&tables::CATEGORY_TREE, category)?;
        Ok(title)
    }

    /// The word statistics and vectors, without which `purpose` cannot be served.
    pub fn require_words(&self, purpose: &str) -> Result<&Words> {
        self.words.as_ref().ok_or_else(|| Error::NeedsWords { purpose: purpose.into() })
    }

    fn open_files(path: &Path, info: Info, seal: String) -> Result<Self> {
        let scripts = path.join(SCRIPTS);
        let opener = Opener::new(path);
        Ok(Self {
            path: std::path::absolute(path).at(path)?,
            folder: Folder::from_table(&fs::read_to_string(&scripts).at(scripts)?),
            tables: tables::Tables::open(path)?,
            graph: Graph::open(&opener)?,
            names: Names::open_by(&opener)?,
            words: info.corpus.as_ref().map(|corpus| Words::open(&opener, corpus)).transpose()?,
            encoding: info.encoder.as_ref().map(|encoder| Encoding::open(&opener, path, encoder)).transpose()?,
            dictionary: dictionary::read(path)?,
            info,
            seal,
            damage: opener.damage,
        })
    }
}

/// Runs `read` again if a build swapped the folder meanwhile, so that it never mixes two indexes.
fn retry_if_swapped<T>(path: &Path, read: impl Fn() -> Result<T>) -> Result<T> {
    let identity = || fs::metadata(path).map(|folder| folder.ino()).map_err(|_| Error::NoIndex(path.into()));
    loop {
        let before = identity()?;
        let result = read();
        if identity()? == before {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_read_is_repeated_if_the_folder_is_swapped_under_it() {
        let parent = tempfile::tempdir().unwrap();
        let index = parent.path().join("index");
        fs::create_dir(&index).unwrap();
        let reads = Cell::new(0);
        let read = || {
            reads.set(reads.get() + 1);
            if reads.get() == 1 {
                fs::rename(&index, parent.path().join("old")).unwrap();
                fs::create_dir(&index).unwrap();
            }
            Ok(reads.get())
        };
        assert_eq!(retry_if_swapped(&index, read).unwrap(), 2);
    }
}
