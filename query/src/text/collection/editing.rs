//! Changes to a stored collection, each in one batch.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ::text::{Entry, Fields};
use base::{Error, Progress, Result};
use rayon::prelude::*;
use serde::Serialize;
use store::collection::{BLOCK_SIZE, Block, Head, Phrasing, Reader, Record, Summary, Writer};

use super::sieve::summary;
use crate::text::prepared::check_length;
use crate::{Index, TextMethod};

/// Raise this when a text would be summarised or encoded differently, so that collections are read again.
const ANALYSIS_VERSION: u32 = 1;

/// What a write did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
pub struct Change {
    /// How many entries are new.
    pub added: u64,
    /// How many took the place of one with the same id.
    pub replaced: u64,
    /// How many were removed.
    pub removed: u64,
    /// How many the collection now holds.
    pub entries: u64,
}

/// Names all that the derived parts of a collection depend on.
pub fn fingerprint(index: &Index) -> String {
    format!("{ANALYSIS_VERSION} {} {:x}", index.store().seal, index.lexicon().customisation())
}

pub fn add(path: &Path, index: &Index, rows: Vec<Entry>, progress: &Progress) -> Result<Change> {
    let given = checked_entries(rows)?;
    let mut edit = Edit::new(Writer::create(path)?)?;
    let is_stale = edit.head.fingerprint != fingerprint(index);
    let mut unread = vec![];
    if is_stale {
        let ids: BTreeSet<&str> = given.iter().map(|entry| entry.id.as_str()).collect();
        unread = entries(&edit.writer.before)?;
        unread.retain(|entry| !ids.contains(entry.id.as_str()));
        for entry in &unread {
            edit.remove(&entry.id, &edit.writer.before.require(entry.id.as_str())?);
        }
        edit.head.fingerprint = fingerprint(index);
    }
    let mut change = Change::default();
    for entry in given {
        let old: Option<Record> = edit.writer.before.get(entry.id.as_str())?;
        if old.is_some() {
            change.replaced += 1;
        } else {
            change.added += 1;
        }
        match old {
            // Only its fields can have changed, so the encoder need not run.
            Some(old) if !is_stale && old.texts == entry.texts => edit.put_record(&entry, old.first_slot),
            Some(old) => {
                edit.remove(&entry.id, &old);
                unread.push(entry);
            }
            None => unread.push(entry),
        }
    }
    edit.append(index, &unread, progress)?;
    edit.commit(change)
}

pub fn remove(path: &Path, ids: &[impl AsRef<str>]) -> Result<Change> {
    let mut edit = Edit::new(Writer::open(path)?)?;
    let ids: BTreeSet<&str> = ids.iter().map(AsRef::as_ref).collect();
    for &id in &ids {
        let record = edit.writer.before.get(id)?.ok_or_else(|| Error::NoEntry(id.into()))?;
        edit.remove(id, &record);
    }
    edit.commit(Change { removed: ids.len() as u64, ..Change::default() })
}

pub fn entries(reader: &Reader) -> Result<Vec<Entry>> {
    let mut records = reader.all::<Record>()?;
    records.sort_unstable_by_key(|(_, record)| record.first_slot);
    let entry = |(id, record)| Ok(Entry { id, fields: fields(&record, reader)?, texts: record.texts });
    records.into_iter().map(entry).collect()
}

pub fn fields(record: &Record, reader: &Reader) -> Result<Fields> {
    serde_json::from_str(&record.fields).map_err(|cause| reader.failure(cause))
}

/// One entry for each id. An empty row is passed over, and any other without a text is refused.
fn checked_entries(mut rows: Vec<Entry>) -> Result<Vec<Entry>> {
    for row in rows.iter_mut().filter(|row| row.id.is_empty()) {
        row.id = row.texts.iter().map(|text| text.trim()).find(|text| !text.is_empty()).unwrap_or_default().into();
    }
    let mut entries = vec![];
    for group in Entry::groups(&rows) {
        let entry = Entry::merged(group.iter().map(|&row| &rows[row]));
        entry.texts.iter().try_for_each(|text| check_length(text))?;
        if !entry.texts.is_empty() {
            entries.push(entry);
        } else if !entry.id.is_empty() || entry.fields.values().any(|value| value != "") {
            let name = if entry.id.is_empty() { format!("number {}", group[0] + 1) } else { format!("{:?}", entry.id) };
            return Err(Error::Malformed { what: "the entries", cause: format!("the entry {name} has no text") });
        }
    }
    Ok(entries)
}

