//! An index as it reads one language.

use std::{cell::RefCell, sync::Arc};

use ::text::{Language, Segmenter, Synonym, UserWord};
use foldhash::HashMap;
use store::Store;
use thread_local::ThreadLocal;
use xxhash_rust::xxh3::xxh3_128;

use super::{custom::Custom, entry::Entry, synonyms::Synonyms, vocabulary::Vocabulary};

/// A thread forgets all when it has met this many tokens, which bounds its cache to about 30 MB.
const CACHED_TOKENS: usize = 57_000;
/// Longer tokens are not cached.
const MAX_TOKEN_BYTES: usize = 64;
/// With fewer articles than this, a link rate says nothing.
const MIN_DOCUMENTS: u32 = 5;

/// An index as it cuts, stems and tags text in one language, which need not be that of its dump.
pub struct Lexicon {
    store: Arc<Store>,
    segmenter: Segmenter,
    custom: Custom,
    /// The same few thousand words make up most of any text, so each thread keeps what it has looked up.
    /// The key is a hash that is too long to collide, which spares a look at the token itself.
    cache: ThreadLocal<RefCell<HashMap<u128, Arc<Entry>>>>,
}

impl Lexicon {
    pub(crate) fn new(store: Store) -> Self {
        let custom = Custom { dictionary: store.dictionary.clone().into(), ..Custom::default() };
        let segmenter = custom.segmenter(store.info.language);
        Self { store: Arc::new(store), segmenter, custom, cache: ThreadLocal::new() }
    }

    fn with(&self, language: Language, custom: Custom) -> Self {
        Self { store: self.store.clone(), segmenter: custom.segmenter(language), custom, cache: ThreadLocal::new() }
    }

    /// The words must be folded.
    pub(crate) fn with_dictionary(&self, words: Vec<UserWord>) -> Self {
        self.with(self.language(), Custom { dictionary: words.into(), ..self.custom.clone() })
    }

    pub(crate) fn with_synonyms(&self, lines: Vec<Vec<Synonym>>) -> Self {
        let synonyms = Arc::new(Synonyms::new(self.vocabulary(), lines));
        self.with(self.language(), Custom { synonyms, ..self.custom.clone() })
    }

    pub(crate) fn with_language(&self, language: Language) -> Self {
        self.with(language, self.custom.clone())
    }

    /// A stable hash of the user's dictionary and synonyms, and 0 if there are none. It is computed on each call.
    /// A reading that was stored under another hash is stale.
    pub fn customisation(&self) -> u64 {
        self.custom.hash()
    }

    pub(super) fn synonyms(&self) -> &Synonyms {
        &self.custom.synonyms
    }

    /// The files of the index.
    #[inline]
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// What cuts the text.
    pub fn segmenter(&self) -> &Segmenter {
        &self.segmenter
    }

    /// The language that it reads.
    pub fn language(&self) -> Language {
        self.segmenter.language()
    }

    /// The length of the entries' vectors; 0 if the index has none.
    pub fn dimensions(&self) -> usize {
        self.vocabulary().token_dimensions()
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary { store: &self.store, language: self.language() }
    }

    /// Whether the vocabulary has a folded word.
    pub fn has_word(&self, key: &str) -> bool {
        self.vocabulary().word_id(key).is_some()
    }

    /// What the index knows of a folded token.
    pub(crate) fn entry(&self, token: &str) -> Arc<Entry> {
        let mut cache = self.cache.get_or_default().borrow_mut();
        let key = xxh3_128(token.as_bytes());
        if let Some(entry) = cache.get(&key) {
            return entry.clone();
        }
        let entry = Arc::new(Entry::look_up(self.vocabulary(), token));
        if cache.len() == CACHED_TOKENS {
            cache.clear();
        }
        if token.len() <= MAX_TOKEN_BYTES {
            cache.insert(key, entry.clone());
        }
        entry
    }

    /// The share of the articles with this name in their text that make it a link, if enough have it.
    pub fn link_rate(&self, name: u32) -> Option<f32> {
        let documents = self.store.words.as_ref()?.name_documents.get(name);
        (documents >= MIN_DOCUMENTS).then(|| self.store.names.records.get(name).links as f32 / documents as f32)
    }
}
