//! A collection in a folder, which other processes may change while it is open.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use ::text::{Entry, Fields};
use base::{Progress, Result};
use foldhash::HashMap;
use learn::Quantised;
use rayon::prelude::*;
use store::collection::{BLOCK_SIZE, Block, Head, Phrasing, Reader, Record};
use xxhash_rust::xxh3::xxh3_64;

use super::editing::{self, Change};
use super::shelf::{Candidate, Owner, Shelf};
use super::{matcher::Matcher, sieve::Sieve};
use crate::text::scorer::TextScorer;

/// So many phrasings stay in memory once they have been read, at about 2 kB each.
const CACHED_PHRASINGS: usize = 50_000;

/// A stored collection. It borrows nothing, clones are cheap, and any number of threads may use it at once.
#[derive(Clone)]
pub struct Collection {
    path: PathBuf,
    /// The state that was last read.
    latest: Arc<Mutex<Option<Arc<State>>>>,
}

/// The collection at one moment.
struct State {
    reader: Reader,
    head: Head,
    /// The number of each of the sieve's blocks.
    numbers: Vec<u64>,
    sieve: Sieve,
    /// By their places, and by the kind of scorer that read them.
    cache: RwLock<HashMap<(u32, u8, bool), Arc<Candidate>>>,
}

impl Collection {
    /// The collection in the folder `path`. Nothing is read or made yet.
    pub fn at(path: impl AsRef<Path>) -> Self {
        Self { path: path.as_ref().into(), latest: Arc::default() }
    }

    /// Stores rows as entries, all or none, and makes the collection if there is none.
    ///
    /// Rows that share an id are one entry, which replaces any that has that id. A row without an id has its
    /// first phrasing as its id.
    pub fn add(&self, index: &crate::Index, rows: Vec<Entry>, progress: &Progress) -> Result<Change> {
        base::on_own_threads(|| editing::add(&self.path, index, rows, progress))
    }

    /// Removes the entries with these ids, all or none. It fails if one is not there.
    pub fn remove(&self, ids: &[impl AsRef<str>]) -> Result<Change> {
        editing::remove(&self.path, ids)
    }

    /// Every entry, in the order in which their phrasings were stored.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        editing::entries(&Reader::open(&self.path)?)
    }

    /// The entries as they are now, ready for queries. If they were stored with another index or other
    /// words of the user's, they are first read again from their texts.
    pub fn matcher(&self, scorer: &TextScorer, progress: &Progress) -> Result<Matcher> {
        loop {
            let state = self.state()?;
            if state.head.entries == 0 || state.head.fingerprint == editing::fingerprint(&scorer.index) {
                let compares_sketches = scorer.runs_encoder() == scorer.index.info().encoder.is_some();
                return Ok(Matcher::new(scorer, state, compares_sketches));
            }
            self.add(&scorer.index, vec![], progress)?;
        }
    }

    fn state(&self) -> Result<Arc<State>> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        // The lock is not held while reading, since a thread of the pool may take up another query meanwhile.
        let last = latest().clone();
        if let Some(state) = &last
            && state.reader.is_current()?
        {
            return Ok(state.clone());
        }
        let state = Arc::new(State::read(&self.path, last.as_deref())?);
        *latest() = Some(state.clone());
        Ok(state)
    }
}

impl State {
    /// Blocks that have not changed since the `last` state are shared with it.
    fn read(path: &Path, last: Option<&Self>) -> Result<Self> {
        let reader = Reader::open(path)?;
        let head = reader.head()?;
        let numbers: Vec<u64> = head.blocks.keys().copied().collect();
        let block = |number: &u64| {
            let unchanged = last.filter(|last| last.head.blocks.get(number) == head.blocks.get(number));
            let kept = unchanged.and_then(|last| Some(&last.sieve.blocks[last.numbers.binary_search(number).ok()?]));
            kept.map_or_else(|| reader.require::<Block>(number).map(Arc::new), |block| Ok(block.clone()))
        };
        let sieve = Sieve::new(numbers.par_iter().map(block).collect::<Result<_>>()?, head.entries as usize);
        Ok(Self { reader, head, numbers, sieve, cache: RwLock::default() })
    }

    fn phrasing(&self, place: u32) -> Result<Phrasing> {
        let block = self.numbers[place as usize / BLOCK_SIZE];
        self.reader.require(&(block * BLOCK_SIZE as u64 + u64::from(place) % BLOCK_SIZE as u64))
    }
}

impl Shelf for State {
    fn sieve(&self) -> &Sieve {
        &self.sieve
    }

    fn candidate(&self, place: u32, scorer: &TextScorer) -> Result<Arc<Candidate>> {
        let key = (place, scorer.method as u8, scorer.runs_encoder());
        if let Some(candidate) = self.cache.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Ok(candidate.clone());
        }
        let Phrasing { id, text, encoded } = self.phrasing(place)?;
        let mut text = scorer.read(&text)?;
        let encoded = encoded.filter(|_| scorer.runs_encoder());
        text.bag.encoded = encoded.map(|(values, scale)| Quantised { values: values.into(), scale });
        self.sieve.weigh(&mut text.bag);
        let candidate = Arc::new(Candidate { text, entry: xxh3_64(id.as_bytes()) });

        let mut cache = self.cache.write().unwrap_or_else(PoisonError::into_inner);
        if cache.len() < CACHED_PHRASINGS {
            cache.insert(key, candidate.clone());
        }
        Ok(candidate)
    }

    fn owner(&self, place: u32) -> Result<Owner> {
        let id = self.phrasing(place)?.id;
        let fields: Fields = editing::fields(&self.reader.require::<Record>(&id)?, &self.reader)?;
        Ok(Owner { index: None, id, fields })
    }
}
