//! The words that are most related to a word.

use base::Result;
use learn::dense::{best_first, keep_best, sketch_distances};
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
        let compared = scored.saturating_mul(4).saturating_add(600 + words.corpus.words as usize / 200);
        let distances = sketch_distances(&vector.sketch().collect::<Vec<_>>(), words.sketches.all());
        // Every sixteenth distance tells well enough how far to reach.
        let mut sample: Vec<u16> = distances.iter().step_by(16).copied().collect();
        let reach = if compared / 16 < sample.len() { *sample.select_nth_unstable(compared / 16).1 } else { u16::MAX };
        let (own, mut near) = (self.index.word_id(key), vec![]);
        for (part, first) in distances
            .chunks(32)
            .zip((0..).step_by(32))
            .filter(|(part, _)| part.iter().fold(u16::MAX, |least, &next| least.min(next)) <= reach)
        {
            near.extend(
                part.iter()
                    .zip(first..)
                    .filter(|&(&distance, word)| distance <= reach && Some(word) != own)
                    .map(|(_, word)| word),
            );
        }
        let mut near: Vec<(f32, u32)> =
            near.into_iter().filter_map(|word| Some((vector.cosine(&words.vectors.get(word)?), word))).collect();
        keep_best(&mut near, scored, |&found| found);
        near.sort_by(|&a, &b| best_first(a, b));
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
