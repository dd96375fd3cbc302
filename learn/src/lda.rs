//! Latent Dirichlet allocation by collapsed Gibbs sampling.

use rand::RngExt;

const TOPICS: usize = 80;
/// The Dirichlet prior of a document's topics.
const ALPHA: f32 = 50.0 / TOPICS as f32;
/// The Dirichlet prior of a topic's words.
const BETA: f32 = 0.01;
/// The topics are laid out in rows of this many, which is one vector register.
const LANES: usize = 8;
const ROWS: usize = TOPICS / LANES;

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
    let mut by_word = vec![[0.0; TOPICS]; words];
    let mut by_document = vec![[0.0; TOPICS]; documents.len()];
    let mut totals = [0.0; TOPICS];
    // The topic of each running word, document after document.
    let mut assignments: Vec<u8> = vec![];
    for (document, of_document) in documents.iter().zip(&mut by_document) {
        for &word in document {
            let topic = random.random_range(0..TOPICS);
            by_word[word as usize][topic] += 1.0;
            of_document[topic] += 1.0;
            totals[topic] += 1.0;
            assignments.push(topic as u8);
        }
    }

    for _ in 0..ITERATIONS {
        proceed()?;
        let mut assignments = assignments.iter_mut();
        for (document, of_document) in documents.iter().zip(&mut by_document) {
            let mut sampler = DocumentSampler::new(of_document, &mut totals, words);
            for (&word, assignment) in document.iter().zip(&mut assignments) {
                let of_word = &mut by_word[word as usize];
                sampler.count(of_word, usize::from(*assignment), -1.0);
                let topic = draw(of_word, &sampler.factors, random.random());
                sampler.count(of_word, topic, 1.0);
                *assignment = topic as u8;
            }
        }
    }
    let with_prior = |counts: &Counts| counts.iter().map(|count| count + ALPHA).collect();
    Ok(by_document.iter().map(with_prior).collect())
}

/// The counts that change while the words of one document are sampled.
struct DocumentSampler<'a> {
    of_document: &'a mut Counts,
    totals: &'a mut Counts,
    /// The sum of [`BETA`] over the vocabulary.
    beta_sum: f32,
    /// The part of each topic's probability that does not depend on the word. A word changes only two, so they are
    /// kept.
    factors: Counts,
}

impl<'a> DocumentSampler<'a> {
    #[inline]
    fn new(of_document: &'a mut Counts, totals: &'a mut Counts, words: usize) -> Self {
        let mut sampler = Self { of_document, totals, beta_sum: BETA * words as f32, factors: [0.0; TOPICS] };
        for topic in 0..TOPICS {
            sampler.update_factor(topic);
        }
        sampler
    }

    /// Adds one occurrence of a word to `topic`, or with a `change` of −1 takes it away.
    #[inline]
    fn count(&mut self, of_word: &mut Counts, topic: usize, change: f32) {
        of_word[topic] += change;
        self.of_document[topic] += change;
        self.totals[topic] += change;
        self.update_factor(topic);
    }

    #[inline]
    fn update_factor(&mut self, topic: usize) {
        self.factors[topic] = (self.of_document[topic] + ALPHA) / (self.totals[topic] + self.beta_sum);
    }
}

/// Draws a topic in two steps, a lane and then a row, so that the sums are vector operations.
#[inline]
fn draw(of_word: &Counts, factors: &Counts, uniform: f32) -> usize {
    let mut lane_sums = [0.0; LANES];
    let mut cumulative_rows = [[0.0; LANES]; ROWS];
    for (row, cumulative) in cumulative_rows.iter_mut().enumerate() {
        for (lane, sum) in lane_sums.iter_mut().enumerate() {
            let topic = row * LANES + lane;
            *sum += (of_word[topic] + BETA) * factors[topic];
        }
        *cumulative = lane_sums;
    }
    let mut before_lane = [0.0; LANES + 1];
    for lane in 0..LANES {
        before_lane[lane + 1] = before_lane[lane] + lane_sums[lane];
    }

    // Counting the sums below the target finds its place without a branch.
    let target = uniform * before_lane[LANES];
    let lane = before_lane[1..LANES].iter().filter(|&&sum| sum <= target).count();
    let target_in_lane = target - before_lane[lane];
    let row = cumulative_rows[..ROWS - 1].iter().filter(|sums| sums[lane] <= target_in_lane).count();
    row * LANES + lane
}
