//! The words that are most related to a word.

use base::{Progress, Result};
use learn::Quantised;
use serde::Serialize;
use store::{Sense, Store, Vectors, Words, prefetch, tables};

use super::lookalikes::{self, Kinship};
use super::{method::WordMethod, profile::Profile, scorer::WordScorer};
use crate::search::{self, Hit, Plan};

/// How many of an article's neighbours of each kind are tried, where there are no vectors.
const NEIGHBOURS: usize = 300;
/// A method that looks at more than the vectors scores so many more of the nearest words.
const EXTRA_CANDIDATES: usize = 50;
/// It scores one further word for so many in the vocabulary, where there are more near ties.
const VOCABULARY_PER_EXTRA: usize = 2000;
/// The first ring of a search holds at least so many words, and one in so many of the vocabulary more.
const SMALLEST_RING: usize = 600;
const VOCABULARY_PER_CANDIDATE: usize = 200;
/// So many vectors are fetched from memory together.
const FETCHED_TOGETHER: usize = 16;

/// The words that are most related to a word.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Related {
    /// The word, as given.
    pub word: String,
    /// Most related first. Empty for a word that the method knows nothing of.
    pub related: Vec<Scored>,
    /// The word, if the index lacks it and it was pieced together.
    pub guessed: Vec<String>,
}

/// A word or phrase with a score.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Scored {
    /// The word or phrase.
    pub text: String,
    /// From 0 to 1.
    pub score: f64,
}

impl WordScorer {
    /// The `top` words that score highest with `word`, but for itself. The user's synonyms of it come first.
    ///
    /// With vectors, the candidates are the vocabulary: sketches pick the likely ones, their
    /// vectors pick fewer, and the method scores those. Otherwise they are the articles around the word's own.
    pub fn related(&self, word: &str, top: usize) -> Result<Related> {
        self.related_among(word, top, false)
    }

    /// The same with the whole vocabulary as the candidates, which takes seconds on a large index.
    pub fn related_exactly(&self, word: &str, top: usize) -> Result<Related> {
        self.related_among(word, top, true)
    }

    fn related_among(&self, word: &str, top: usize, all_words: bool) -> Result<Related> {
        let mut own = self.prepare(word);
        self.complete(std::slice::from_mut(&mut own), &Progress::default())?;
        let store = self.index.store();
        let words = store.words.as_ref().filter(|_| !self.method.compares_articles());
        // Only `blend` has to be kept from lookalikes. The other methods are what their formulas say.
        let is_blend = self.method == WordMethod::Blend;
        let context = words.filter(|_| is_blend).and_then(|words| lookalikes::context_vector(words, &own.profile));
        let candidates = match words {
            Some(words) if all_words => (0..words.corpus.words).map(|word| words.spelling(word).into()).collect(),
            Some(words) => self.near_words(words, &own.profile, context.as_ref(), top)?,
            None => near_titles(store, Profile::new(self.index.lexicon().vocabulary(), &own.key).senses)?,
        };
        let mut scored = vec![];
        for text in candidates {
            let other = self.prepare(&text);
            let score = self.judge(&own, &other).score.filter(|_| other.key != own.key);
            scored.extend(score.map(|score| Scored { text, score }));
        }
        scored.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.text.cmp(&b.text)));
        let kinship = |other: &Scored| match words {
            Some(words) if is_blend => {
                lookalikes::kinship(words, &own.profile, context.as_ref(), &self.prepare(&other.text).profile)
            }
            _ => Kinship::Meaning,
        };
        let synonyms = self.index.lexicon().other_spellings(word).into_iter().take(top);
        let mut related: Vec<Scored> = synonyms.map(|text| Scored { text: text.into(), score: 1.0 }).collect();
        let chosen = lookalikes::choose(scored.iter().map(kinship), top - related.len());
        related.extend(chosen.into_iter().map(|place| scored[place].clone()));
        self.index.check()?;
        Ok(Related {
            word: word.into(),
            related,
            guessed: own.profile.guess.map(|_| word.into()).into_iter().collect(),
        })
    }

    fn near_words(&self, words: &Words, own: &Profile, context: Option<&Quantised>, top: usize) -> Result<Vec<String>> {
        let store = self.index.store();
        let few = top.saturating_mul(2);
        let more = few.saturating_add(EXTRA_CANDIDATES);
        let many = more.saturating_add(EXTRA_CANDIDATES + words.corpus.words as usize / VOCABULARY_PER_EXTRA);
        let mut near = vec![];
        if let Some(vector) = &own.vector {
            let kept = if self.method == WordMethod::Vectors { few } else { many };
            near.extend(nearest(&words.vectors, words.sketches.all(), vector, own.word, top, kept));
        }
        // Those may all be lookalikes, of which the list takes few.
        if let Some(context) = context.filter(|_| own.characters.len() > 1) {
            near.extend(nearest(&words.vectors, words.sketches.all(), context, own.word, top, more));
        }
        if let Some((encoding, vector)) = store.encoding.as_ref().zip(own.encoded.as_ref())
            && self.method == WordMethod::Blend
        {
            near.extend(nearest(&encoding.table, encoding.sketches.all(), vector, own.word, top, many));
        }
        // Another name of the same article scores 1, however far its vector is.
        if let Some(article) = own.synonym {
            let vocabulary = self.index.lexicon().vocabulary();
            let mut names = store.tables.get(&tables::REDIRECTS, article)?;
            names.push(store.title(article)?);
            near.extend(names.iter().filter_map(|name| vocabulary.word_id(&store.key(name))));
        }
        near.sort_unstable();
        near.dedup();
        Ok(near.into_iter().map(|word| words.spelling(word).into()).collect())
    }
}

