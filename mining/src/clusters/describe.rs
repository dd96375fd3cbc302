//! What each cluster is about.

use std::collections::BTreeMap;

use base::Result;
use learn::dense::{best_first, keep_best};
use query::Index;

use super::bags::Bags;

const KEYWORDS: usize = 10;
const LABEL_WORDS: usize = 3;

/// The keywords of a cluster: nouns that many of its `rows` have, and few of the others.
pub fn keywords(bags: &Bags, rows: &[usize]) -> Vec<String> {
    // In how many rows each word is, and in how many more than once. A byline is in many, but only once.
    let mut holding = BTreeMap::<u32, (f32, f32)>::new();
    for found in rows.iter().flat_map(|&row| &bags.rows[row]) {
        let (inside, repeated) = holding.entry(found.word).or_default();
        (*inside, *repeated) = (*inside + 1.0, *repeated + f32::from(found.count > 1));
    }
    let score = |(id, (inside, repeated)): (u32, (f32, f32))| {
        let word = &bags.words[id as usize];
        let (share, elsewhere) = (
            inside / rows.len() as f32,
            (word.documents as f32 - inside + 0.5) / ((bags.rows.len() - rows.len()) as f32 + 1.0),
        );
        let weight = (repeated + 0.1 * inside) / rows.len() as f32;
        (weight * (1.0 + share / elsewhere).ln() * word.entry.weight.sqrt() * if word.is_noun { 1.0 } else { 0.4 }, id)
    };
    let mut scored: Vec<(f32, u32)> = holding.into_iter().map(score).collect();
    keep_best(&mut scored, KEYWORDS, |&found| found);
    scored.sort_by(|&a, &b| best_first(a, b));
    scored.into_iter().map(|(_, word)| bags.words[word as usize].text.clone()).collect()
}

/// The first keywords, after the category that most of the keywords' articles are in, if several agree.
pub fn label(index: &Index, keywords: &[String]) -> Result<String> {
    let mut votes = BTreeMap::<String, usize>::new();
    for keyword in keywords {
        index.categories_of(keyword)?.into_iter().for_each(|category| *votes.entry(category).or_default() += 1);
    }
    let words = keywords[..keywords.len().min(LABEL_WORDS)].join(" / ");
    Ok(match votes.into_iter().filter(|&(_, votes)| votes >= 3).max_by_key(|&(_, votes)| votes) {
        Some((category, _)) => format!("{}: {words}", index.store.folder.simplify(&category)),
        None => words,
    })
}

/// A place from 0 to 1 on a map for each row, given its cosine with each cluster's centre.
///
/// The clusters stand on a circle, each beside the one most like it, and pull on the documents by those cosines.
pub fn map(cosines: &[Vec<f32>], groups: &[usize]) -> Vec<[f32; 2]> {
    let k = cosines.first().map_or(0, Vec::len);
    let mut likeness = vec![vec![0.0; k]; k];
    cosines.iter().zip(groups).for_each(|(own, &group)| learn::dense::add(&mut likeness[group], 1.0, own));
    let (mut angles, mut rest, mut last) = (vec![0.0; k], (1..k).collect::<Vec<_>>(), 0);
    while let Some(at) = (0..rest.len()).max_by(|&a, &b| likeness[last][rest[a]].total_cmp(&likeness[last][rest[b]])) {
        last = rest.swap_remove(at);
        angles[last] = std::f32::consts::TAU * (k - 1 - rest.len()) as f32 / k as f32;
    }
    let mut random = learn::random(0);
    let place = |own: &Vec<f32>| {
        use rand::RngExt;
        let highest = own.iter().copied().fold(1e-6, f32::max);
        let pulls: Vec<f32> = own.iter().map(|cosine| (cosine / highest).max(0.0).powi(3)).collect();
        let total = pulls.iter().sum::<f32>().max(1e-6);
        // Scattered a little, the less typical the more, so that documents do not hide each other.
        let (turn, reach) = (
            random.random::<f32>() * std::f32::consts::TAU,
            random.random::<f32>().sqrt() * (0.13 - 0.06 * highest.min(1.0)),
        );
        [f32::cos, f32::sin].map(|axis| {
            0.5 + 0.36 * pulls.iter().zip(&angles).map(|(pull, &angle)| pull * axis(angle)).sum::<f32>() / total
                + reach * axis(turn)
        })
    };
    cosines.iter().map(place).collect()
}
