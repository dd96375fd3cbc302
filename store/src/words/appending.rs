//! Adds words after the last of a vocabulary. The others keep their ids, statistics and vectors.

use std::{collections::BTreeMap, path::Path};

use base::Result;
use learn::Quantised;

use super::{CONCEPTS, Concept, Corpus, KEYS, RECORDS, SKETCHES, SPELLINGS, Word, Words};
use crate::{Array, Keys, ListsBuilder};

/// A word that a vocabulary lacks.
pub struct NewWord {
    /// Folded.
    pub spelling: String,
    /// Its stem in English, which finds it too, or else its spelling.
    pub term: String,
    /// Its statistics.
    pub record: Word,
    /// Its ESA vector, sorted by article.
    pub concepts: Vec<Concept>,
    /// Its dense vector.
    pub vector: Quantised<'static>,
}

impl Words {
    /// Writes these words and then the `new` ones into the index folder `dir`, and returns the sizes of them all.
    pub fn write_with(&self, new: &[NewWord], dir: &Path) -> Result<Corpus> {
        let old_ids = || 0..self.corpus.words;
        let mut keys: BTreeMap<String, u32> = self.keys.entries().collect();
        let mut records = self.records.all().to_vec();
        let mut spellings: ListsBuilder<u8> = old_ids().map(|word| self.spelling(word).bytes()).collect();
        let mut concepts: ListsBuilder<Concept> = old_ids().map(|word| self.concepts(word).iter().copied()).collect();
        let mut vectors = self.vectors.to_data();
        for (word, id) in new.iter().zip(self.corpus.words..) {
            keys.entry(word.spelling.clone()).or_insert(id);
            keys.entry(word.term.clone()).or_insert(id);
            records.push(word.record);
            spellings.push(word.spelling.bytes());
            concepts.push(word.concepts.iter().copied());
            vectors.set(id, &word.vector);
        }

        let words = records.len() as u32;
        Keys::write(&dir.join(KEYS), keys.iter().map(|(key, &id)| (key.as_str(), id)))?;
        Array::write(&dir.join(RECORDS), &records)?;
        spellings.write(&dir.join(SPELLINGS))?;
        concepts.write(&dir.join(CONCEPTS))?;
        vectors.write(dir, "word")?;
        Array::write(&dir.join(SKETCHES), &vectors.sketches(words))?;
        Ok(Corpus { words, ..self.corpus.clone() })
    }
}
