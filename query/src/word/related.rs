//! The words that are most related to a word.

use std::ops::RangeInclusive;

use base::Result;
use learn::dense::{Packed, best_first, keep_best, sketch_distances};
use serde::Serialize;
use store::Words;

use super::{WordMethod, WordScorer};
use crate::Scored;

/// How many of an article's neighbours of each kind are tried, where there are no vectors.
const NEIGHBOURS: usize = 300;

/// The words that are most related to a word.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Related {
    /// The word, as given.
    pub word: String,
    /// Most related first. Empty for a word that the method knows nothing of.
    pub related: Vec<Scored>,
}

impl WordScorer<'_> {
    /// The `top` words that score highest with `word`, but for itself.
    ///
    /// With vectors, the candidates are the vocabulary: sketches pick the likely ones, their
    /// vectors pick fewer, and the method scores those. Otherwise they are the articles around the word's own.
    pub fn related(&self, word: &str, top: usize) -> Result<Related> {
        let (own, mut related) = (self.prepare(word), vec![]);
        let candidates = match &self.index.store.words {
            Some(words) if !self.method.is_of_articles() => self.near_words(words, &own.key, top),
            _ => self.near_titles(&own.key)?,
        };
        for text in candidates {
            let other = self.prepare(&text);
            let score = self.judge(&own, &other).score.filter(|_| other.key != own.key);
            related.extend(score.map(|score| Scored { text: text.clone(), score }));
        }
        related.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.text.cmp(&b.text)));
        related.truncate(top);
        Ok(Related { word: word.into(), related })
    }

    fn near_words(&self, words: &Words, key: &str, top: usize) -> Vec<String> {
        let Some(vector) = self.index.profile(key).vector else { return vec![] };
        let scored = top.saturating_mul(2).saturating_add(if self.method == WordMethod::Vectors { 0 } else { 50 });
        let near = nearest(words, &vector, self.index.word_id(key), top, scored);
        near.into_iter().map(|(_, word)| words.spelling(word).into()).collect()
    }

    fn near_titles(&self, key: &str) -> Result<Vec<String>> {
        let (graph, senses) = (&self.index.store.graph, self.index.profile(key).senses);
        let targets = |article| {
            graph
                .links
                .get(article)
                .iter()
                .map(|link| link.target)
                .take_while(|&target| target < self.index.info().articles)
        };
        let mut near = vec![];
        for article in senses.iter().map(|sense| sense.article) {
            let sources = graph.in_links.get(article).iter().copied().take(NEIGHBOURS);
            near.extend(
                targets(article)
                    .take(NEIGHBOURS)
                    .chain(sources.clone())
                    .chain(sources.flat_map(targets).take(NEIGHBOURS)),
            );
        }
        near.sort_unstable();
        near.dedup();
        near.retain(|&article| {
            graph.articles.get(article).disambiguation == 0 && senses.iter().all(|sense| sense.article != article)
        });
        near.into_iter().map(|article| self.index.title(article)).collect()
    }
}

/// The `count` words but `own` with the highest cosine, best first. The first `sure` of them are looked for hardest.
fn nearest(words: &Words, vector: &Packed, own: Option<u32>, sure: usize, count: usize) -> Vec<(f32, u32)> {
    let distances = sketch_distances(&vector.sketch().collect::<Vec<_>>(), words.sketches.all());
    // Every sixteenth distance tells well enough how far one must reach for so many words.
    let mut sample: Vec<u16> = distances.iter().step_by(16).copied().collect();
    let mut reach_for =
        |count: usize| if count / 16 < sample.len() { *sample.select_nth_unstable(count / 16).1 } else { u16::MAX };
    let add = |near: &mut Vec<(f32, u32)>, range: RangeInclusive<u16>| {
        let found = within(&distances, range).into_iter().filter(|&word| Some(word) != own);
        near.extend(found.filter_map(|word| Some((vector.cosine(&words.vectors.get(word)?), word))));
        keep_best(near, count, |&found| found);
        near.sort_by(|&a, &b| best_first(a, b));
    };
    let (reach, mut near) = (reach_for(count.saturating_mul(4).saturating_add(600 + distances.len() / 200)), vec![]);
    add(&mut near, 0..=reach);
    // The sketch of a faint neighbour hardly stands out, so a word without close ones needs a wider search.
    let needed =
        near.get(sure.saturating_sub(1)).map_or(0, |&(cosine, _)| likely_distance(cosine, vector.values.len()));
    if needed > reach {
        add(&mut near, reach + 1..=needed.min(reach_for(distances.len() / 10)));
    }
    near
}

/// The most bits in which the sketches of two vectors with this cosine are likely to differ.
fn likely_distance(cosine: f32, bits: usize) -> u16 {
    let chance = cosine.clamp(-1.0, 1.0).acos() / std::f32::consts::PI;
    let mean = bits as f32 * chance;
    (mean + 1.5 * (mean * (1.0 - chance)).sqrt()) as u16
}

/// The places of the `distances` that lie in `range`.
fn within(distances: &[u16], range: RangeInclusive<u16>) -> Vec<u32> {
    let (mut places, (least, most)) = (vec![], range.into_inner());
    for (part, first) in distances.chunks(32).zip((0..).step_by(32)) {
        if part.iter().fold(u16::MAX, |lowest, &next| lowest.min(next)) <= most {
            let found = part.iter().zip(first..).filter(|&(&distance, _)| least <= distance && distance <= most);
            places.extend(found.map(|(_, place)| place));
        }
    }
    places
}
