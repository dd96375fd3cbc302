//! A collection as counts of words, in an order that does not depend on the input's.

use std::sync::Arc;

use base::Result;
use foldhash::HashMap;
use learn::{Sparse, dense};
use query::{Index, lexicon::Entry};
use rayon::prelude::*;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{ClusterMethod, ClusterOptions};
use crate::analysis::Analysis;
use crate::{Document, textrank};

/// A word of the collection.
pub struct Word {
    /// Folded.
    pub text: String,
    pub entry: Arc<Entry>,
    pub is_noun: bool,
    /// How many documents have it.
    pub documents: u32,
}

/// A word in a document.
#[derive(Clone, Copy)]
pub struct Use {
    pub word: u32,
    pub count: u32,
    /// Its TextRank, for the methods that need one.
    pub rank: f32,
}

pub struct Bags {
    pub words: Vec<Word>,
    /// The topical words of each document that has any word at all.
    pub rows: Vec<Vec<Use>>,
    /// The code and the count of each Chinese character of those documents.
    pub characters: Vec<Vec<(u16, u16)>>,
    /// The place of each row's document in the input.
    pub places: Vec<usize>,
    /// For each row, the first row with the same text.
    pub firsts: Vec<usize>,
}

impl Bags {
    pub fn new(index: &Index, documents: &[Document], options: &ClusterOptions) -> Result<Self> {
        let has_words =
            |(_, document): &(usize, &Document)| text::is_word(&document.title) || text::is_word(&document.text);
        let hashed = |(place, document): (usize, &Document)| {
            (xxh3_64_with_seed(document.text.as_bytes(), xxh3_64(document.title.as_bytes())), place)
        };
        let mut order: Vec<(u64, usize)> = documents.par_iter().enumerate().filter(has_words).map(hashed).collect();
        order.sort_unstable();
        let firsts = order
            .chunk_by(|a, b| a.0 == b.0)
            .scan(0, |first, same| Some(vec![std::mem::replace(first, *first + same.len()); same.len()]))
            .flatten()
            .collect();

        let stage = options.progress.stage("Reading documents", order.len())?;
        let (mut words, mut ids, mut rows) = (Vec::<Word>::new(), HashMap::<u64, u32>::default(), vec![]);
        let mut characters = vec![];
        // A part at a time, since tokens take several times the memory of their text.
        for part in order.chunks(1024) {
            let analyse = |&(_, place): &(u64, usize)| {
                let document = Analysis::with_joining(
                    crate::reader(index, &documents[place]),
                    &documents[place],
                    &options.stop_words,
                    true,
                    &stage,
                )?;
                let ranks = match options.method {
                    ClusterMethod::TwoStage => textrank::with_span(&document, textrank::by_count(&document)),
                    ClusterMethod::Textrank => textrank::by_count(&document),
                    _ => vec![0.0; document.terms.len()],
                };
                let topical: Vec<(usize, f32)> = ranks
                    .into_iter()
                    .enumerate()
                    .filter(|&(term, _)| document.is_topical(&document.terms[term]))
                    .collect();
                let known: Vec<Option<u32>> =
                    topical.iter().map(|&(term, _)| ids.get(&document.terms[term].entry.id).copied()).collect();
                let characters = count_characters(&document.folded);
                Ok((document, topical, known, characters))
            };
            for (document, topical, known, own) in part.par_iter().map(analyse).collect::<Result<Vec<_>>>()? {
                characters.push(own);
                let to_use = |((term, rank), known): ((usize, f32), Option<u32>)| {
                    let term = &document.terms[term];
                    let word = known.unwrap_or_else(|| *ids.entry(term.entry.id).or_insert(words.len() as u32));
                    if word as usize == words.len() {
                        let is_noun = document.tokens[term.first as usize].pos.is_noun();
                        words.push(Word {
                            text: document.word(term).into(),
                            entry: term.entry.clone(),
                            is_noun,
                            documents: 0,
                        });
                    }
                    words[word as usize].documents += 1;
                    Use { word, count: term.count, rank }
                };
                rows.push(topical.into_iter().zip(known).map(to_use).collect());
            }
            stage.advance(part.len())?;
        }
        Ok(Self { words, rows, characters, places: order.into_iter().map(|(_, place)| place).collect(), firsts })
    }

    /// The smoothed IDF of a word in the collection.
    pub fn idf(&self, word: u32) -> f32 {
        1.0 + ((1.0 + self.rows.len() as f32) / (1.0 + self.words[word as usize].documents as f32)).ln()
    }

    pub fn tfidf(&self, found: &Use) -> f32 {
        (1.0 + (found.count as f32).ln()) * self.idf(found.word)
    }

    /// Whether a term in so many documents can join some of them: it is in more than one, and in no more than half.
    pub fn can_join(&self, documents: u32) -> bool {
        (2..=(self.rows.len() as u32 / 2).max(10)).contains(&documents)
    }

    /// The column of each word that can join documents, and how many those are.
    pub fn columns(&self) -> (Vec<Option<u32>>, usize) {
        let mut count = 0;
        let columns =
            self.words.iter().map(|word| self.can_join(word.documents).then(|| (count, count += 1).0)).collect();
        (columns, count as usize)
    }

    /// The documents as unit rows of `weight`, over [`Self::columns`].
    pub fn matrix(&self, weight: impl Fn(&Use) -> f32 + Sync) -> Sparse {
        let (columns, width) = self.columns();
        let row = |uses: &Vec<Use>| {
            unit(uses.iter().filter_map(|found| Some((columns[found.word as usize]?, weight(found)))))
        };
        Sparse::new(width, self.rows.par_iter().map(row).collect::<Vec<_>>())
    }
}

/// A sparse row, scaled to length 1.
pub fn unit(cells: impl Iterator<Item = (u32, f32)>) -> Vec<(u32, f32)> {
    let (columns, mut weights): (Vec<u32>, Vec<f32>) = cells.unzip();
    dense::normalise(&mut weights);
    columns.into_iter().zip(weights).collect()
}

fn count_characters(text: &str) -> Vec<(u16, u16)> {
    let mut codes: Vec<u16> = text.chars().filter(|&c| text::is_han(c)).filter_map(|c| u16::try_from(c).ok()).collect();
    codes.sort_unstable();
    codes.chunk_by(|a, b| a == b).map(|same| (same[0], u16::try_from(same.len()).unwrap_or(u16::MAX))).collect()
}
