//! The features that say how often such a phrase was a keyword in training.
//!
//! A prior hashes some aspect of a phrase into keys, and its value is the mean of what a table has for them.

use std::ops::Range;

use foldhash::HashMap;
use text::Pos;

use super::labels::{Label, Target};
use super::{context::before, features::Phrase};
use crate::keywords::table::{Table, key, mix};

/// A prior is drawn towards the overall rate as by this many keywords.
const SMOOTHING: f32 = 1.0;
/// A key that fewer documents have is not kept.
const MIN_DOCUMENTS: u32 = 2;
/// So many bytes at an end of a phrase count, which make one Chinese character.
const END_BYTES: usize = 3;
/// Words of more characters than this have the same shape.
const MAX_SHAPE_LENGTH: usize = 5;
/// A smaller logarithm is not kept, which keeps a model small.
const MIN_LOG_LIFT: f32 = 0.06;

pub struct Prior {
    pub name: &'static str,
    /// Keeps its keys apart from those of the other priors. Models store the keys, so it must never change.
    role: u64,
    target: Target,
    /// Whether it is looked up for all candidates, and not only for those that pass the screen.
    pub screens: bool,
    add_hashes: fn(&Phrase, &mut Vec<u64>),
}

const fn prior(name: &'static str, role: u64, add_hashes: fn(&Phrase, &mut Vec<u64>)) -> Prior {
    Prior { name, role, target: Target::Keyword, screens: false, add_hashes }
}

impl Prior {
    const fn screening(self) -> Self {
        Self { screens: true, ..self }
    }

    const fn counting(self, target: Target) -> Self {
        Self { target, ..self }
    }
}

pub const PRIORS: &[Prior] = &[
    prior("prior-phrase", 1, |phrase, hashes| hashes.push(phrase.ngram.hash)),
    prior("prior-first-word", 2, first_word).screening(),
    prior("prior-last-word", 3, last_word).screening(),
    prior("prior-first-letters", 4, |phrase, hashes| hashes.push(phrase.end_hash(phrase.folded().bytes()))),
    prior("prior-last-letters", 5, last_letters),
    prior("prior-tags", 6, |phrase, hashes| hashes.push(phrase.tags_hash(phrase.run()))).screening(),
    prior("prior-edge-tags", 7, |phrase, hashes| {
        let Range { start, end } = phrase.run();
        hashes.push(phrase.tags_hash([before(start), start, end - 1, end]));
    }),
    prior("prior-words", 8, words),
    prior("prior-characters", 9, |phrase, hashes| {
        hashes.extend(phrase.folded().chars().filter(|&c| text::is_han(c)).map(u64::from));
    }),
    prior("prior-word-before", 10, |phrase, hashes| {
        hashes.extend(phrase.outer_starts().map(|start| phrase.term_at(before(start))));
    }),
    prior("prior-word-after", 11, |phrase, hashes| {
        hashes.extend(phrase.outer_starts().map(|start| phrase.term_at(start + phrase.tokens.len())));
    }),
    prior("prior-shape", 12, shape).screening(),
    prior("prior-words-before", 13, words_before),
    prior("prior-words-after", 14, words_after),
    prior("prior-last-characters", 15, |phrase, hashes| {
        hashes.push(phrase.folded().bytes().rev().take(2 * END_BYTES).map(u64::from).fold(0, mix));
    }),
    prior("prior-character-pairs", 16, character_pairs),
    prior("prior-inner-ends", 17, |phrase, hashes| {
        let inner_words = (phrase.run().start..phrase.run().end - 1).map(|place| phrase.word_at(place));
        hashes.extend(inner_words.filter_map(|word| word.chars().next_back()).map(u64::from));
    }),
    prior("prior-tags-around", 18, |phrase, hashes| {
        hashes.extend(phrase.occurrences().map(|run| phrase.tags_hash([before(run.start), run.end])));
    }),
    prior("part-words", 19, words).counting(Target::Part),
    prior("start-first-word", 20, first_word).counting(Target::Start),
    prior("start-words-before", 21, words_before).counting(Target::Start),
    prior("end-last-letters", 22, last_letters).counting(Target::End),
    prior("end-words-after", 23, words_after).counting(Target::End),
];

fn first_word(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.push(phrase.term_at(phrase.run().start) ^ phrase.is_single());
}

fn last_word(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.push(phrase.term_at(phrase.run().end - 1) ^ phrase.is_single());
}

