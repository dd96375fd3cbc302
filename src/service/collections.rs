//! The requests about stored collections, and the folder that holds them by name.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use base::At;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::request::{Request, Results, default_top};
use super::{effort::Effort, matching::TextOrEntry, models::Service};
use crate::{Change, Collection, Entry, Error, MatchOptions, Matches, Progress, Result, TextMethod};

/// The longest name of a collection, in characters.
const MAX_NAME_CHARS: usize = 64;
/// So many collections stay open, each with its files and its sieve.
const MAX_OPEN: usize = 32;
/// A search costs about as much as scoring so many entries of so many bytes.
const SEARCH_COST: (usize, usize) = (20, 60);

/// A folder whose subfolders are collections.
pub struct Collections {
    folder: PathBuf,
    open: Mutex<HashMap<String, Collection>>,
}

impl std::fmt::Debug for Collections {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.folder.fmt(formatter)
    }
}

impl Collections {
    /// Those in `folder`.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, open: Mutex::default() }
    }

    /// The subfolders that a request can name, sorted.
    fn names(&self) -> Result<Vec<String>> {
        let mut names = vec![];
        for entry in self.folder.read_dir().at(&self.folder)? {
            let entry = entry.at(&self.folder)?;
            let name = entry.file_name().into_string().unwrap_or_default();
            if is_valid_name(&name) && entry.path().is_dir() {
                names.push(name);
            }
        }
        names.sort();
        Ok(names)
    }

    /// Does some work on a collection. Its errors call the collection by its name, and never show the folder.
    fn with<T>(&self, name: &str, work: impl FnOnce(&Collection) -> Result<T>) -> Result<T> {
        if !is_valid_name(name) {
            let cause = format!("it must be up to {MAX_NAME_CHARS} letters, digits, - _ and dots, with no dot first");
            return Err(Error::Malformed { what: "the name of the collection", cause });
        }
        let open = || self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let collection = open().get(name).cloned().unwrap_or_else(|| Collection::at(self.folder.join(name)));
        let result = work(&collection).map_err(|error| match error {
            Error::NoCollection(_) => Error::NoCollection(name.into()),
            Error::Content { cause, .. } => Error::content(name, cause),
            other => other,
        })?;
        let mut open = open();
        if open.len() >= MAX_OPEN && !open.contains_key(name) {
            open.extract_if(|_, _| true).next();
        }
        open.insert(name.into(), collection);
        Ok(result)
    }
}

fn is_valid_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    (1..=MAX_NAME_CHARS).contains(&name.chars().count()) && !name.starts_with('.') && name.chars().all(is_allowed)
}

fn with<T>(service: &Service, name: &str, work: impl FnOnce(&Collection) -> Result<T>) -> Result<T> {
    service.collections.as_ref().ok_or_else(|| Error::NoCollection(name.into()))?.with(name, work)
}

/// List the names of the collections.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NamesRequest {}

/// The collections that a server has.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CollectionNames {
    /// Their names, sorted.
    pub collections: Vec<String>,
}

impl Request for NamesRequest {
    type Answer = CollectionNames;
    const NAME: &str = "collections";

    fn effort(&self, _: &Service) -> Effort {
        Effort::Light
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<CollectionNames> {
        let names = service.collections.as_deref().map(Collections::names).transpose()?;
        Ok(CollectionNames { collections: names.unwrap_or_default() })
    }
}

/// Store entries, all or none. One whose id is there already replaces the old one.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AddRequest {
    /// The name of the collection.
    #[serde(skip)]
    pub collection: String,
    /// The entries.
    pub entries: Vec<TextOrEntry>,
}

impl Request for AddRequest {
    type Answer = Change;
    const NAME: &str = "collections/{name}/entries";

    fn items(&self) -> usize {
        TextOrEntry::count(&self.entries)
    }

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Change> {
        let entries = TextOrEntry::entries(&self.entries);
        with(service, &self.collection, |collection| collection.add(&service.index, entries, progress))
    }
}

/// Remove an entry.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RemoveRequest {
    /// The name of the collection.
    #[serde(skip)]
    pub collection: String,
    /// The id of the entry.
    #[serde(skip)]
    pub id: String,
}

impl Request for RemoveRequest {
    type Answer = Change;
    const NAME: &str = "collections/{name}/entries/{id}";

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Change> {
        with(service, &self.collection, |collection| collection.remove(&[&self.id]))
    }
}

/// List every entry.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ListRequest {
    /// The name of the collection.
    #[serde(skip)]
    pub collection: String,
}

/// All entries of a collection.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Listing {
    /// In the order in which they were stored.
    pub entries: Vec<Entry>,
}

impl Request for ListRequest {
    type Answer = Listing;
    const NAME: &str = AddRequest::NAME;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Heavy
    }

    fn answer(&self, service: &Service, _: &Progress) -> Result<Listing> {
        Ok(Listing { entries: with(service, &self.collection, Collection::entries)? })
    }
}

/// Find each query's best entries.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SearchRequest {
    /// The name of the collection.
    #[serde(skip)]
    pub collection: String,
    /// The texts to find matches for.
    pub queries: Vec<TextOrEntry>,
    /// How many matches to give for each query.
    #[serde(default = "default_top")]
    pub top: usize,
    /// The lowest score to give.
    #[serde(default)]
    pub min_score: f64,
    /// Whether to add the evidence.
    #[serde(default)]
    pub explain: bool,
    /// The method.
    #[serde(default)]
    pub method: TextMethod,
}

impl SearchRequest {
    /// Its answer from any collection, whatever its name.
    pub fn answer_from(&self, collection: &Collection, service: &Service, progress: &Progress) -> Result<Vec<Matches>> {
        let matcher = collection.matcher(&service.text_scorer(self.method)?, progress)?;
        let options = MatchOptions::new(self.top, self.min_score, self.explain);
        matcher.best_for_entries(&TextOrEntry::entries(&self.queries), options, progress)
    }
}

impl Request for SearchRequest {
    type Answer = Results<Matches>;
    const NAME: &str = "collections/{name}/match";

    fn items(&self) -> usize {
        self.queries.len().saturating_mul(self.top.max(1))
    }

    fn effort(&self, service: &Service) -> Effort {
        let (entries, bytes) = SEARCH_COST;
        let sizes = |query: &TextOrEntry| std::iter::repeat_n((query.bytes(), bytes), entries.max(self.top));
        Effort::of_text_pairs(service, self.method, self.queries.iter().flat_map(sizes))
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Self::Answer> {
        let results = with(service, &self.collection, |collection| self.answer_from(collection, service, progress))?;
        Ok(Results { results })
    }
}
