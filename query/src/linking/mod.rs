//! The articles that a text mentions.
//!
//! `spotting` finds the names in a text, each with one of the link `rates`. `candidates` lists what a name may mean, and
//! `context` says how well each of those fits the text around it.

mod candidates;
mod context;
mod neighbourhood;
mod rates;
mod spotting;

use std::{collections::hash_map::Entry, ops::Range};

use ::text::Document;
use base::{Progress, Result, Stage};
use foldhash::HashMap;
use serde::Serialize;
use store::Sense;

use crate::Index;
use crate::reading::{Detail, Lexicon, Reading};
use crate::scores::{check_min_score, highest, tidy};
use context::Context;
use neighbourhood::Neighbourhoods;
use spotting::Spot;

/// An entity must score this much, unless the caller asks for another score.
pub const DEFAULT_LINK_SCORE: f64 = 0.3;
/// A passage ends with the sentence that brings it to so many names.
const PASSAGE_SPOTS: usize = 40;
/// What the passage counts for, beside the name's own sentence.
const PASSAGE_WEIGHT: f32 = 0.7;
/// A sense that nothing around it speaks for fits this well. The lower it is, the more the context decides.
const LEAST_FIT: f32 = 0.04;
/// The powers of a sense's commonness and of its fit, in its chance.
const COMMONNESS_POWER: f32 = 0.7;
const FIT_POWER: i32 = 3;

/// The entities of a document.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Entities {
    /// The document's id.
    pub id: serde_json::Value,
    /// In the order of the text. They do not overlap.
    pub entities: Vec<Entity>,
}

/// A mention of an article.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Entity {
    /// Where it starts, in code points of the document's text.
    pub start: usize,
    /// The code point after its last.
    pub end: usize,
    /// As the text spells it.
    pub text: String,
    /// The title of the article.
    pub title: String,
    /// From 0 to 1: the geometric mean of the phrase's link rate and the chance that it means this article.
    pub score: f64,
}

impl Index {
    /// The articles that `text` mentions, with the default least score.
    pub fn link(&self, text: &str) -> Result<Vec<Entity>> {
        let documents = Document::numbered([text]);
        Ok(self.link_all(&documents, DEFAULT_LINK_SCORE, &Progress::default())?.remove(0).entities)
    }

    /// The entities in the text of each document that score at least `min_score`, found in parallel.
    pub fn link_all(&self, documents: &[Document], min_score: f64, progress: &Progress) -> Result<Vec<Entities>> {
        check_min_score(min_score)?;
        let reading = progress.stage("Reading", 0)?;
        let found = progress.map("Linking", documents, |document| {
            Ok(Entities { id: document.id.clone(), entities: self.entities(document, min_score, &reading)? })
        })?;
        self.check()?;
        Ok(found)
    }

    fn entities(&self, document: &Document, min_score: f64, stage: &Stage) -> Result<Vec<Entity>> {
        let lexicon = Lexicon::for_document(self, document)?;
        let reading = lexicon.read(document.text.clone(), Detail::Words, stage)?;
        let spots = spotting::spots(lexicon, &reading);
        let spellings = reading.spellings();
        let mut titles = HashMap::<u32, String>::default();
        let mut entities = vec![];
        for (spot, sense) in spots.iter().zip(choose_senses(lexicon, &reading, &spots)) {
            let score = tidy(f64::from((spot.link_rate * sense.weight).sqrt()));
            if score < min_score {
                continue;
            }
            let title = match titles.entry(sense.article) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(slot) => slot.insert(self.store().title(sense.article)?).clone(),
            };
            let Range { start, end } = spellings.code_points(&spot.span);
            let text = spellings.of(&spot.span).into();
            entities.push(Entity { start, end, text, title, score });
        }
        Ok(entities)
    }
}

/// The likeliest article for each spot, with its chance.
fn choose_senses(lexicon: &Lexicon, reading: &Reading, spots: &[Spot]) -> Vec<Sense> {
    let mut chosen = Vec::with_capacity(spots.len());
    for passage in passages(spots) {
        if !passage.iter().any(Spot::is_ambiguous) {
            chosen.extend(passage.iter().map(Spot::commonest));
            continue;
        }
        let neighbourhoods = Neighbourhoods::new(lexicon.store(), passage);
        let around = |spots| Context::new(lexicon.store(), reading, &neighbourhoods, spots);
        let mut wide = around(passage);
        for sentence in passage.chunk_by(|a, b| a.sentence == b.sentence) {
            let mut near = None;
            for spot in sentence {
                chosen.push(match spot.is_ambiguous() {
                    true => best_sense(spot, near.get_or_insert_with(|| around(sentence)), &mut wide),
                    false => spot.commonest(),
                });
            }
        }
    }
    chosen
}

fn best_sense(spot: &Spot, sentence: &mut Context, passage: &mut Context) -> Sense {
    let near = sentence.fits(spot);
    let wide = passage.fits(spot);
    let weigh = |(place, sense): (usize, &Sense)| {
        let fit = LEAST_FIT + near[place] + PASSAGE_WEIGHT * wide[place];
        sense.weight.powf(COMMONNESS_POWER) * fit.powi(FIT_POWER)
    };
    let weights: Vec<f32> = spot.senses.iter().enumerate().map(weigh).collect();
    let total: f32 = weights.iter().sum();
    let (place, best) = highest(weights.into_iter().map(f64::from)).unwrap_or_default();
    Sense { article: spot.senses[place].article, weight: best as f32 / total.max(f32::MIN_POSITIVE) }
}

/// Runs of whole sentences. A long document drifts from one subject to another, so its far parts are no context.
fn passages(mut spots: &[Spot]) -> impl Iterator<Item = &[Spot]> {
    std::iter::from_fn(move || {
        let last = spots.get(PASSAGE_SPOTS).or(spots.last())?;
        let (passage, rest) = spots.split_at(spots.partition_point(|spot| spot.sentence.start <= last.sentence.start));
        spots = rest;
        Some(passage)
    })
}