/// The `kept` words but `own` with the highest cosine, of which the first `wanted` matter most.
fn nearest(
    table: &Vectors,
    sketches: &[u64],
    vector: &Quantised,
    own: Option<u32>,
    wanted: usize,
    kept: usize,
) -> Vec<u32> {
    let dimensions = vector.values.len();
    let distances = vector.distances(sketches, dimensions / 2);
    let first_ring = kept.saturating_mul(4).saturating_add(SMALLEST_RING + distances.len() / VOCABULARY_PER_CANDIDATE);
    let plan = Plan { first_ring, growth: 3.0, max_rings: 3, inner_part: 6, wanted, kept };
    let hits = search::best(&distances, dimensions as u16, &plan, |ring, hits| {
        for some in ring.chunks(FETCHED_TOGETHER) {
            let others = some.iter().filter(|&&id| Some(id) != own);
            let others: Vec<_> = others.filter_map(|&id| Some((id, table.get(id)?))).collect();
            for (_, other) in &others {
                prefetch(&other.values);
            }
            hits.extend(others.iter().map(|(id, other)| Hit { id: *id, score: vector.cosine(other).into() }));
        }
    });
    hits.into_iter().map(|hit| hit.id).collect()
}

/// The titles of the articles that the senses link to, that link to them, and that those link to.
fn near_titles(store: &Store, senses: &[Sense]) -> Result<Vec<String>> {
    let graph = &store.graph;
    let targets = |article| {
        let targets = graph.links.get(article).iter().map(|link| link.target);
        targets.take_while(|&target| target < store.info.articles)
    };
    let mut near = vec![];
    for sense in senses {
        let sources = graph.in_links.get(sense.article).iter().copied().take(NEIGHBOURS);
        near.extend(targets(sense.article).take(NEIGHBOURS));
        near.extend(sources.clone());
        near.extend(sources.flat_map(targets).take(NEIGHBOURS));
    }
    near.sort_unstable();
    near.dedup();
    let is_sense = |article: u32| senses.iter().any(|sense| sense.article == article);
    near.retain(|&article| graph.articles.get(article).disambiguation == 0 && !is_sense(article));
    near.into_iter().map(|article| store.title(article)).collect()
}
