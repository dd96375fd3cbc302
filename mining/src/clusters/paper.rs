//! The clustering paper's method, and its baseline of topics.

use base::Result;
use learn::dense::{keep_best, normalise};
use learn::{kmeans::kmeans, lda, svd};
use query::Index;

use super::{ClusterOptions, WordVectors, bags::Bags};

const WORD_GROUPS: usize = 100;
const TOP_WORDS: usize = 50;
const DIMENSIONS: usize = 100;

/// Each document as the weights of its top words, summed by the groups that the words' vectors fall into.
pub fn by_word_groups(index: &Index, bags: &Bags, options: &ClusterOptions) -> Result<Vec<Vec<f32>>> {
    let (columns, _) = bags.columns();
    let mut vectors: Vec<Vec<f32>> = match options.word_vectors {
        WordVectors::Index => {
            let zero = vec![0.0; index.words("--word-vectors index")?.corpus.dimensions];
            let kept = bags.words.iter().zip(&columns).filter(|(_, column)| column.is_some());
            kept.map(|(word, _)| word.entry.vector.as_ref().map_or_else(|| zero.clone(), |vector| vector.unpacked()))
                .collect()
        }
        WordVectors::Collection => {
            let (by_word, stage) = (
                bags.matrix(|found| bags.tfidf(found)).transposed(),
                options.progress.stage("Learning word vectors", 0)?,
            );
            svd(&by_word, DIMENSIONS, 0.5, || stage.advance(0))?
                .apply(&by_word)
                .chunks(DIMENSIONS)
                .map(<[f32]>::to_vec)
                .collect()
        }
    };
    vectors.iter_mut().for_each(|vector| _ = normalise(vector));
    let groups = kmeans(&vectors, WORD_GROUPS.min(vectors.len()), 1, options.seed);
    let sum_by_group = |uses: &Vec<super::bags::Use>| {
        let mut top: Vec<(f32, u32)> =
            uses.iter().filter_map(|found| Some((found.rank, columns[found.word as usize]?))).collect();
        keep_best(&mut top, TOP_WORDS, |&found| found);
        let mut sums = vec![0.0; WORD_GROUPS];
        top.into_iter().for_each(|(weight, column)| sums[groups[column as usize]] += weight);
        normalise(&mut sums);
        sums
    };
    Ok(bags.rows.iter().map(sum_by_group).collect())
}

/// Each document as its shares of LDA's topics.
pub fn by_topics(bags: &Bags, options: &ClusterOptions) -> Result<Vec<Vec<f32>>> {
    let (columns, width) = bags.columns();
    let repeated =
        |found: &super::bags::Use| columns[found.word as usize].into_iter().cycle().take(found.count as usize);
    let documents: Vec<Vec<u32>> = bags.rows.iter().map(|uses| uses.iter().flat_map(repeated).collect()).collect();
    let stage = options.progress.stage("Sampling topics", lda::ITERATIONS)?;
    let mut shares = lda::topic_shares(&documents, width, options.seed, || stage.advance(1))?;
    shares.iter_mut().for_each(|shares| _ = normalise(shares));
    Ok(shares)
}
