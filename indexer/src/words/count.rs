//! Cuts the texts into words, and counts words, characters and names.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use base::{Progress, Result, Stage};
use serde::{Deserialize, Serialize};
use store::{CHARACTERS, Cursor, NONE, Names};
use text::{Language, Segmenter};

use super::{Texts, Vocabulary};
use crate::dump::{map_ahead, with_workers};
use crate::spill::{self, Spill};
use crate::strings::{Strings, distinct, stable_hash};

/// Longer runs of letters are no words.
const MAX_WORD_BYTES: usize = 48;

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

#[derive(Default)]
struct Chunk {
    documents: Vec<u8>,
    count: usize,
    forms: Strings,
    form_counts: Vec<u32>,
    characters: Vec<u32>,
}

pub fn count(texts: Texts, language: Language, names: &Names, scratch: &Path, progress: &Progress) -> Result<Counts> {
    let (stage, segmenter) = (progress.stage("Counting words", texts.len())?, Segmenter::new(language, vec![]));
    let name_documents: Vec<AtomicU32> = names.records.all().iter().map(|_| AtomicU32::new(0)).collect();
    let cut = |number| -> Result<Chunk> {
        let mut chunk = Chunk { characters: vec![0; CHARACTERS], ..Chunk::default() };
        // Where each form leads among the names, which is too slow to look up for every token.
        let mut cursors = vec![];
        let mut last_seen = vec![NONE; CHARACTERS];
        texts.read(number, |article, text| {
            let mut spans = segmenter.cut_known(text);
            spans.retain(|span| span.len() <= MAX_WORD_BYTES && text::is_word(&text[span.clone()]));
            let words: Vec<u32> = spans.iter().map(|span| chunk.forms.add(&text[span.clone()])).collect();
            cursors.extend(
                (cursors.len()..chunk.forms.len())
                    .map(|form| names.keys.follow(names.keys.start(), chunk.forms.get(form as u32))),
            );
            for name in distinct(names_in(text, &spans, words.iter().map(|&form| cursors[form as usize]), names)) {
                name_documents[name as usize].fetch_add(1, Relaxed);
            }
            for code in text.chars().filter(|&c| text::is_han(c)).map(|c| c as usize).filter(|&code| code < CHARACTERS)
            {
                chunk.characters[code] += u32::from(std::mem::replace(&mut last_seen[code], article) != article);
            }
            chunk.form_counts.resize(chunk.forms.len(), 0);
            words.iter().for_each(|&form| chunk.form_counts[form as usize] += 1);
            spill::append(&mut chunk.documents, &Document { article, seed: stable_hash(text), words });
            chunk.count += 1;
        })?;
        Ok(chunk)
    };

    let (mut forms, mut form_counts, mut character_documents) =
        (Strings::default(), Vec::<u32>::new(), vec![0; CHARACTERS]);
    let mut documents = Documents { spill: Spill::new(scratch)?, words: vec![], count: 0, tokens: 0 };
    with_workers(|workers| {
        map_ahead(workers, 0..texts.chunks(), &cut).try_for_each(|chunk| {
            let chunk = chunk?;
            let ids: Vec<u32> = chunk.forms.ids().map(|form| forms.add(chunk.forms.get(form))).collect();
            form_counts.resize(forms.len(), 0);
            for (&id, &count) in ids.iter().zip(&chunk.form_counts) {
                form_counts[id as usize] = form_counts[id as usize].saturating_add(count);
                documents.tokens += u64::from(count);
            }
            character_documents.iter_mut().zip(chunk.characters).for_each(|(all, some)| *all += some);
            documents.count += chunk.count as u32;
            documents.spill.push(&chunk.documents)?;
            documents.spill.push(bytemuck::cast_slice(&ids))?;
            stage.advance(chunk.count)
        })
    })?;
    let name_documents = name_documents.into_iter().map(AtomicU32::into_inner).collect();
    Ok(Counts { forms, form_counts, documents, character_documents, name_documents })
}

/// The names that start and end where words do. `cursors` stand after each word.
fn names_in(
    text: &str,
    words: &[std::ops::Range<usize>],
    cursors: impl Iterator<Item = Option<Cursor>>,
    names: &Names,
) -> Vec<u32> {
    let from = |(at, cursor): (usize, Cursor)| {
        [cursor].into_iter().chain(names.keys.along(
            cursor,
            text,
            words[at].end,
            words[at + 1..].iter().map(|word| word.end),
        ))
    };
    cursors
        .enumerate()
        .filter_map(|(at, cursor)| Some((at, cursor?)))
        .flat_map(from)
        .filter_map(|cursor| cursor.id)
        .collect()
}

impl Documents {
    /// Makes the documents speak of the words of `vocabulary`.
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
        let chunk = |number: usize| -> Result<Vec<T>> {
            let forms: Vec<u32> = bytemuck::pod_collect_to_vec(&self.spill.read(number + 1)?);
            let words: Vec<u32> = forms.iter().map(|&form| self.words[form as usize]).collect();
            let renumber = |mut document: Document| {
                document.words.iter_mut().for_each(|word| *word = words[*word as usize]);
                map(document)
            };
            Ok(spill::records(&self.spill.read(number)?).map(renumber).collect())
        };
        with_workers(|workers| {
            map_ahead(workers, (0..self.spill.len()).step_by(2), &chunk).try_for_each(|results| {
                let results = results?;
                stage.advance(results.len()).map(|()| results.into_iter().for_each(&mut take))
            })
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