struct Edit {
    writer: Writer,
    head: Head,
    /// For each block, the slots that it has yet to empty.
    removed: BTreeMap<u64, Vec<usize>>,
}

/// The number of a slot's block, and its place there.
fn locate(slot: u64) -> (u64, usize) {
    (slot / BLOCK_SIZE as u64, (slot % BLOCK_SIZE as u64) as usize)
}

impl Edit {
    fn new(writer: Writer) -> Result<Self> {
        Ok(Self { head: writer.before.head()?, writer, removed: BTreeMap::new() })
    }

    fn remove(&mut self, id: &str, record: &Record) {
        self.writer.delete::<Record>(id);
        for slot in record.slots() {
            self.writer.delete::<Phrasing>(&slot);
            let (block, place) = locate(slot);
            self.removed.entry(block).or_default().push(place);
        }
        self.head.entries -= 1;
    }

    fn put_record(&mut self, entry: &Entry, first_slot: u64) {
        let fields = serde_json::to_string(&entry.fields).expect("fields are plain data");
        self.writer.put(entry.id.as_str(), &Record { texts: entry.texts.clone(), fields, first_slot });
    }

    /// Gives new slots to the phrasings of `entries`, and reads them a block at a time.
    fn append(&mut self, index: &Index, entries: &[Entry], progress: &Progress) -> Result<()> {
        let mut phrasings: Vec<(&str, &str)> = vec![];
        for entry in entries {
            self.put_record(entry, self.head.next_slot + phrasings.len() as u64);
            phrasings.extend(entry.texts.iter().map(|text| (entry.id.as_str(), text.as_str())));
        }
        self.head.entries += entries.len() as u64;

        let scorer = index.text_scorer(TextMethod::Blend);
        let stage = progress.stage("Reading entries", phrasings.len())?;
        let mut waiting = &phrasings[..];
        while !waiting.is_empty() {
            let (block, first_place) = locate(self.head.next_slot);
            let fitting;
            (fitting, waiting) = waiting.split_at(waiting.len().min(BLOCK_SIZE - first_place));
            let texts: Vec<&str> = fitting.iter().map(|&(_, text)| text).collect();
            let prepared = scorer.prepare_all(&texts, &Progress::default())?;
            let summaries: Vec<_> = prepared.par_iter().map(|text| summary(&text.bag, index.lexicon())).collect();
            for (&(id, text), prepared) in fitting.iter().zip(prepared) {
                let encoded = prepared.bag.encoded.map(|vector| (vector.values.into_owned(), vector.scale));
                self.writer.put(&self.head.next_slot, &Phrasing { id: id.into(), text: text.into(), encoded });
                self.head.next_slot += 1;
            }
            self.rewrite(block, first_place, &summaries)?;
            stage.advance(fitting.len())?;
        }
        index.check()
    }

    fn rewrite(&mut self, number: u64, first_added: usize, added: &[Summary]) -> Result<()> {
        let mut block: Block = self.writer.before.get(&number)?.unwrap_or_default();
        let removed = self.removed.remove(&number).unwrap_or_default();
        // What another index has left must not stay, since its sketches may have another size.
        if removed.len() == block.phrasings() {
            block = Block::default();
            block.edit(&[], first_added, added);
        } else {
            block.edit(&removed, first_added, added);
        }
        if block.phrasings() == 0 {
            self.writer.delete::<Block>(&number);
            self.head.blocks.remove(&number);
        } else {
            self.head.blocks.insert(number, self.writer.put(&number, &block));
        }
        Ok(())
    }

    fn commit(mut self, change: Change) -> Result<Change> {
        while let Some(&number) = self.removed.keys().next() {
            self.rewrite(number, 0, &[])?;
        }
        self.writer.put(&(), &self.head);
        self.writer.commit()?;
        Ok(Change { entries: self.head.entries, ..change })
    }
}
