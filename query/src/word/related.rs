//! The words that are most related to a word.

use std::ops::RangeInclusive;

use base::Result;
use learn::dense::{Packed, best_first, keep_best};
use serde::Serialize;
use store::{Words, prefetch, tables};

use super::{WordMethod, WordScorer};
use crate::Scored;

/// How many of an article's neighbours of each kind are tried, where there are no vectors.
const NEIGHBOURS: usize = 300;
/// The most rings of a search among vectors, each of which reaches three times as many words.
const MAX_RINGS: usize = 3;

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
            Some(words) if !self.method.is_of_articles() => self.near_words(words, &own.key, top)?,
            _ => self.near_titles(&own.key)?,
        };
        for text in candidates {
            let other = self.prepare(&text);
            let score = self.judge(&own, &other).score.filter(|_| other.key != own.key);
            related.extend(score.map(|score| Scored { text: text.clone(), score }));
        }
        related.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.text.cmp(&b.text)));
        related.truncate(top);
        self.index.check()?;
        Ok(Related { word: word.into(), related })
    }

    fn near_words(&self, words: &Words, key: &str, top: usize) -> Result<Vec<String>> {
        let (index, profile) = (self.index, self.index.profile(key));
        let Some(vector) = profile.vector else { return Ok(vec![]) };
        let scored = top.saturating_mul(2).saturating_add(if self.method == WordMethod::Vectors { 0 } else { 50 });
        let mut near: Vec<u32> =
            nearest(words, &vector, index.word_id(key), top, scored).into_iter().map(|(_, word)| word).collect();
        // Another name of the same article scores 1, however far its vector is.
        if let Some(article) = profile.synonym {
            let names = index.store.tables.get(&tables::REDIRECTS, article)?.into_iter().chain([index.title(article)?]);
            near.extend(names.filter_map(|name| index.word_id(&index.key(&name))));
        }
        near.sort_unstable();
        near.dedup();
        Ok(near.into_iter().map(|word| words.spelling(word).into()).collect())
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

/// The `count` words but `own` with the highest cosine, best first.
///
/// Sketches order the vocabulary roughly. The search widens for as long as its outer ring adds to the first `sure`.
fn nearest(words: &Words, vector: &Packed, own: Option<u32>, sure: usize, count: usize) -> Vec<(f32, u32)> {
    let distances = vector.distances(words.sketches.all(), vector.values.len() / 2);
    // Every sixteenth distance tells well enough how far one must reach for so many words.
    let mut up_to = vec![0; vector.values.len() + 1];
    distances.iter().step_by(16).for_each(|&distance| up_to[usize::from(distance)] += 16);
    (1..up_to.len()).for_each(|distance| up_to[distance] += up_to[distance - 1]);
    let reach_for = |size: usize| up_to.partition_point(|&words| words <= size) as u16;
    let (mut near, mut from, mut size) =
        (vec![], 0, count.saturating_mul(4).saturating_add(600 + distances.len() / 200));
    for _ in 0..MAX_RINGS {
        let (outer, reach) = (reach_for(size / 6), reach_for(size));
        for part in within(&distances, from..=reach).chunks(16) {
            let fetch =
                |&word: &u32| Some((words.vectors.get(word).inspect(|other| _ = prefetch(&other.values))?, word));
            let others: Vec<_> = part.iter().filter(|&&word| Some(word) != own).filter_map(fetch).collect();
            near.extend(others.iter().map(|(other, word)| (vector.cosine(other), *word)));
        }
        keep_best(&mut near, count, |&found| found);
        near.sort_by(|&a, &b| best_first(a, b));
        if near.iter().take(sure).all(|&(_, word)| distances[word as usize] <= outer) {
            break;
        }
        (from, size) = (reach + 1, size.saturating_mul(3));
    }
    near
}

/// The places of the `distances` that lie in `range`.
fn within(distances: &[u16], range: RangeInclusive<u16>) -> Vec<u32> {
    // Two passes that vectorise are faster than one that branches.
    let (least, most) = range.into_inner();
    let hits: Vec<u8> = distances.iter().map(|&distance| u8::from((least <= distance) & (distance <= most))).collect();
    memchr::memchr_iter(1, &hits).map(|place| place as u32).collect()
}
