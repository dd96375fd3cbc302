//! Latent Dirichlet allocation by collapsed Gibbs sampling.

use rand::RngExt;

const TOPICS: usize = 80;
const ALPHA: f32 = 50.0 / TOPICS as f32;
const BETA: f32 = 0.01;
const LANES: usize = 8;

/// How many sweeps [`topic_shares`] makes.
pub const ITERATIONS: usize = 2000;

type Counts = [f32; TOPICS];

/// How many words of each document fall to each topic, with the prior. A document is its words' numbers, below `words`.
/// `proceed` is asked before each sweep, and its error ends the work.
pub fn topic_shares<E>(
    documents: &[Vec<u32>],
    words: usize,
    seed: u64,
    mut proceed: impl FnMut() -> Result<(), E>,
) -> Result<Vec<Vec<f32>>, E> {
    let mut random = crate::random(seed);
    let (mut by_word, mut by_document, mut totals) =
        (vec![[0.0; TOPICS]; words], vec![[0.0; TOPICS]; documents.len()], [0.0; TOPICS]);
    let mut topics: Vec<u8> = vec![];
    for (document, own) in documents.iter().zip(&mut by_document) {
        for &word in document {
            let topic = random.random_range(0..TOPICS);
            [&mut by_word[word as usize], own, &mut totals].into_iter().for_each(|counts| counts[topic] += 1.0);
            topics.push(topic as u8);
        }
    }
    for _ in 0..ITERATIONS {
        proceed()?;
        let mut topics = topics.iter_mut();
        for (document, own) in documents.iter().zip(&mut by_document) {
            // The document's part of each topic's chance changes for two topics a word, so it is kept.
            let factor = |own: &Counts, totals: &Counts, topic: usize| {
                (own[topic] + ALPHA) / (totals[topic] + BETA * words as f32)
            };
            let mut factors: Counts = std::array::from_fn(|topic| factor(own, &totals, topic));
            for (&word, topic) in document.iter().zip(&mut topics) {
                let word = &mut by_word[word as usize];
                let mut shift = |word: &mut Counts, factors: &mut Counts, topic: usize, change: f32| {
                    [word, own, &mut totals].into_iter().for_each(|counts| counts[topic] += change);
                    factors[topic] = factor(own, &totals, topic);
                };
                shift(word, &mut factors, usize::from(*topic), -1.0);
                *topic = draw(word, &factors, random.random()) as u8;
                shift(word, &mut factors, usize::from(*topic), 1.0);
            }
        }
    }
    Ok(by_document.iter().map(|own| own.iter().map(|count| count + ALPHA).collect()).collect())
}

/// Draws a topic in two steps, a lane and then a row, so that the sums are vector operations.
#[inline]
fn draw(word: &Counts, factors: &Counts, uniform: f32) -> usize {
    let (mut sums, mut rows) = ([0.0; LANES], [[0.0; LANES]; TOPICS / LANES]);
    for (at, row) in rows.iter_mut().enumerate() {
        (0..LANES).for_each(|lane| sums[lane] += (word[at * LANES + lane] + BETA) * factors[at * LANES + lane]);
        *row = sums;
    }
    let mut before = [0.0; LANES + 1];
    (0..LANES).for_each(|lane| before[lane + 1] = before[lane] + sums[lane]);
    let target = uniform * before[LANES];
    let lane = before[1..LANES].iter().filter(|&&sum| sum <= target).count();
    rows[..TOPICS / LANES - 1].iter().filter(|row| row[lane] <= target - before[lane]).count() * LANES + lane
}
