//! A collection as counts of words, in an order that does not depend on the input's.

use std::sync::Arc;

use base::{Progress, Result, Stage};
use foldhash::HashMap;
use learn::{Sparse, dense};
use query::Index;
use query::reading::{Detail, Entry};
use rayon::prelude::*;
use text::Document;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::analysis::{Analysis, lexicon_for};
use crate::{StopWords, textrank};

/// So many documents are read at a time, since tokens take several times the memory of their text.
const BATCH: usize = 1024;
/// In a small collection, a term in up to so many documents can still join some of them.
const ALWAYS_FEW: u32 = 10;
/// Documents with up to this many words are wholly short.
const SHORT: f32 = 10.0;

/// Which TextRank the words get.
#[derive(Clone, Copy)]
pub enum Ranks {
    None,
    Plain,
    WithSpan,
}

/// A word of the collection.
pub struct Word {
    /// Its folded spelling.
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

/// A Chinese character in a document.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CharacterUse {
    pub code: u16,
    pub count: u16,
}

/// There is a row for each document that has any word at all.
#[derive(Default)]
pub struct Bags {
    pub words: Vec<Word>,
    /// The topical words of each row.
    pub rows: Vec<Vec<Use>>,
    /// The Chinese characters of each row.
    pub characters: Vec<Vec<CharacterUse>>,
    /// The place of each row's document in the input.
    pub places: Vec<usize>,
    /// For each row, the first row with the same text.
    pub firsts: Vec<usize>,
    /// From the id of a term to its place among the words.
    word_places: HashMap<u64, u32>,
}

/// A document that has been read, but not yet added.
struct Counted<'a> {
    document: Analysis<'a>,
    topical: Vec<Topical>,
    characters: Vec<CharacterUse>,
}

struct Topical {
    term: usize,
    rank: f32,
    /// Its word, if an earlier batch has it. This spares the one thread that adds documents most look-ups.
    word: Option<u32>,
}

/// The columns of a matrix, for those terms that have one.
pub struct Columns {
    pub of_terms: Vec<Option<u32>>,
    pub width: usize,
}

impl Columns {
    /// Numbers the terms that are kept.
    pub fn new(are_kept: impl Iterator<Item = bool>) -> Self {
        let mut of_terms = vec![];
        let mut width = 0;
        for is_kept in are_kept {
            of_terms.push(is_kept.then_some(width as u32));
            width += usize::from(is_kept);
        }
        Self { of_terms, width }
    }
}

impl Bags {
    pub fn new(
        index: &Index,
        documents: &[Document],
        ranks: Ranks,
        stop_words: &StopWords,
        progress: &Progress,
    ) -> Result<Self> {
        let mut bags = Self::default();
        let order = by_hash(documents);
        for copies in order.chunk_by(|(a, _), (b, _)| a == b) {
            let first = bags.firsts.len();
            bags.firsts.resize(first + copies.len(), first);
        }
        let places: Vec<usize> = order.into_iter().map(|(_, place)| place).collect();

        let stage = progress.stage("Reading documents", places.len())?;
        for batch in places.chunks(BATCH) {
            let count = |&place: &usize| bags.count(index, &documents[place], ranks, stop_words, &stage);
            for counted in batch.par_iter().map(count).collect::<Result<Vec<_>>>()? {
                bags.add(counted);
            }
            stage.advance(batch.len())?;
        }
        Ok(Self { places, ..bags })
    }

