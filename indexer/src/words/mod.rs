//! Word statistics and vectors, from the articles' text.
//!
//! The text waits on disk. `count` reads it once and leaves word numbers on disk in its place,
//! which `concepts`, `contexts` and `vectors` then read.

mod concepts;
mod contexts;
mod count;
mod import;
mod name_finder;
mod selection;
mod texts;
mod vectors;
mod vocabulary;
mod word2vec;

use base::Result;
use store::{Corpus, Draft, Names, WordsData};
use text::{Folder, Language};

use crate::Options;
pub use count::MAX_WORD_BYTES;
pub use import::check as check_vectors;
pub use selection::select_vectors;
pub use texts::{Texts, TextsBatch, TextsWriter};
use vocabulary::Vocabulary;

/// Writes the words of an index whose names are written already.
pub fn build(texts: Texts, language: Language, draft: &Draft, options: &Options) -> Result<Corpus> {
    let dir = draft.dir();
    let progress = &options.progress;
    let names = Names::open(&dir)?;
    let counts = count::count(texts, language, &names, &draft.scratch(), progress)?;
    // Imported vectors tell the forms of a word apart, so then those stay words of their own.
    let stemming = options.vectors.is_none().then_some(language);
    let mut vocabulary = Vocabulary::new(counts.forms, &counts.form_counts, stemming, &names);
    let documents = counts.documents.numbered(&vocabulary);
    let concepts = concepts::concepts(&documents, &mut vocabulary, progress)?;

    let own = match &options.vectors {
        Some(path) => import::read(path, &mut vocabulary, &Folder::default(), &names, progress)?,
        None => contexts::learn(&documents, &vocabulary, language, progress)?,
    };
    let article_vectors = vectors::of_articles(&documents, &vocabulary, &own, progress)?;
    let character_vectors = vectors::of_characters(&vocabulary, &own);
    let vectors = match options.vectors {
        Some(_) => own,
        None => vectors::composed(&vocabulary, &own, &names, &article_vectors, &character_vectors),
    };

    progress.stage("Writing words", 0)?;
    let corpus = Corpus {
        documents: documents.count,
        tokens: documents.tokens,
        words: vocabulary.len() as u32,
        dimensions: vectors.dimensions(),
        imported: options.vectors.as_deref().map(crate::file_name),
    };
    let data = WordsData {
        keys: vocabulary.keys(),
        records: vocabulary.records.clone(),
        spellings: vocabulary.ids().map(|word| vocabulary.spelling(word)).collect(),
        concepts,
        vectors,
        article_vectors,
        character_vectors,
        character_documents: counts.character_documents,
        name_documents: counts.name_documents,
    };
    data.write(&dir)?;
    Ok(corpus)
}
