//! Word statistics and vectors: the part of an index that `--structure-only` leaves out.

use std::path::Path;

use base::Result;
use bytemuck::{Pod, Zeroable};
use learn::dense::{self, Packed};
use serde::{Deserialize, Serialize};

use crate::mapped::Opener;
use crate::{Array, Keys, Lists, ListsBuilder, NONE};

/// Characters below this code have statistics and may have a vector.
pub const CHARACTERS: usize = 0xA000;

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
    /// 0 if it has none.
    scale: f32,
}

/// Unit vectors for some ids.
pub struct Vectors {
    dimensions: usize,
    slots: Array<Slot>,
    values: Array<i8>,
}

#[inline]
fn vector(values: &[i8], dimensions: usize, Slot { row, scale }: Slot) -> Option<Packed<'_>> {
    let values = values.get(row as usize * dimensions..)?.get(..dimensions)?;
    (scale > 0.0 && scale <= 1.0).then(|| Packed { values: values.into(), scale })
}

impl Vectors {
    fn open(opener: &Opener, name: &str, dimensions: usize) -> Result<Self> {
        let (slots, values) = (
            Array::open(opener, &format!("{name}-slots.array"))?,
            Array::open(opener, &format!("{name}-vectors.array"))?,
        );
        Ok(Self { dimensions, slots, values })
    }

    /// The vector of `id`.
    #[inline]
    pub fn get(&self, id: u32) -> Option<Packed<'_>> {
        // The slots end with the last id that has a vector.
        let slot = self.slots.find(id).filter(|slot| slot.scale != 0.0)?;
        let found = vector(self.values.all(), self.dimensions, slot);
        if found.is_none() {
            self.slots.mark_damaged();
        }
        found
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
    pub fn set(&mut self, id: u32, vector: &Packed) {
        self.slots.resize(self.slots.len().max(id as usize + 1), Slot { row: NONE, scale: 0.0 });
        let slot = &mut self.slots[id as usize];
        slot.scale = vector.scale;
        if slot.row != NONE {
            self.values[slot.row as usize * self.dimensions..][..self.dimensions].copy_from_slice(&vector.values);
        } else if vector.scale > 0.0 {
            slot.row = (self.values.len() / self.dimensions) as u32;
            self.values.extend_from_slice(&vector.values);
        }
    }

    /// The vector of `id`.
    pub fn get(&self, id: u32) -> Option<Packed<'_>> {
        vector(&self.values, self.dimensions, *self.slots.get(id as usize)?)
    }

    /// The length of a vector.
    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    fn write(&self, dir: &Path, name: &str) -> Result<()> {
        Array::write(&dir.join(format!("{name}-slots.array")), &self.slots)?;
        Array::write(&dir.join(format!("{name}-vectors.array")), &self.values)
    }
}

/// What a word's vector is made of, both in the index and for a word that it lacks.
///
/// `own` comes from its contexts or its parts. The rarer the word, the more its characters count.
pub fn compose<'a>(
    mut own: Vec<f32>,
    count: u32,
    senses: impl Iterator<Item = (f32, Packed<'a>)>,
    characters: impl Iterator<Item = Packed<'a>>,
) -> Packed<'static> {
    dense::normalise(&mut own);
    senses.for_each(|(weight, article)| article.add_to(&mut own, 0.4 * weight));
    let mut spelled = vec![0.0; own.len()];
    characters.for_each(|character| character.add_to(&mut spelled, 1.0));
    dense::normalise(&mut spelled);
    dense::add(&mut own, 0.4 + 10.0 / (count as f32 + 10.0), &spelled);
    Packed::new(&own)
}

/// The words of an open index, numbered from the commonest.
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
        let zero = Packed::new(&vec![0.0; self.vectors.dimensions]);
        let mut sketches = vec![];
        (0..self.records.len() as u32)
            .for_each(|word| sketches.extend(self.vectors.get(word).as_ref().unwrap_or(&zero).sketch()));
        Keys::write(&dir.join("words.fst"), self.keys.iter().copied())?;
        Array::write(&dir.join("words.array"), &self.records)?;
        ListsBuilder::from_iter(self.spellings.iter().map(|word| word.bytes()))
            .write(&dir.join("word-spellings.lists"))?;
        self.concepts.write(&dir.join("word-concepts.lists"))?;
        self.vectors.write(dir, "word")?;
        Array::write(&dir.join("word-sketches.array"), &sketches)?;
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
            keys: Keys::open(opener, "words.fst")?,
            records: Array::open(opener, "words.array")?,
            spellings: Lists::open(opener, "word-spellings.lists")?,
            concepts: Lists::open(opener, "word-concepts.lists")?,
            vectors: Vectors::open(opener, "word", corpus.dimensions)?,
            sketches: Array::open(opener, "word-sketches.array")?,
            article_vectors: Vectors::open(opener, "article", corpus.dimensions)?,
            character_vectors: Vectors::open(opener, "character", corpus.dimensions)?,
            character_documents: Array::open(opener, "character-documents.array")?,
            name_documents: Array::open(opener, "name-documents.array")?,
        })
    }

    /// How telling something is that so many documents hold: its IDF, scaled to lie between 0 and 1.
    #[inline]
    pub fn rarity(&self, documents: u32) -> f32 {
        let all = self.corpus.documents as f32 + 2.0;
        (1.0 - (documents as f32 + 1.0).ln() / all.ln()).max(0.01)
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
