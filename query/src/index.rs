use std::sync::{Arc, OnceLock};
use std::{collections::BTreeSet, path::Path};

use ::text::{Language, Segmenter, UserWord};
use base::{Error, Result};
use store::{Info, NONE, Store, Words, name_key, normalise_title, tables};

/// An open index. Open it once and share it between threads; every method takes `&self`.
pub struct Index {
    /// The files, for the crates that build on this one.
    #[doc(hidden)]
    pub store: Arc<Store>,
    #[doc(hidden)]
    pub segmenter: Segmenter,
    pub(crate) memory: crate::lexicon::Memory,
    /// The same files, read in the other language.
    foreign: OnceLock<Box<Self>>,
}

impl From<Store> for Index {
    fn from(store: Store) -> Self {
        Self::new(Segmenter::new(store.info.language, vec![]), Arc::new(store))
    }
}

impl Index {
    fn new(segmenter: Segmenter, store: Arc<Store>) -> Self {
        Self { store, segmenter, memory: Default::default(), foreign: OnceLock::new() }
    }

    /// Opens the index in the folder `path`, read-only. This reads little, and takes milliseconds.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Store::open(path.as_ref()).map(Self::from)
    }

    /// Keeps the words of `dictionary` whole in texts. Its lines are `word [frequency] [tag]`, as for jieba.
    pub fn with_user_dictionary(self, dictionary: &str) -> Self {
        let fold = |entry: UserWord| UserWord { word: self.fold(&entry.word), ..entry };
        let words = dictionary.lines().filter_map(UserWord::parse).map(fold).collect();
        Self::new(Segmenter::new(self.language(), words), self.store)
    }

    /// This index as it cuts, stems and tags text in `language`, which need not be that of its dump.
    #[doc(hidden)]
    pub fn reading(&self, language: Language) -> &Self {
        if language == self.language() {
            return self;
        }
        self.foreign.get_or_init(|| Box::new(Self::new(self.segmenter.with_language(language), self.store.clone())))
    }

    /// What the index holds.
    pub fn info(&self) -> &Info {
        &self.store.info
    }

    /// Fails if an answer so far has met a damaged file. Opening checks only the small files.
    ///
    /// Calls that can fail report this themselves. [`crate::WordScorer::score`] cannot, and gives no score instead.
    #[inline]
    pub fn check(&self) -> Result<()> {
        self.store.check()
    }

    /// The folder that it was opened from.
    pub fn path(&self) -> &Path {
        &self.store.path
    }

    /// The language of its dump.
    pub fn language(&self) -> Language {
        self.segmenter.language()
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

    /// Loads the segmenter now, which otherwise the first text waits a tenth of a second for.
    pub fn warm_up(&self) {
        self.segmenter.tag("a");
    }

    /// The title of the article that `word` most likely names.
    pub fn title_of(&self, word: &str) -> Result<Option<String>> {
        self.article_of(word).map(|article| self.title(article)).transpose()
    }

    /// The categories of that article, and their parents.
    pub fn categories_of(&self, word: &str) -> Result<BTreeSet<String>> {
        let graph = &self.store.graph;
        let own = self.article_of(word).map_or(&[][..], |article| graph.article_categories.get(article));
        let near = own.iter().flat_map(|&category| graph.parents.get(category)).chain(own);
        // One that holds much of the wiki says nothing.
        let is_specific = |category: &&u32| graph.categories.get(**category).articles <= self.info().categorised / 6;
        near.filter(is_specific).map(|&category| self.category_title(category)).collect()
    }

    fn article_of(&self, word: &str) -> Option<u32> {
        let names = &self.store.names;
        let name = names.keys.get(&self.key(word))?;
        let (record, likeliest) = (names.records.get(name), names.senses.get(name).first().map(|sense| sense.article));
        (record.page != NONE).then(|| likeliest.unwrap_or(record.page))
    }

    /// Titles that start with `prefix` in any script or case, the most linked first.
    pub fn complete(&self, prefix: &str, most: usize) -> Result<Vec<String>> {
        let (names, key) = (&self.store.names, self.key(prefix));
        let found = names
            .keys
            .starting_with(&key)
            .take(if key.is_empty() { 0 } else { 5000 })
            .map(|name| names.records.get(name));
        let mut found: Vec<_> = found.filter(|name| name.page != NONE).collect();
        found.sort_by_key(|name| std::cmp::Reverse(name.links));
        let mut seen = BTreeSet::new();
        found.into_iter().filter(|name| seen.insert(name.page)).take(most).map(|name| self.title(name.page)).collect()
    }

    pub(crate) fn title(&self, page: u32) -> Result<String> {
        self.store.tables.require(&tables::PAGES, page)
    }

    pub(crate) fn category_title(&self, category: u32) -> Result<String> {
        Ok(self.store.tables.require(&tables::CATEGORY_TREE, category)?.0)
    }
}
