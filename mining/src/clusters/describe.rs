//! What each cluster is about.

use std::collections::BTreeMap;

use base::Result;
use learn::Quantised;
use learn::dense::{best_first, centre, keep_best};
use query::Index;
use query::reading::Lexicon;

use crate::space::bags::Bags;

const KEYWORDS: usize = 10;
const LABEL_WORDS: usize = 3;
/// What a long document counts that has a word only once. A byline is in many, but only once in each.
const SINGLE_USE_WEIGHT: f32 = 0.1;
/// What a word that is no noun counts.
const OTHER_WORD_WEIGHT: f32 = 0.4;
/// What a word counts that only one document of several has.
const LONE_WORD_WEIGHT: f32 = 0.01;
/// Even a word that is far from the cluster's subject, or has no vector, counts as if it were this near.
const LEAST_NEARNESS: f32 = 0.1;
/// So many keywords must be in a category for it to lead the label.
const MIN_VOTES: usize = 3;

/// How many documents of a cluster have a word.
#[derive(Default)]
struct Holding {
    at_all: f32,
    repeatedly: f32,
}

/// The keywords of a cluster: nouns on its subject that many of its `rows` have, and few of the others.
pub fn keywords(bags: &Bags, pooled: &[Vec<f32>], shortness: f32, rows: &[usize]) -> Vec<String> {
    let mut holding = BTreeMap::<u32, Holding>::new();
    for found in rows.iter().flat_map(|&row| &bags.rows[row]) {
        let holding = holding.entry(found.word).or_default();
        holding.at_all += 1.0;
        holding.repeatedly += f32::from(found.count > 1);
    }
    let size = rows.len() as f32;
    let others = (bags.rows.len() - rows.len()) as f32;
    let single_use_weight = SINGLE_USE_WEIGHT.max(shortness);
    let subject = Quantised::new(&centre(pooled[0].len(), rows.iter().map(|&row| &pooled[row])));
    let score = |(id, Holding { at_all, repeatedly }): (u32, Holding)| {
        let word = &bags.words[id as usize];
        let share_inside = at_all / size;
        let share_outside = (word.documents as f32 - at_all + 0.5) / (others + 1.0);
        let presence = (repeatedly + single_use_weight * (at_all - repeatedly)) / size;
        let sharing = if at_all > 1.0 { 1.0 } else { LONE_WORD_WEIGHT };
        let nearness = word.entry.vector.as_ref().map_or(0.0, |vector| vector.cosine(&subject)).max(LEAST_NEARNESS);
        let lift = (1.0 + share_inside / share_outside).ln();
        let kind = if word.is_noun { 1.0 } else { OTHER_WORD_WEIGHT };
        (presence * sharing * lift * nearness * word.entry.weight.sqrt() * kind, id)
    };
    let mut scored: Vec<(f32, u32)> = holding.into_iter().map(score).collect();
    keep_best(&mut scored, KEYWORDS, |&found| found);
    scored.sort_by(|&a, &b| best_first(a, b));
    scored.into_iter().map(|(_, word)| bags.words[word as usize].text.clone()).collect()
}

/// The first keywords, after the cluster's `topic` or else a category that several of them are in.
pub fn label(index: &Index, topic: Option<&str>, keywords: &[String]) -> Result<String> {
    let lead = match topic {
        Some(topic) => Some(topic.to_owned()),
        None => common_category(index, keywords)?,
    };
    let mut words: Vec<&str> = vec![];
    for keyword in keywords.iter().filter(|&keyword| Some(keyword) != lead.as_ref()) {
        let repeats = words.iter().any(|word| word.contains(keyword.as_str()) || keyword.contains(word));
        if !repeats && words.len() < LABEL_WORDS {
            words.push(keyword);
        }
    }
    let words = words.join(" / ");
    Ok(match lead {
        Some(lead) if words.is_empty() => lead,
        Some(lead) => format!("{lead}: {words}"),
        None => words,
    })
}

fn common_category(index: &Index, keywords: &[String]) -> Result<Option<String>> {
    let mut votes = BTreeMap::<String, usize>::new();
    for keyword in keywords {
        for category in index.categories_of(keyword)? {
            *votes.entry(category).or_default() += 1;
        }
    }
    let agreed = votes.into_iter().filter(|&(_, votes)| votes >= MIN_VOTES).max_by_key(|&(_, votes)| votes);
    Ok(agreed.map(|(category, _)| Lexicon::of(index).store().folder.simplify(&category)))
}
