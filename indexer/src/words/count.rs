//! Cuts the texts into words, and counts words, characters and names.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use base::{Progress, Result, Stage};
use serde::{Deserialize, Serialize};
use store::{CHARACTERS, NONE, Names};
use text::{Language, Segmenter};

use super::{Texts, Vocabulary, name_finder::NameFinder};
use crate::dump::{map_ahead, with_workers};
use crate::spill::{self, Spill};
use crate::strings::{Strings, distinct, stable_hash};

/// Longer runs of letters are no words.
pub const MAX_WORD_BYTES: usize = 48;

/// So many chunks of text are counted as one. The larger it is, the fewer of its words are new to it.
const CHUNKS_TOGETHER: usize = 12;

pub struct Counts {
    /// Every distinct folded word as it is spelled, however rare.
    pub forms: Strings,
    pub form_counts: Vec<u32>,
    pub documents: Documents,
    pub character_documents: Vec<u32>,
    pub name_documents: Vec<u32>,
}

/// An article as numbers.
#[derive(Serialize, Deserialize)]
pub struct Document {
    pub article: u32,
    /// A hash of the text, to seed choices that must not depend on the order of the dump.
    pub seed: u64,
    /// Its words in order, `NONE` for one outside the vocabulary. On disk, they are numbered by chunk.
    pub words: Vec<u32>,
}

/// All the documents, on disk. Each chunk is followed by the forms that its numbers stand for.
pub struct Documents {
    spill: Spill,
    /// The word of each form.
    words: Vec<u32>,
    pub count: u32,
    pub tokens: u64,
}

pub fn count(texts: Texts, language: Language, names: &Names, scratch: &Path, progress: &Progress) -> Result<Counts> {
    let stage = progress.stage("Counting words", texts.len())?;
    let segmenter = Segmenter::new(language, vec![]);
    let name_documents: Vec<AtomicU32> = names.records.all().iter().map(|_| AtomicU32::new(0)).collect();
    let finder = NameFinder::new(names);
    let count_chunk = |first: usize| -> Result<Chunk> {
        let mut counter = ChunkCounter::new(&segmenter, &finder, &name_documents);
        for number in first..texts.chunks().min(first + CHUNKS_TOGETHER) {
            texts.read(number, |article, text| counter.add(article, text))?;
        }
        Ok(counter.chunk)
    };

    let mut counts = Counts {
        forms: Strings::default(),
        form_counts: vec![],
        documents: Documents { spill: Spill::new(scratch)?, words: vec![], count: 0, tokens: 0 },
        character_documents: vec![0; CHARACTERS],
        name_documents: vec![],
    };
    with_workers(|workers| -> Result<()> {
        for chunk in map_ahead(workers, (0..texts.chunks()).step_by(CHUNKS_TOGETHER), &count_chunk) {
            let chunk = chunk?;
            counts.add(&chunk)?;
            stage.advance(chunk.count)?;
        }
        Ok(())
    })?;
    counts.name_documents = name_documents.into_iter().map(AtomicU32::into_inner).collect();
    Ok(counts)
}

impl Counts {
    fn add(&mut self, chunk: &Chunk) -> Result<()> {
        let mut ids = Vec::with_capacity(chunk.forms.len());
        for form in chunk.forms.ids() {
            ids.push(self.forms.add(chunk.forms.get(form)));
        }
        self.form_counts.resize(self.forms.len(), 0);
        for (&id, &count) in ids.iter().zip(&chunk.form_counts) {
            let total = &mut self.form_counts[id as usize];
            *total = total.saturating_add(count);
            self.documents.tokens += u64::from(count);
        }
        for (total, count) in self.character_documents.iter_mut().zip(&chunk.character_documents) {
            *total += count;
        }
        self.documents.count += chunk.count as u32;
        self.documents.spill.push(&chunk.documents)?;
        self.documents.spill.push(bytemuck::cast_slice(&ids))
    }
}

/// The counts of one chunk of texts, which numbers its forms by itself.
#[derive(Default)]
struct Chunk {
    /// Spilled [`Document`]s.
    documents: Vec<u8>,
    count: usize,
    forms: Strings,
    form_counts: Vec<u32>,
    character_documents: Vec<u32>,
}

