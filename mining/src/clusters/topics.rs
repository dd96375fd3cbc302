//! The general word that covers a cluster, from a built-in list of topics.

use base::Result;
use learn::dense::{self, centre, normalise};
use learn::metrics::mean;
use query::{Index, reading::Lexicon};
use text::Language;

use crate::phrase::vector_of;

/// The share of the collection's mean that is taken from a cluster's. What is left of it keeps the subject in view.
const CENTRING: f32 = 0.7;
/// A topic that is no nearer than this does not cover the cluster.
const LEAST_COSINE: f64 = 0.27;
/// A line of the list is judged by so many of its words.
const NEAREST_WORDS: usize = 3;
/// So many of the listed words must be known, or the index is too small to judge by.
const LEAST_KNOWN_SHARE: f32 = 0.25;

/// A word of the list, with the general word that starts its line.
struct Topic {
    general: &'static str,
    word: &'static str,
    vector: Vec<f32>,
}

/// The topic of each cluster of `pooled` rows, if one is near. Where most share a general word, they get its narrower ones.
pub fn of_clusters(index: &Index, pooled: &[Vec<f32>], clusters: &[Vec<usize>]) -> Result<Vec<Option<&'static str>>> {
    let topics = known_topics(index)?;
    let Some(width) = topics.first().map(|topic| topic.vector.len()) else { return Ok(vec![None; clusters.len()]) };
    let middle = centre(width, pooled.iter());
    let nearest = |rows: &Vec<usize>| {
        let mut direction = vec![0.0; width];
        for &row in rows {
            dense::add(&mut direction, 1.0 / rows.len() as f32, &pooled[row]);
        }
        dense::add(&mut direction, -CENTRING, &middle);
        normalise(&mut direction);
        let lines = topics.chunk_by(|a, b| a.general == b.general).map(|line| nearness(line, &direction));
        let (cosine, topic) = lines.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
        (cosine >= LEAST_COSINE).then_some(topic)
    };
    let chosen: Vec<Option<&Topic>> = clusters.iter().map(nearest).collect();
    let name = |topic: &Topic| {
        let sharing = chosen.iter().flatten().filter(|other| other.general == topic.general).count();
        let covers_collection = sharing > 1 && 2 * sharing > clusters.len();
        if covers_collection { topic.word } else { topic.general }
    };
    Ok(chosen.iter().map(|topic| topic.map(name)).collect())
}

/// The mean cosine of the nearest words of a line, and the nearest of them. One word alone is too often near by chance.
fn nearness<'a>(line: &'a [Topic], direction: &[f32]) -> (f64, &'a Topic) {
    let mut cosines: Vec<(f32, &Topic)> =
        line.iter().map(|topic| (dense::dot(&topic.vector, direction), topic)).collect();
    cosines.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    (mean(cosines.iter().take(NEAREST_WORDS).map(|&(cosine, _)| cosine.into())), cosines[0].1)
}

/// The words of the list that the index has met, with their vectors centred among themselves.
fn known_topics(index: &Index) -> Result<Vec<Topic>> {
    let list = match index.language() {
        Language::Chinese => include_str!("../../data/topics-zh.txt"),
        Language::English => include_str!("../../data/topics-en.txt"),
    };
    let mut topics = vec![];
    for line in list.lines() {
        let general = line.split(' ').next().unwrap_or(line);
        for word in line.split(' ').filter(|word| Lexicon::of(index).has_word(word)) {
            topics.extend(vector_of(index, word)?.map(|vector| Topic { general, word, vector }));
        }
    }
    if (topics.len() as f32) < LEAST_KNOWN_SHARE * list.split_whitespace().count() as f32 {
        return Ok(vec![]);
    }
    let middle = centre(topics[0].vector.len(), topics.iter().map(|topic| &topic.vector));
    for topic in &mut topics {
        dense::recentre(&mut topic.vector, &middle);
    }
    Ok(topics)
}
