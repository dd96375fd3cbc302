use std::path::Path;

use ::text::{Language, Segmenter, UserWord};
use base::{Error, Result};
use store::{Info, NONE, Store, Words, name_key, normalise_title, tables};

/// An open index. Open it once and share it between threads; every method takes `&self`.
pub struct Index {
    /// The files, for the crates that build on this one.
    #[doc(hidden)]
    pub store: Store,
    #[doc(hidden)]
    pub segmenter: Segmenter,
    pub(crate) memory: crate::lexicon::Memory,
}

impl From<Store> for Index {
    fn from(store: Store) -> Self {
        Self { segmenter: Segmenter::new(store.info.language, vec![]), store, memory: Default::default() }
    }
}

impl Index {
    /// Opens the index in the folder `path`, read-only. This reads little, and takes milliseconds.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Store::open(path.as_ref()).map(Self::from)
    }

    /// Keeps the words of `dictionary` whole in texts. Its lines are `word [frequency] [tag]`, as for jieba.
    pub fn with_user_dictionary(self, dictionary: &str) -> Self {
        let fold = |entry: UserWord| UserWord { word: self.fold(&entry.word), ..entry };
        let words = dictionary.lines().filter_map(UserWord::parse).map(fold).collect();
        Self { segmenter: Segmenter::new(self.language(), words), ..self }
    }

    /// What the index holds.
    pub fn info(&self) -> &Info {
        &self.store.info
    }

    /// The folder that it was opened from.
    pub fn path(&self) -> &Path {
        &self.store.path
    }

    /// The language of its dump.
    pub fn language(&self) -> Language {
        self.store.info.language
    }

    /// Folds script, width and case as the build did.
    pub fn fold(&self, text: &str) -> String {
        self.store.folder.fold(text)
    }

    /// The word statistics, or an error that says how to get them for `purpose`.
    #[doc(hidden)]
    pub fn words(&self, purpose: &str) -> Result<&Words> {
        let advice = "build the index again without --structure-only";
        self.store.words.as_ref().ok_or_else(|| {
            Error::Invalid(format!("{purpose} needs word statistics and vectors, which this index lacks: {advice}"))
        })
    }

    /// The length of its vectors; 0 if it has none.
    pub fn dimensions(&self) -> usize {
        self.store.words.as_ref().map_or(0, |words| words.corpus.dimensions)
    }

    /// The folded form under which a word is looked up.
    pub(crate) fn key(&self, word: &str) -> String {
        name_key(&self.store.folder, word)
    }

    /// The page that `word` reaches: by its exact title, a redirect, folding, or a regional variant.
    pub(crate) fn page_of(&self, word: &str) -> Option<u32> {
        let names = &self.store.names;
        names.exact.get(&normalise_title(word)).or_else(|| {
            let page =
                |key: &str| names.keys.get(key).map(|name| names.records.get(name).page).filter(|&page| page != NONE);
            let key = self.key(word);
            page(&key).or_else(|| page(&self.store.folder.regional(&key)?))
        })
    }

    /// The articles that `word` stands for: its page or, for a disambiguation page, the senses listed there.
    pub(crate) fn senses(&self, word: &str) -> Vec<u32> {
        let graph = &self.store.graph;
        match self.page_of(word) {
            Some(page) if graph.articles.get(page).disambiguation != 0 => graph.senses.get(page).to_vec(),
            page => page.into_iter().collect(),
        }
    }

    pub(crate) fn title(&self, page: u32) -> Result<String> {
        self.store.tables.get(&tables::PAGES, page)
    }

    pub(crate) fn category_title(&self, category: u32) -> Result<String> {
        Ok(self.store.tables.get(&tables::CATEGORY_TREE, category)?.0)
    }
}
