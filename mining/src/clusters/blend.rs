//! `blend`: LSA of the collection, joined with the index's word vectors as far as the documents are too short for LSA.

use base::Result;
use learn::dense::{centre, normalise, recentre};
use learn::kmeans::{centres, kmeans, nearest, settle};
use learn::{Sparse, svd};
use query::Index;
use rayon::prelude::*;

use super::{ClusterOptions, Groups, bags::Bags};

/// A larger collection is fitted on this many documents. They come in the order of their hashes, so the first are a fair sample.
const SAMPLE: usize = 8000;
const RUNS: usize = 30;
/// Documents with up to this many words are wholly short.
const SHORT: f32 = 10.0;
const MOST_CHOSEN: usize = 16;
/// More clusters always fit better. A further one must beat this power of their number.
const K_PENALTY: f64 = 0.35;

pub(super) fn groups(index: &Index, bags: &Bags, distinct: usize, options: &ClusterOptions) -> Result<Groups> {
    let stage = options.progress.stage("Clustering", 0)?;
    let mut lengths: Vec<u32> = bags.rows.iter().map(|uses| uses.iter().map(|found| found.count).sum()).collect();
    let shortness = (SHORT / *lengths.select_nth_unstable(bags.rows.len() / 2).1 as f32).min(1.0);
    // Few dimensions keep the themes and drop the stories. A tiny collection needs fewer still.
    let dimensions = (4 * options.k.unwrap_or(0)).max(32).min(bags.rows.len() / 4).max(options.k.unwrap_or(2)).min(200);

    let (width, row) = weighted_terms(bags, shortness);
    let mut points = reduced(bags.rows.len(), width, row, dimensions, 1.0, &stage)?;
    let middle = centre(dimensions, points.iter());
    points.par_iter_mut().for_each(|point| recentre(point, &middle));
    if index.dimensions() > 0 {
        let mut pooled = pooled_vectors(index, bags);
        let row = |at: usize| (0..).zip(pooled[at].iter().copied()).collect();
        pooled = reduced(pooled.len(), index.dimensions(), row, dimensions, 0.5, &stage)?;
        for (point, pooled) in points.iter_mut().zip(pooled) {
            point.extend(pooled.iter().map(|value| value * shortness.sqrt()));
            normalise(point);
        }
    }

    let sample = points[..points.len().min(SAMPLE)].to_vec();
    let fit = |k: usize, runs| stage.advance(0).map(|()| centres(&sample, &kmeans(&sample, k, runs, options.seed), k));
    let worth = |k: usize| {
        Ok((
            nearest(&sample, &fit(k, RUNS / 3)?).1.iter().map(|&cosine| f64::from(cosine)).sum::<f64>()
                / (k as f64).powf(K_PENALTY),
            k,
        ))
    };
    let choose = || (2..=MOST_CHOSEN.min(distinct / 3).max(2).min(distinct)).map(worth).collect::<Result<Vec<_>>>();
    let k = match options.k {
        Some(k) => k,
        None => choose()?.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, k)| k),
    };
    let (_, groups) = settle(&points, fit(k, (RUNS * MOST_CHOSEN / k).clamp(2, RUNS))?);
    Ok(Groups::new(&points, groups, k))
}

/// Unit vectors of so many `rows`, reduced by an SVD of the first ones.
fn reduced(
    rows: usize,
    width: usize,
    row: impl Fn(usize) -> Vec<(u32, f32)> + Sync,
    dimensions: usize,
    power: f32,
    stage: &base::Stage,
) -> Result<Vec<Vec<f32>>> {
    let part = |first: usize| {
        Sparse::new(width, (first..rows.min(first + SAMPLE)).into_par_iter().map(&row).collect::<Vec<_>>())
    };
    let sample = part(0);
    let projection = svd(&sample, dimensions, power, || stage.advance(0))?;
    let mut points = vec![];
    for rows in [sample].into_iter().chain((SAMPLE..rows).step_by(SAMPLE).map(part)) {
        points.extend(projection.apply(&rows).chunks(dimensions).map(<[f32]>::to_vec));
    }
    points.iter_mut().for_each(|point| _ = normalise(point));
    Ok(points)
}

/// The number of columns, and the unit row of each document over its words and Chinese characters.
///
/// A term weighs by its burstiness: in how many fewer documents it is than chance would have it.
/// That tells a subject's words from a site's boilerplate, which IDF cannot. Short texts repeat nothing, and lean on IDF.
fn weighted_terms(bags: &Bags, shortness: f32) -> (usize, impl Fn(usize) -> Vec<(u32, f32)> + Sync) {
    let terms = |row: usize| {
        let characters =
            bags.characters[row].iter().map(|&(code, count)| (bags.words.len() + usize::from(code), u32::from(count)));
        bags.rows[row].iter().map(|found| (found.word as usize, found.count)).chain(characters)
    };
    let (mut counts, all) = (vec![[0.0f32; 2]; bags.words.len() + (1 << 16)], bags.rows.len() as f32);
    (0..bags.rows.len())
        .flat_map(terms)
        .for_each(|(term, count)| counts[term] = [counts[term][0] + 1.0, counts[term][1] + count as f32]);
    let mut width = 0;
    let column = |[documents, count]: [f32; 2]| {
        let (by_chance, idf) = (-all * (-count / all).exp_m1(), 1.0 + ((1.0 + all) / (1.0 + documents)).ln());
        bags.can_join(documents as u32)
            .then(|| ((width, width += 1).0, (by_chance / documents).ln().max(0.0) + 0.3 * shortness * idf))
    };
    let columns: Vec<Option<(u32, f32)>> = counts.into_iter().map(column).collect();
    let row = move |row| {
        super::bags::unit(terms(row).filter_map(|(term, count)| {
            columns[term].map(|(column, weight)| (column, weight * (1.0 + (count as f32).ln())))
        }))
    };
    (width as usize, row)
}

/// The TF-IDF-weighted sum of each document's word vectors, centred.
fn pooled_vectors(index: &Index, bags: &Bags) -> Vec<Vec<f32>> {
    let pool = |uses: &Vec<super::bags::Use>| {
        let mut sum = vec![0.0; index.dimensions()];
        uses.iter().for_each(|found| {
            _ = bags.words[found.word as usize]
                .entry
                .vector
                .as_ref()
                .inspect(|vector| vector.add_to(&mut sum, bags.tfidf(found)))
        });
        normalise(&mut sum);
        sum
    };
    let mut pooled: Vec<Vec<f32>> = bags.rows.par_iter().map(pool).collect();
    let middle = centre(index.dimensions(), pooled.iter());
    pooled.iter_mut().for_each(|vector| learn::dense::add(vector, -1.0, &middle));
    pooled
}
