//! What a stretch of text is about, by its entities and by its words.

use learn::Quantised;
use store::Store;

use super::{neighbourhood::Neighbourhoods, spotting::Spot};
use crate::reading::{Reading, Token};

/// What the squared cosine with the words counts, beside the overlap with the other entities.
const WORDS_WEIGHT: f32 = 0.6;
/// A rarer sense of another name is too unlikely to be context.
const LEAST_SENSE_WEIGHT: f32 = 0.05;

/// The sum of the neighbourhoods of some spots, and that of the vectors of their sentences' words.
pub struct Context<'a> {
    store: &'a Store,
    tokens: &'a [Token],
    neighbourhoods: &'a Neighbourhoods,
    spots: &'a [Spot],
    /// By node.
    entities: Vec<f32>,
    words: Vec<f32>,
    /// The sum of the link rates of the spots.
    mass: f32,
}

impl<'a> Context<'a> {
    /// There must be at least one spot.
    pub fn new(store: &'a Store, reading: &'a Reading, neighbourhoods: &'a Neighbourhoods, spots: &'a [Spot]) -> Self {
        let tokens = &reading.tokens[..];
        let entities = vec![0.0; neighbourhoods.nodes()];
        let words = vec![0.0; store.words.as_ref().map_or(0, |words| words.corpus.dimensions)];
        let mut context = Self { store, tokens, neighbourhoods, spots, entities, words, mass: 0.0 };
        for sentence in spots.chunk_by(|a, b| a.sentence == b.sentence) {
            context.add_words(&tokens[sentence[0].sentence.clone()], 1.0);
        }
        for spot in spots {
            context.add_entity(spot, 1.0);
        }
        context
    }

    /// How well each sense of `spot` fits. The name itself is left out, or it would only speak for its commonest sense.
    pub fn fits(&mut self, spot: &Spot) -> Vec<f32> {
        let repeats = self.spots.iter().filter(|other| other.has_name_of(spot)).count() as f32;
        self.add(spot, -repeats);
        let direction = Quantised::new(&self.words);
        let fits = spot.senses.iter().map(|sense| self.fit(sense.article, &direction)).collect();
        self.add(spot, repeats);
        fits
    }

    fn fit(&self, article: u32, direction: &Quantised) -> f32 {
        let neighbours = self.neighbourhoods.of(article).iter();
        let overlap: f32 = neighbours.map(|neighbour| neighbour.weight * self.entities[neighbour.node as usize]).sum();
        let vector = self.store.words.as_ref().and_then(|words| words.article_vectors.get(article));
        // Where the name is the only word, what is left of the sum is rounding.
        let has_words = self.words.iter().any(|value| value.abs() > 1e-4);
        let cosine = vector.filter(|_| has_words).map_or(0.0, |vector| vector.cosine(direction).max(0.0));
        overlap.max(0.0) / self.mass.max(1.0).sqrt() + WORDS_WEIGHT * cosine * cosine
    }

    fn add(&mut self, spot: &Spot, times: f32) {
        self.add_entity(spot, times);
        self.add_words(&self.tokens[spot.tokens.clone()], times);
    }

    fn add_entity(&mut self, spot: &Spot, times: f32) {
        self.mass += times * spot.link_rate;
        for sense in spot.senses.iter().take_while(|sense| sense.weight >= LEAST_SENSE_WEIGHT) {
            let weight = times * spot.link_rate.sqrt() * sense.weight;
            for neighbour in self.neighbourhoods.of(sense.article) {
                self.entities[neighbour.node as usize] += weight * neighbour.weight;
            }
        }
    }

    fn add_words(&mut self, tokens: &[Token], times: f32) {
        for entry in tokens.iter().map(|token| &token.entry).filter(|entry| !entry.is_stop) {
            if let Some(vector) = &entry.vector {
                vector.add_to(&mut self.words, times * entry.weight);
            }
        }
    }
}
