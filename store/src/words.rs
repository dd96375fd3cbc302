//! Word statistics and vectors: the part of an index that `--structure-only` leaves out.

mod appending;

use std::{path::Path, sync::OnceLock};

use base::Result;
use bytemuck::{Pod, Zeroable};
use learn::{Leading, Quantised};
use serde::{Deserialize, Serialize};

use crate::mapped::Opener;
use crate::{Array, Keys, Lists, ListsBuilder, NONE};
pub use appending::NewWord;

const KEYS: &str = "words.fst";
const RECORDS: &str = "words.array";
const SPELLINGS: &str = "word-spellings.lists";
const CONCEPTS: &str = "word-concepts.lists";
const SKETCHES: &str = "word-sketches.array";

/// Characters below this code have statistics and may have a vector.
pub const CHARACTERS: usize = 0xA000;

/// Even a word that every document holds has this rarity, so that no weight is zero.
const MIN_RARITY: f32 = 0.01;

/// The sizes of the word statistics.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Corpus {
    /// The articles whose text was counted: all but disambiguation pages and boilerplate.
    pub documents: u32,
    /// The running words in them.
    pub tokens: u64,
    /// The words of the vocabulary.
    pub words: u32,
    /// The length of a vector.
    pub dimensions: usize,
    /// The name of the file that the word vectors came from, if they were not learned.
    pub imported: Option<String>,
}

/// What is known of a word.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Word {
    /// How often it occurs.
    pub count: u32,
    /// In how many documents.
    pub documents: u32,
    /// The id of its spelling among the names, or [`NONE`].
    pub name: u32,
}

/// An article in a word's ESA vector, which has length 1.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Concept {
    /// The article.
    pub article: u32,
    /// How much it is about the word.
    pub weight: f32,
}

/// Where an id's vector is.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    row: u32,
    /// The scale of the quantised vector, or 0 if the id has none.
    scale: f32,
}

const EMPTY_SLOT: Slot = Slot { row: NONE, scale: 0.0 };

/// Unit vectors for some ids.
pub struct Vectors {
    dimensions: usize,
    slots: Array<Slot>,
    values: Array<i8>,
    leading: OnceLock<Vec<Leading>>,
}

#[inline]
fn vector(values: &[i8], dimensions: usize, Slot { row, scale }: Slot) -> Option<Quantised<'_>> {
    let values = values.get(row as usize * dimensions..)?.get(..dimensions)?;
    (scale > 0.0 && scale <= 1.0).then(|| Quantised { values: values.into(), scale })
}

impl Vectors {
    pub(crate) fn open(opener: &Opener, name: &str, dimensions: usize) -> Result<Self> {
        let slots = Array::open(opener, &format!("{name}-slots.array"))?;
        let values = Array::open(opener, &format!("{name}-vectors.array"))?;
        Ok(Self { dimensions, slots, values, leading: OnceLock::new() })
    }

    /// The vector of `id`.
    #[inline]
    pub fn get(&self, id: u32) -> Option<Quantised<'_>> {
        // The slots end with the last id that has a vector.
        let slot = self.slots.find(id).filter(|slot| slot.scale != 0.0)?;
        let found = vector(self.values.all(), self.dimensions, slot);
        if found.is_none() {
            self.slots.mark_damaged();
        }
        found
    }

    /// The first values of each id's vector. They are gathered on first use, since a search reads them all.
    pub fn leading(&self) -> &[Leading] {
        let of_id = |id| self.get(id).map(|vector| vector.leading()).unwrap_or_default();
        self.leading.get_or_init(|| (0..self.slots.all().len() as u32).map(of_id).collect())
    }

    /// A copy, to which more can be added.
    pub(crate) fn to_data(&self) -> VectorsData {
        let slots = self.slots.all().to_vec();
        VectorsData { dimensions: self.dimensions, slots, values: self.values.all().to_vec() }
    }
}

/// [`Vectors`] before they are written.
pub struct VectorsData {
    dimensions: usize,
    slots: Vec<Slot>,
    values: Vec<i8>,
}

impl VectorsData {
    /// No vectors yet.
    pub fn new(dimensions: usize) -> Self {
        Self { dimensions, slots: vec![], values: vec![] }
    }

    /// Gives `id` a vector, or another one.
    pub fn set(&mut self, id: u32, vector: &Quantised) {
        if self.slots.len() <= id as usize {
            self.slots.resize(id as usize + 1, EMPTY_SLOT);
        }
        let slot = &mut self.slots[id as usize];
        slot.scale = vector.scale;
        if slot.row != NONE {
            let start = slot.row as usize * self.dimensions;
            self.values[start..start + self.dimensions].copy_from_slice(&vector.values);
        } else if vector.scale > 0.0 {
            slot.row = (self.values.len() / self.dimensions) as u32;
            self.values.extend_from_slice(&vector.values);
        }
    }

    /// The vector of `id`.
    pub fn get(&self, id: u32) -> Option<Quantised<'_>> {
        vector(&self.values, self.dimensions, *self.slots.get(id as usize)?)
    }

    /// The length of a vector.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    /// The sketches of so many `ids`. One without a vector gets that of the zero vector, so that a sketch's position tells its id.
    pub(crate) fn sketches(&self, ids: u32) -> Vec<u64> {
        let zero = Quantised::new(&vec![0.0; self.dimensions]);
        let mut sketches = vec![];
        for id in 0..ids {
            sketches.extend(self.get(id).as_ref().unwrap_or(&zero).sketch());
        }
        sketches
    }

    pub(crate) fn write(&self, dir: &Path, name: &str) -> Result<()> {
        Array::write(&dir.join(format!("{name}-slots.array")), &self.slots)?;
        Array::write(&dir.join(format!("{name}-vectors.array")), &self.values)
    }
}

