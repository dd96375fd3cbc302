//! The handle on an open index.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ::text::{Document, Language, MAX_DOCUMENT_CHARS, UserWord};
use base::{Error, Result};
use store::{Info, Store};

use crate::knowledge::Taxonomy;
use crate::reading::Lexicon;
use crate::senses;
use crate::word::ArticleWords;

/// A category that holds more than one in so many of the articles says nothing of them.
const GENERAL_CATEGORY: u32 = 6;

/// An open index. Clones are cheap and share its files, and any number of threads may use it at once.
#[derive(Clone)]
pub struct Index(Arc<Lexicons>);

struct Lexicons {
    native: Lexicon,
    /// For documents in the other language.
    foreign: OnceLock<Lexicon>,
    taxonomy: OnceLock<Taxonomy>,
    article_words: OnceLock<ArticleWords>,
}

impl Lexicon {
    /// The lexicon of `index` in the language of its dump.
    pub fn of(index: &Index) -> &Self {
        &index.0.native
    }

    /// The lexicon of `index` as it cuts, stems and tags text in `language`.
    pub fn in_language(index: &Index, language: Language) -> &Self {
        let Lexicons { native, foreign, .. } = &*index.0;
        if language == native.language() { native } else { foreign.get_or_init(|| native.with_language(language)) }
    }

    /// The lexicon of `index` for the language of `document`, which must not be too long.
    pub(crate) fn for_document<'a>(index: &'a Index, document: &Document) -> Result<&'a Self> {
        let Document { id, text, .. } = document;
        if text.len() > MAX_DOCUMENT_CHARS && text.chars().nth(MAX_DOCUMENT_CHARS).is_some() {
            return Err(Error::TooLarge {
                what: format!("the document {id}"),
                limit: MAX_DOCUMENT_CHARS,
                unit: "characters",
            });
        }
        Ok(Self::in_language(index, document.language().unwrap_or(index.language())))
    }
}

impl std::fmt::Debug for Index {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_tuple("Index").field(&self.path()).finish()
    }
}

impl Index {
    fn new(native: Lexicon) -> Self {
        Self(Arc::new(Lexicons {
            native,
            foreign: OnceLock::new(),
            taxonomy: OnceLock::new(),
            article_words: OnceLock::new(),
        }))
    }

    /// Opens the index in the folder `path`, read-only. This reads little, and takes milliseconds.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self::new(Lexicon::new(Store::open(path.as_ref())?)))
    }

    /// Keeps the words of `dictionary` whole in texts. Its lines are `word [frequency] [tag]`, as for jieba.
    pub fn with_user_dictionary(self, dictionary: &str) -> Self {
        let fold = |entry: UserWord| UserWord { word: self.fold(&entry.word), ..entry };
        let given = dictionary.lines().filter_map(UserWord::parse).map(fold);
        let words = self.store().dictionary.iter().cloned().chain(given).collect();
        Self::new(self.lexicon().with_dictionary(words))
    }

    /// Makes the words of each line of `synonyms` one word in every query, in place of any earlier synonyms.
    ///
    /// The format is Solr's: `a, b, c` or `a, b => c`. Lines that share a word are one group.
    pub fn with_synonyms(self, synonyms: &str) -> Result<Self> {
        let malformed = |cause| Error::Malformed { what: "the synonyms", cause };
        let lines = ::text::parse_synonyms(synonyms).map_err(malformed)?;
        Ok(Self::new(self.lexicon().with_synonyms(lines)))
    }

    pub(crate) fn lexicon(&self) -> &Lexicon {
        Lexicon::of(self)
    }

    pub(crate) fn store(&self) -> &Store {
        self.lexicon().store()
    }

    pub(crate) fn taxonomy(&self) -> Result<&Taxonomy> {
        if let Some(taxonomy) = self.0.taxonomy.get() {
            return Ok(taxonomy);
        }
        let read = Taxonomy::read(self.store())?;
        Ok(self.0.taxonomy.get_or_init(|| read))
    }

    /// `words` must be the index's own.
    pub(crate) fn article_words(&self, words: &store::Words) -> &ArticleWords {
        self.0.article_words.get_or_init(|| ArticleWords::new(self.store(), words))
    }

    /// What the index holds.
    pub fn info(&self) -> &Info {
        &self.store().info
    }

    /// The folder that it was opened from.
    pub fn path(&self) -> &Path {
        &self.store().path
    }

    /// The language of its dump.
    pub fn language(&self) -> Language {
        self.info().language
    }

    /// Folds script, width and case as the build did.
    pub fn fold(&self, text: &str) -> String {
        self.store().folder.fold(text)
    }

    /// Fails if an answer so far has met a damaged file. Opening checks only the small files.
    ///
    /// Calls that can fail report this themselves. [`crate::WordScorer::score`] cannot, and gives no score instead.
    #[inline]
    pub fn check(&self) -> Result<()> {
        self.store().check()
    }

    /// Loads the segmenter now, which otherwise the first text waits a tenth of a second for.
    /// [`crate::TextScorer::warm_up`] also loads the encoder.
    pub fn warm_up(&self) {
        self.lexicon().segmenter().tag("a");
    }

    /// The title of the article that `word` most likely names.
    pub fn title_of(&self, word: &str) -> Result<Option<String>> {
        let name = self.lexicon().page_name(word);
        senses::likeliest(self.store(), name).map(|article| self.store().title(article)).transpose()
    }

    /// The categories of that article and their parents, without those that hold much of the wiki.
    pub fn categories_of(&self, word: &str) -> Result<BTreeSet<String>> {
        let store = self.store();
        let name = self.lexicon().page_name(word);
        let Some(article) = senses::likeliest(store, name) else { return Ok(BTreeSet::new()) };
        let own = store.graph.article_categories.get(article);
        let parents = own.iter().flat_map(|&category| store.graph.parents.get(category));
        let most_articles = store.info.categorised / GENERAL_CATEGORY;
        let is_specific = |&category: &u32| store.graph.categories.get(category).articles <= most_articles;
        parents.chain(own).copied().filter(is_specific).map(|category| store.category_title(category)).collect()
    }
}
