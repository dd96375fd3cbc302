//! A list of candidates in memory.

use std::sync::Arc;

use ::text::Entry;
use base::{Progress, Result};
use rayon::prelude::*;
use store::collection::{BLOCK_SIZE, Block};

use super::matcher::Matcher;
use super::shelf::{Candidate, Owner, Shelf};
use super::sieve::{Sieve, summary};
use crate::text::{prepared::Prepared, scorer::TextScorer};

struct List {
    sieve: Sieve,
    rows: Vec<Entry>,
    /// The rows of each entry.
    groups: Vec<Vec<usize>>,
    /// The phrasings that are not blank, each with its row.
    candidates: Vec<(Arc<Candidate>, usize)>,
}

impl TextScorer {
    /// Prepares `candidates` for matching.
    pub fn matcher(&self, candidates: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Matcher> {
        self.entry_matcher(candidates.iter().map(|text| Entry::new("", text.as_ref())).collect(), progress)
    }

    /// The same for rows with ids and fields. Those that share an id are one entry.
    pub fn entry_matcher(&self, rows: Vec<Entry>, progress: &Progress) -> Result<Matcher> {
        let groups = Entry::groups(&rows);
        let mut texts = vec![];
        let mut origins = vec![];
        for (group, entry) in groups.iter().zip(0..) {
            for &row in group {
                texts.extend(rows[row].texts.iter().filter(|text| !text.trim().is_empty()));
                origins.resize(texts.len(), (entry, row));
            }
        }
        let prepared = self.prepare_all(&texts, progress)?;
        let block = |texts: &[Prepared]| {
            let summaries: Vec<_> = texts.par_iter().map(|text| summary(&text.bag, self.index.lexicon())).collect();
            let mut block = Block::default();
            block.edit(&[], 0, &summaries);
            Arc::new(block)
        };
        let entries = origins.chunk_by(|a, b| a.0 == b.0).count();
        let sieve = Sieve::new(prepared.par_chunks(BLOCK_SIZE).map(block).collect(), entries);
        let candidate = |(mut text, (entry, row)): (Prepared, (u64, usize))| {
            sieve.weigh(&mut text.bag);
            (Arc::new(Candidate { text, entry }), row)
        };
        let candidates = prepared.into_par_iter().zip(origins).map(candidate).collect();
        let shelf = Arc::new(List { sieve, rows, groups, candidates });
        Ok(Matcher::new(self, shelf, true))
    }
}

impl Shelf for List {
    fn sieve(&self) -> &Sieve {
        &self.sieve
    }

    fn candidate(&self, place: u32, _: &TextScorer) -> Result<Arc<Candidate>> {
        Ok(self.candidates[place as usize].0.clone())
    }

    fn owner(&self, place: u32) -> Result<Owner> {
        let (candidate, row) = &self.candidates[place as usize];
        let rows = self.groups[candidate.entry as usize].iter().map(|&row| &self.rows[row]);
        let Entry { id, fields, .. } = Entry::merged(rows);
        Ok(Owner { index: Some(*row), id: if id.is_empty() { row.to_string() } else { id }, fields })
    }
}
