//! What each cluster is about.

use std::collections::BTreeMap;

use base::Result;
use learn::dense::{best_first, keep_best};
use query::Index;
use query::reading::Lexicon;

use super::bags::Bags;

const KEYWORDS: usize = 10;
const LABEL_WORDS: usize = 3;
/// What a document counts that has a word only once. A byline is in many, but only once in each.
const SINGLE_USE_WEIGHT: f32 = 0.1;
/// What a word that is no noun counts.
const OTHER_WORD_WEIGHT: f32 = 0.4;
/// So many keywords must be in a category for it to lead the label.
const MIN_VOTES: usize = 3;

/// How many documents of a cluster have a word.
#[derive(Default)]
struct Holding {
    at_all: f32,
    repeatedly: f32,
}

/// The keywords of a cluster: nouns that many of its `rows` have, and few of the others.
pub fn keywords(bags: &Bags, rows: &[usize]) -> Vec<String> {
    let mut holding = BTreeMap::<u32, Holding>::new();
    for found in rows.iter().flat_map(|&row| &bags.rows[row]) {
        let holding = holding.entry(found.word).or_default();
        holding.at_all += 1.0;
        holding.repeatedly += f32::from(found.count > 1);
    }
    let size = rows.len() as f32;
    let others = (bags.rows.len() - rows.len()) as f32;
    let score = |(id, Holding { at_all, repeatedly }): (u32, Holding)| {
        let word = &bags.words[id as usize];
        let share_inside = at_all / size;
        let share_outside = (word.documents as f32 - at_all + 0.5) / (others + 1.0);
        let presence = (repeatedly + SINGLE_USE_WEIGHT * at_all) / size;
        let lift = (1.0 + share_inside / share_outside).ln();
        let kind = if word.is_noun { 1.0 } else { OTHER_WORD_WEIGHT };
        (presence * lift * word.entry.weight.sqrt() * kind, id)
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
        for category in index.categories_of(keyword)? {
            *votes.entry(category).or_default() += 1;
        }
    }
    let words = keywords[..keywords.len().min(LABEL_WORDS)].join(" / ");
    let agreed = votes.into_iter().filter(|&(_, votes)| votes >= MIN_VOTES).max_by_key(|&(_, votes)| votes);
    Ok(match agreed {
        Some((category, _)) => format!("{}: {words}", Lexicon::of(index).store().folder.simplify(&category)),
        None => words,
    })
}