    fn count<'a>(
        &self,
        index: &'a Index,
        document: &Document,
        ranks: Ranks,
        stop_words: &StopWords,
        stage: &Stage,
    ) -> Result<Counted<'a>> {
        let lexicon = lexicon_for(index, document);
        let document = Analysis::new(lexicon, document, stop_words, Detail::TaggedTerms, stage)?;
        let ranks = match ranks {
            Ranks::WithSpan => textrank::with_span(&document, textrank::by_count(&document)),
            Ranks::Plain => textrank::by_count(&document),
            Ranks::None => vec![0.0; document.terms.len()],
        };
        let mut topical = vec![];
        for (place, term) in document.topical_terms() {
            topical.push(Topical {
                term: place,
                rank: ranks[place],
                word: self.word_places.get(&term.entry.id).copied(),
            });
        }
        Ok(Counted { topical, characters: count_characters(&document.folded), document })
    }

    fn add(&mut self, Counted { document, topical, characters }: Counted) {
        let mut row = Vec::with_capacity(topical.len());
        for Topical { term, rank, word } in topical {
            let term = &document.terms[term];
            let next_place = self.words.len() as u32;
            let word = word.unwrap_or_else(|| *self.word_places.entry(term.entry.id).or_insert(next_place));
            if word == next_place {
                let text = document.own_text(term);
                let is_noun = document.tokens[term.first as usize].pos.is_noun();
                self.words.push(Word { text, entry: term.entry.clone(), is_noun, documents: 0 });
            }
            self.words[word as usize].documents += 1;
            row.push(Use { word, count: term.count, rank });
        }
        self.rows.push(row);
        self.characters.push(characters);
    }

    /// How many different texts there are.
    pub fn distinct(&self) -> usize {
        self.firsts.iter().enumerate().filter(|&(row, &first)| row == first).count()
    }

    /// 1 if the median document is wholly short, and the less the longer it is. There must be a document.
    pub fn shortness(&self) -> f32 {
        let mut lengths: Vec<u32> = self.rows.iter().map(|uses| uses.iter().map(|found| found.count).sum()).collect();
        let (_, median, _) = lengths.select_nth_unstable(self.rows.len() / 2);
        (SHORT / *median as f32).min(1.0)
    }

    /// The smoothed IDF of a term that so many `documents` have.
    pub fn idf(&self, documents: f32) -> f32 {
        1.0 + ((1.0 + self.rows.len() as f32) / (1.0 + documents)).ln()
    }

    pub fn tfidf(&self, found: &Use) -> f32 {
        log_frequency(found.count) * self.idf(self.words[found.word as usize].documents as f32)
    }

    /// Whether a term in so many documents can join some of them: it is in more than one, and in no more than half.
    pub fn can_join(&self, documents: u32) -> bool {
        (2..=(self.rows.len() as u32 / 2).max(ALWAYS_FEW)).contains(&documents)
    }

    /// A column for each word that can join documents.
    pub fn columns(&self) -> Columns {
        Columns::new(self.words.iter().map(|word| self.can_join(word.documents)))
    }

    /// The documents as unit rows of `weight`, over [`Self::columns`].
    pub fn matrix(&self, weight: impl Fn(&Use) -> f32 + Sync) -> Sparse {
        let columns = self.columns();
        let cell = |found: &Use| Some((columns.of_terms[found.word as usize]?, weight(found)));
        let rows: Vec<_> = self.rows.par_iter().map(|uses| unit_row(uses.iter().filter_map(cell))).collect();
        Sparse::new(columns.width, rows)
    }
}

/// The hash and the place of each document that has a word, sorted.
fn by_hash(documents: &[Document]) -> Vec<(u64, usize)> {
    let hashed = |(place, Document { title, text, .. }): (usize, &Document)| {
        let has_words = text::is_word(title) || text::is_word(text);
        has_words.then(|| (xxh3_64_with_seed(text.as_bytes(), xxh3_64(title.as_bytes())), place))
    };
    let mut order: Vec<(u64, usize)> = documents.par_iter().enumerate().filter_map(hashed).collect();
    order.sort_unstable();
    order
}

/// The sublinear term frequency.
pub fn log_frequency(count: u32) -> f32 {
    1.0 + (count as f32).ln()
}

/// A sparse row, scaled to length 1.
pub fn unit_row(cells: impl Iterator<Item = (u32, f32)>) -> Vec<(u32, f32)> {
    let (columns, mut weights): (Vec<u32>, Vec<f32>) = cells.unzip();
    dense::normalise(&mut weights);
    columns.into_iter().zip(weights).collect()
}

fn count_characters(text: &str) -> Vec<CharacterUse> {
    let mut codes: Vec<u16> = text.chars().filter(|&c| text::is_han(c)).filter_map(|c| u16::try_from(c).ok()).collect();
    codes.sort_unstable();
    let counted = |same: &[u16]| CharacterUse { code: same[0], count: same.len().try_into().unwrap_or(u16::MAX) };
    codes.chunk_by(|a, b| a == b).map(counted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_depends_on_the_texts_alone_and_leaves_out_empty_ones() {
        let texts = |given: [&'static str; 4]| {
            let order = by_hash(&Document::numbered(given));
            order.into_iter().map(|(_, place)| given[place]).collect::<Vec<_>>()
        };
        assert_eq!(texts(["甲", "乙", "。", "丙"]), texts(["丙", "", "甲", "乙"]));
        assert_eq!(texts(["甲", "乙", "。", "丙"]).len(), 3);
    }

    #[test]
    fn a_count_of_characters_saturates() {
        let expected = CharacterUse { code: '蛙' as u16, count: u16::MAX };
        assert_eq!(count_characters(&"蛙a".repeat(70_000)), [expected]);
    }
}