/// Fills a [`Chunk`] on one thread.
struct ChunkCounter<'a> {
    segmenter: &'a Segmenter,
    finder: &'a NameFinder,
    /// All threads add to these, since there are too many names for each chunk to have its own counts.
    name_documents: &'a [AtomicU32],
    chunk: Chunk,
    /// The name that each form is, or `NONE`.
    form_names: Vec<u32>,
    /// The latest article that held each character.
    last_articles: Vec<u32>,
}

impl<'a> ChunkCounter<'a> {
    fn new(segmenter: &'a Segmenter, finder: &'a NameFinder, name_documents: &'a [AtomicU32]) -> Self {
        let chunk = Chunk { character_documents: vec![0; CHARACTERS], ..Chunk::default() };
        Self { segmenter, finder, name_documents, chunk, form_names: vec![], last_articles: vec![NONE; CHARACTERS] }
    }

    fn add(&mut self, article: u32, text: &str) {
        let mut spans = self.segmenter.cut_known(text);
        spans.retain(|span| span.len() <= MAX_WORD_BYTES && text::is_word(&text[span.clone()]));
        let mut forms = Vec::with_capacity(spans.len());
        for span in &spans {
            forms.push(self.count_form(&text[span.clone()]));
        }
        let mut names = self.finder.phrases_in(text, &spans);
        names.extend(forms.iter().map(|&form| self.form_names[form as usize]).filter(|&name| name != NONE));
        for name in distinct(names) {
            self.name_documents[name as usize].fetch_add(1, Relaxed);
        }
        self.count_characters(article, text);
        spill::append(&mut self.chunk.documents, &Document { article, seed: stable_hash(text), words: forms });
        self.chunk.count += 1;
    }

    /// Counts one occurrence of a form, and returns its id.
    fn count_form(&mut self, spelling: &str) -> u32 {
        let form = self.chunk.forms.add(spelling);
        let is_new = form as usize == self.form_names.len();
        if is_new {
            self.form_names.push(self.finder.find(spelling).unwrap_or(NONE));
            self.chunk.form_counts.push(0);
        }
        self.chunk.form_counts[form as usize] += 1;
        form
    }

    fn count_characters(&mut self, article: u32, text: &str) {
        for character in text.chars().filter(|&c| text::is_han(c)) {
            let code = character as usize;
            if code < CHARACTERS {
                // This does not branch on whether the character is new, which a processor cannot predict.
                let is_new = self.last_articles[code] != article;
                self.chunk.character_documents[code] += u32::from(is_new);
                self.last_articles[code] = article;
            }
        }
    }
}

impl Documents {
    /// Makes [`Self::scan`] give the word ids of `vocabulary`.
    pub fn numbered(self, vocabulary: &Vocabulary) -> Self {
        Self { words: vocabulary.of_forms.clone(), ..self }
    }

    /// Passes each document to `map` on some thread, and the results to `take` in order.
    pub fn scan<T: Send>(
        &self,
        stage: &Stage,
        map: impl Fn(Document) -> T + Sync,
        mut take: impl FnMut(T),
    ) -> Result<()> {
        let map_chunk = |number: usize| -> Result<Vec<T>> {
            let forms: Vec<u32> = bytemuck::pod_collect_to_vec(&self.spill.read(number + 1)?);
            let words: Vec<u32> = forms.iter().map(|&form| self.words[form as usize]).collect();
            let mut results = vec![];
            for mut document in spill::records::<Document>(&self.spill.read(number)?) {
                for word in &mut document.words {
                    *word = words[*word as usize];
                }
                results.push(map(document));
            }
            Ok(results)
        };
        with_workers(|workers| {
            for results in map_ahead(workers, (0..self.spill.len()).step_by(2), &map_chunk) {
                let results = results?;
                stage.advance(results.len())?;
                for result in results {
                    take(result);
                }
            }
            Ok(())
        })
    }
}

impl Document {
    /// How often each word of the vocabulary occurs among the first `most`.
    pub fn frequencies(&self, most: usize) -> Vec<(u32, u32)> {
        let mut words: Vec<u32> = self.words.iter().copied().take(most).filter(|&word| word != NONE).collect();
        words.sort_unstable();
        words.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u32)).collect()
    }
}