/// The words of an open index, numbered from the commonest. Those from the user's documents come last.
pub struct Words {
    /// Its sizes.
    pub corpus: Corpus,
    /// From a folded word, or in English also its stem, to its id.
    pub keys: Keys,
    /// By word id.
    pub records: Array<Word>,
    spellings: Lists<u8>,
    concepts: Lists<Concept>,
    /// By word id.
    pub vectors: Vectors,
    /// The sketch of each word's vector, one after another.
    pub sketches: Array<u64>,
    /// By article id.
    pub article_vectors: Vectors,
    /// By the code of a Chinese character.
    pub character_vectors: Vectors,
    /// In how many documents each Chinese character occurs, by its code.
    pub character_documents: Array<u32>,
    /// In how many documents each name occurs, by name id.
    pub name_documents: Array<u32>,
}

/// [`Words`] before they are written.
#[allow(missing_docs)]
pub struct WordsData<'a> {
    /// Sorted.
    pub keys: Vec<(&'a str, u32)>,
    pub records: Vec<Word>,
    pub spellings: Vec<&'a str>,
    pub concepts: ListsBuilder<Concept>,
    pub vectors: VectorsData,
    pub article_vectors: VectorsData,
    pub character_vectors: VectorsData,
    pub character_documents: Vec<u32>,
    pub name_documents: Vec<u32>,
}

impl WordsData<'_> {
    /// Writes the files into the index folder `dir`.
    pub fn write(&self, dir: &Path) -> Result<()> {
        let spellings: ListsBuilder<u8> = self.spellings.iter().map(|word| word.bytes()).collect();
        Keys::write(&dir.join(KEYS), self.keys.iter().copied())?;
        Array::write(&dir.join(RECORDS), &self.records)?;
        spellings.write(&dir.join(SPELLINGS))?;
        self.concepts.write(&dir.join(CONCEPTS))?;
        self.vectors.write(dir, "word")?;
        Array::write(&dir.join(SKETCHES), &self.vectors.sketches(self.records.len() as u32))?;
        self.article_vectors.write(dir, "article")?;
        self.character_vectors.write(dir, "character")?;
        Array::write(&dir.join("character-documents.array"), &self.character_documents)?;
        Array::write(&dir.join("name-documents.array"), &self.name_documents)
    }
}

impl Words {
    pub(crate) fn open(opener: &Opener, corpus: &Corpus) -> Result<Self> {
        Ok(Self {
            corpus: corpus.clone(),
            keys: Keys::open(opener, KEYS)?,
            records: Array::open(opener, RECORDS)?,
            spellings: Lists::open(opener, SPELLINGS)?,
            concepts: Lists::open(opener, CONCEPTS)?,
            vectors: Vectors::open(opener, "word", corpus.dimensions)?,
            sketches: Array::open(opener, SKETCHES)?,
            article_vectors: Vectors::open(opener, "article", corpus.dimensions)?,
            character_vectors: Vectors::open(opener, "character", corpus.dimensions)?,
            character_documents: Array::open(opener, "character-documents.array")?,
            name_documents: Array::open(opener, "name-documents.array")?,
        })
    }

    /// The IDF of a word or a name that occurs in so many `documents`, scaled to lie between 0 and 1.
    #[inline]
    pub fn rarity(&self, documents: u32) -> f32 {
        let all = self.corpus.documents as f32 + 2.0;
        (1.0 - (documents as f32 + 1.0).ln() / all.ln()).max(MIN_RARITY)
    }

    /// The ESA vector of a word, sorted by article.
    #[inline]
    pub fn concepts(&self, word: u32) -> &[Concept] {
        // The lists end before the words that only a file of vectors brought.
        let is_imported = self.corpus.imported.is_some() && self.records.get(word).count == 0;
        if is_imported { &[] } else { self.concepts.get(word) }
    }

    /// The commonest folded spelling of a word.
    pub fn spelling(&self, word: u32) -> &str {
        self.spellings.text(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_read_back_as_they_were_last_set() {
        let mut data = VectorsData::new(2);
        data.set(3, &Quantised::new(&[1.0, 0.0]));
        data.set(1, &Quantised::new(&[0.0, 1.0]));
        data.set(3, &Quantised::new(&[-1.0, 0.0]));
        data.set(2, &Quantised::new(&[0.0, 0.0]));
        assert_eq!(data.values.len(), 4, "neither a replaced vector nor a zero one takes a row");

        let folder = tempfile::tempdir().unwrap();
        data.write(folder.path(), "word").unwrap();
        let opener = Opener::new(folder.path());
        let vectors = Vectors::open(&opener, "word", 2).unwrap();
        let read: Vec<_> = (0..5).map(|id| vectors.get(id).map(|vector| vector.values.to_vec())).collect();
        assert_eq!(read, [None, Some(vec![0, 127]), None, Some(vec![-127, 0]), None]);
        assert!(opener.damage.check().is_ok());
    }

    #[test]
    fn a_slot_past_the_values_is_damage() {
        let folder = tempfile::tempdir().unwrap();
        let data = VectorsData { dimensions: 2, slots: vec![Slot { row: 1, scale: 0.5 }], values: vec![1, 2] };
        data.write(folder.path(), "word").unwrap();
        let opener = Opener::new(folder.path());
        assert!(Vectors::open(&opener, "word", 2).unwrap().get(0).is_none());
        assert!(opener.damage.check().is_err());
    }
}