fn last_letters(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.push(phrase.end_hash(phrase.folded().bytes().rev()));
}

fn words(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.extend(phrase.run().map(|place| phrase.term_at(place)));
}

fn words_before(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.extend(phrase.occurrences().map(|run| phrase.term_at(before(run.start))));
}

fn words_after(phrase: &Phrase, hashes: &mut Vec<u64>) {
    hashes.extend(phrase.occurrences().map(|run| phrase.term_at(run.end)));
}

/// The length and the script of each word. Two words of two characters make the commonest kind of Chinese term.
fn shape(phrase: &Phrase, hashes: &mut Vec<u64>) {
    let word_shape = |place: usize| {
        let word = phrase.word_at(place);
        let length = word.chars().take(MAX_SHAPE_LENGTH).count();
        mix(length as u64, word.starts_with(text::is_han).into())
    };
    hashes.push(phrase.run().map(word_shape).fold(0, mix));
}

/// Each two Chinese characters in a row, which are the same however jieba cuts them.
fn character_pairs(phrase: &Phrase, hashes: &mut Vec<u64>) {
    let characters = || phrase.folded().chars().filter(|&c| text::is_han(c)).map(u64::from);
    hashes.extend(characters().zip(characters().skip(1)).map(|(first, second)| mix(first, second)));
}

impl Phrase<'_> {
    fn run(&self) -> Range<usize> {
        self.ngram.run.clone()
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

/// Adds the keys of the `wanted` priors of a phrase. `hashes` is scratch space.
pub fn add_keys(
    phrase: &Phrase,
    candidate: u32,
    wanted: impl Fn(&Prior) -> bool,
    hashes: &mut Vec<u64>,
    keys: &mut Vec<Key>,
) {
    for (Prior { role, add_hashes, .. }, prior) in PRIORS.iter().zip(0..).filter(|(prior, _)| wanted(prior)) {
        hashes.clear();
        add_hashes(phrase, hashes);
        let share = 1.0 / hashes.len() as f32;
        keys.extend(hashes.iter().map(|&hash| Key { candidate, prior, share, key: key(*role, hash) }));
    }
}

#[derive(Default)]
struct Tally {
    /// Its place among the [`PRIORS`].
    prior: u8,
    candidates: f32,
    /// Those that met the prior's target.
    hits: f32,
    documents: u32,
    last_document: Option<usize>,
}

/// For each key, the logarithm of how much more often than usual a candidate with it met the prior's target.
/// A document is given as its keys and the label of each candidate.
pub fn count<'a>(documents: impl Iterator<Item = (&'a [Key], &'a [Label])>) -> Table {
    let target_of = |prior: u8| PRIORS[usize::from(prior)].target;
    let mut tallies = HashMap::<u32, Tally>::default();
    let mut all_candidates = 0.0f32;
    let mut all_hits = [0.0; Target::ALL.len()];
    for (document, (keys, labels)) in documents.enumerate() {
        all_candidates += labels.len() as f32;
        for target in Target::ALL {
            all_hits[target as usize] += labels.iter().map(|label| label.of(target)).sum::<f32>();
        }
        for key in keys {
            let tally = tallies.entry(key.key).or_default();
            tally.prior = key.prior;
            tally.candidates += 1.0;
            tally.hits += labels[key.candidate as usize].of(target_of(key.prior));
            tally.documents += u32::from(tally.last_document != Some(document));
            tally.last_document = Some(document);
        }
    }
    let log_lift = |tally: &Tally| {
        let usual_rate = all_hits[target_of(tally.prior) as usize] / all_candidates.max(1.0);
        ((tally.hits + SMOOTHING) / (tally.candidates * usual_rate + SMOOTHING)).ln()
    };
    let repeated = tallies.iter().filter(|(_, tally)| tally.documents >= MIN_DOCUMENTS);
    let log_lifts = repeated.map(|(&key, tally)| (key, log_lift(tally)));
    log_lifts.filter(|(_, log_lift)| log_lift.abs() >= MIN_LOG_LIFT).collect()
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
        let labels = ["frog", "pond"].map(|phrase| Label::new(phrase, &["frog".into()]));
        let table = count(documents.iter().map(|keys| (&keys[..], &labels[..])));
        assert!((table.get(7).unwrap() - 1.5f32.ln()).abs() < 1e-3);
        assert_eq!(table.get(8), None);
    }
}
