//! Explicit Semantic Analysis: each word as the articles that are most about it.

use base::{Progress, Result};
use learn::dense::keep_best;
use store::{Concept, ListsBuilder};

use super::Vocabulary;
use super::count::{Document, Documents};

const MAX_CONCEPTS: usize = 128;

/// The pruned vector of each word. Counts the documents of each word on the way.
///
/// A weight is the word's frequency, saturated and set against the article's length as in BM25.
/// IDF is the same in all of one word's vector, so a cosine does not see it.
pub fn concepts(
    documents: &Documents,
    vocabulary: &mut Vocabulary,
    progress: &Progress,
) -> Result<ListsBuilder<Concept>> {
    let stage = progress.stage("Finding concepts", documents.count as usize)?;
    let usual_length = documents.tokens as f32 / documents.count.max(1) as f32;
    let weigh = |document: Document| {
        let damping = 1.5 + 1.5 * document.words.len() as f32 / usual_length;
        let concept = |(word, count)| {
            (word, Concept { article: document.article, weight: count as f32 / (count as f32 + damping) })
        };
        document.frequencies(usize::MAX).into_iter().map(concept).collect::<Vec<_>>()
    };
    let prune =
        |concepts: &mut Vec<Concept>| keep_best(concepts, MAX_CONCEPTS, |concept| (concept.weight, concept.article));
    // For each word its documents, the weight below which none can stay, and the best so far.
    let mut found = vec![(0, 0.0, vec![]); vocabulary.len()];
    documents.scan(&stage, weigh, |weights| {
        for (word, concept) in weights {
            let (documents, floor, concepts) = &mut found[word as usize];
            *documents += 1;
            concepts.extend((concept.weight >= *floor).then_some(concept));
            if concepts.len() == 2 * MAX_CONCEPTS {
                prune(concepts);
                *floor = concepts.iter().map(|concept| concept.weight).fold(1.0, f32::min);
            }
        }
    })?;
    let finish = |((documents, _, mut concepts), record): (_, &mut store::Word)| {
        record.documents = documents;
        prune(&mut concepts);
        concepts.sort_unstable_by_key(|concept| concept.article);
        let length = concepts.iter().map(|concept| concept.weight * concept.weight).sum::<f32>().sqrt();
        concepts.into_iter().map(move |concept| Concept { weight: concept.weight / length, ..concept })
    };
    Ok(found.into_iter().zip(&mut vocabulary.records).map(finish).collect())
}
