//! The clustering paper's method, and its baseline of topics.

use base::Result;
use learn::dense::{keep_best, normalise};
use learn::{Quantised, kmeans::kmeans, lda, svd};
use query::Index;
use query::reading::Lexicon;

use super::options::{ClusterOptions, WordVectors};
use crate::space::bags::{Bags, Use, Word};

const WORD_GROUPS: usize = 100;
/// So many of a document's words count.
const TOP_WORDS: usize = 50;
/// The length of the word vectors that are learned from the collection.
const DIMENSIONS: usize = 100;

/// Each document as the weights of its top words, summed by the groups that the words' vectors fall into.
pub fn by_word_groups(index: &Index, bags: &Bags, options: &ClusterOptions) -> Result<Vec<Vec<f32>>> {
    let mut vectors = match options.word_vectors {
        WordVectors::Index => vectors_of_index(index, bags)?,
        WordVectors::Collection => learned_vectors(bags, options)?,
    };
    for vector in &mut vectors {
        normalise(vector);
    }
    let groups = kmeans(&vectors, WORD_GROUPS.min(vectors.len()), 1, options.seed);
    let columns = bags.columns();
    let sum_by_group = |uses: &Vec<Use>| {
        let ranked = |found: &Use| Some((found.rank, columns.of_terms[found.word as usize]?));
        let mut top: Vec<(f32, u32)> = uses.iter().filter_map(ranked).collect();
        keep_best(&mut top, TOP_WORDS, |&found| found);
        let mut sums = vec![0.0; WORD_GROUPS];
        for (rank, column) in top {
            sums[groups[column as usize]] += rank;
        }
        normalise(&mut sums);
        sums
    };
    Ok(bags.rows.iter().map(sum_by_group).collect())
}

fn vectors_of_index(index: &Index, bags: &Bags) -> Result<Vec<Vec<f32>>> {
    Lexicon::of(index).store().require_words("clustering by the index's word vectors")?;
    let vector = |word: &Word| {
        word.entry.vector.as_ref().map_or_else(|| vec![0.0; Lexicon::of(index).dimensions()], Quantised::to_floats)
    };
    Ok(bags.words.iter().filter(|word| bags.can_join(word.documents)).map(vector).collect())
}

fn learned_vectors(bags: &Bags, options: &ClusterOptions) -> Result<Vec<Vec<f32>>> {
    let by_word = bags.matrix(|found| bags.tfidf(found)).transposed();
    let stage = options.progress.stage("Learning word vectors", 0)?;
    let projection = svd(&by_word, DIMENSIONS, 0.5, || stage.advance(0))?;
    Ok(projection.apply(&by_word).chunks(DIMENSIONS).map(<[f32]>::to_vec).collect())
}

/// Each document as its shares of LDA's topics.
pub fn by_topics(bags: &Bags, options: &ClusterOptions) -> Result<Vec<Vec<f32>>> {
    let columns = bags.columns();
    let repeated = |found: &Use| std::iter::repeat_n(columns.of_terms[found.word as usize], found.count as usize);
    let documents: Vec<Vec<u32>> =
        bags.rows.iter().map(|uses| uses.iter().flat_map(repeated).flatten().collect()).collect();
    let stage = options.progress.stage("Sampling topics", lda::ITERATIONS)?;
    let mut shares = lda::topic_shares(&documents, columns.width, options.seed, || stage.advance(1))?;
    for shares in &mut shares {
        normalise(shares);
    }
    Ok(shares)
}
