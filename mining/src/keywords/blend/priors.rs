//! The features that say how often such a phrase was a keyword in training.
//!
//! A prior hashes some aspect of a phrase into keys, and its value is the mean of what a table has for them.

use std::ops::Range;

use foldhash::HashMap;
use text::Pos;

use super::features::Phrase;
use crate::keywords::table::{Table, key, mix};

/// A prior is drawn towards the overall rate as by this many keywords.
const SMOOTHING: f32 = 1.0;
/// A key that fewer documents have is not kept.
const MIN_DOCUMENTS: u32 = 2;
/// So many bytes at an end of a phrase count, which make one Chinese character.
const END_BYTES: usize = 3;

pub struct Prior {
    pub name: &'static str,
    /// Keeps its keys apart from those of the other priors. Models store the keys, so it must never change.
    role: u64,
    add_hashes: fn(&Phrase, &mut Vec<u64>),
}

const fn prior(name: &'static str, role: u64, add_hashes: fn(&Phrase, &mut Vec<u64>)) -> Prior {
    Prior { name, role, add_hashes }
}

pub const PRIORS: &[Prior] = &[
    prior("prior-phrase", 1, |phrase, hashes| hashes.push(phrase.ngram.hash)),
    prior("prior-first-word", 2, |phrase, hashes| hashes.push(phrase.term_at(phrase.run().start) ^ phrase.is_single())),
    prior("prior-last-word", 3, |phrase, hashes| {
        hashes.push(phrase.term_at(phrase.run().end - 1) ^ phrase.is_single())
    }),
    prior("prior-first-letters", 4, |phrase, hashes| hashes.push(phrase.end_hash(phrase.folded().bytes()))),
    prior("prior-last-letters", 5, |phrase, hashes| hashes.push(phrase.end_hash(phrase.folded().bytes().rev()))),
    prior("prior-tags", 6, |phrase, hashes| hashes.push(phrase.tags_hash(phrase.run()))),
    prior("prior-edge-tags", 7, |phrase, hashes| {
        let Range { start, end } = phrase.run();
        hashes.push(phrase.tags_hash([before(start), start, end - 1, end]));
    }),
    prior("prior-words", 8, |phrase, hashes| hashes.extend(phrase.run().map(|place| phrase.term_at(place)))),
    prior("prior-characters", 9, |phrase, hashes| {
        hashes.extend(phrase.folded().chars().filter(|&c| text::is_han(c)).map(u64::from));
    }),
    prior("prior-word-before", 10, |phrase, hashes| {
        hashes.extend(phrase.outer_starts().map(|start| phrase.term_at(before(start))));
    }),
    prior("prior-word-after", 11, |phrase, hashes| {
        hashes.extend(phrase.outer_starts().map(|start| phrase.term_at(start + phrase.tokens.len())));
    }),
];

/// The place before another. That before the first holds no token.
fn before(place: usize) -> usize {
    place.wrapping_sub(1)
}

impl Phrase<'_> {
    fn run(&self) -> Range<usize> {
        self.ngram.run.clone()
    }

    fn folded(&self) -> &str {
        self.document.text(self.run())
    }

    fn is_single(&self) -> u64 {
        u64::from(self.tokens.len() == 1)
    }

    fn term_at(&self, place: usize) -> u64 {
        self.document.tokens.get(place).map_or(0, |token| self.document.entry(token).id)
    }

    fn end_hash(&self, bytes: impl Iterator<Item = u8>) -> u64 {
        bytes.take(END_BYTES).map(u64::from).fold(self.is_single(), mix)
    }

    fn tags_hash(&self, places: impl IntoIterator<Item = usize>) -> u64 {
        let tag = |place: usize| self.document.tokens.get(place).map_or(Pos::Punctuation, |token| token.pos) as u64;
        places.into_iter().map(tag).fold(0, mix)
    }

    /// Where it first starts and, if it comes again, where it last does.
    fn outer_starts(&self) -> impl Iterator<Item = usize> {
        let first = self.ngram.run.start;
        std::iter::once(first).chain(Some(self.ngram.last).filter(|&last| last != first))
    }
}

/// A part of one prior of one candidate.
pub struct Key {
    pub candidate: u32,
    /// Its place among the [`PRIORS`].
    pub prior: u8,
    pub share: f32,
    pub key: u32,
}

/// Adds the keys of all priors of a phrase. `hashes` is scratch space.
pub fn add_keys(phrase: &Phrase, candidate: u32, hashes: &mut Vec<u64>, keys: &mut Vec<Key>) {
    for (Prior { role, add_hashes, .. }, prior) in PRIORS.iter().zip(0..) {
        hashes.clear();
        add_hashes(phrase, hashes);
        let share = 1.0 / hashes.len() as f32;
        keys.extend(hashes.iter().map(|&hash| Key { candidate, prior, share, key: key(*role, hash) }));
    }
}

#[derive(Default)]
struct Tally {
    candidates: f32,
    keywords: f32,
    documents: u32,
    last_document: Option<usize>,
}

/// For each key, the logarithm of how much more often than usual a candidate with it was a keyword.
/// A document is given as its keys and the label of each candidate.
pub fn count<'a>(documents: impl Iterator<Item = (&'a [Key], &'a [f64])>) -> Table {
    let mut tallies = HashMap::<u32, Tally>::default();
    let mut all = Tally::default();
    for (document, (keys, labels)) in documents.enumerate() {
        all.candidates += labels.len() as f32;
        all.keywords += labels.iter().sum::<f64>() as f32;
        for key in keys {
            let tally = tallies.entry(key.key).or_default();
            tally.candidates += 1.0;
            tally.keywords += labels[key.candidate as usize] as f32;
            tally.documents += u32::from(tally.last_document != Some(document));
            tally.last_document = Some(document);
        }
    }
    let usual_rate = all.keywords / all.candidates.max(1.0);
    let log_lift = |tally: &Tally| ((tally.keywords + SMOOTHING) / (tally.candidates * usual_rate + SMOOTHING)).ln();
    let kept = tallies.iter().filter(|(_, tally)| tally.documents >= MIN_DOCUMENTS);
    kept.map(|(&key, tally)| (key, log_lift(tally))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_needs_two_documents_and_is_smoothed_towards_the_usual_rate() {
        let keys = |keys: [u32; 2]| {
            [0, 1].map(|candidate| Key { candidate, prior: 0, share: 1.0, key: keys[candidate as usize] })
        };
        let documents = [keys([7, 8]), keys([7, 9])];
        let table = count(documents.iter().map(|keys| (&keys[..], &[1.0, 0.0][..])));
        assert!((table.get(7).unwrap() - 1.5f32.ln()).abs() < 1e-3);
        assert_eq!(table.get(8), None);
    }
}
