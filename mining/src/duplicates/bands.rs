//! Locality-sensitive hashing: texts that share most of their weight are likely to share a bucket in some band.
//!
//! The MinHash is weighted by an exponential race: each unit draws a time and divides it by its weight, and the
//! earliest wins. So two texts have the same winner about as often as their weighted Jaccard index says.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::outline::Unit;

pub const BANDS: usize = 24;
/// The most MinHashes in one band. With more, fewer unlike texts meet, and fewer like ones.
const MAX_ROWS: usize = 6;
/// A pair that just reaches the minimum score should meet with this chance.
const WANTED_CHANCE: f64 = 0.95;
/// Such a pair may overlap by so much less than it scores, since related words count too.
const OVERLAP_SLACK: f64 = 0.05;
/// A time is drawn from a table by so many bits, which spares a logarithm.
const TIME_BITS: u32 = 12;
const NONE: u32 = u32::MAX;

/// Evenly spaced quantiles of the exponential distribution.
static TIMES: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let count = 1_u32 << TIME_BITS;
    (0..count).map(|step| -((step as f32 + 0.5) / count as f32).ln()).collect()
});

/// The most MinHashes in a band with which pairs of `min_score` still meet.
pub fn rows_for(min_score: f64) -> usize {
    let overlap = (min_score - OVERLAP_SLACK).max(0.0);
    let jaccard = overlap / (2.0 - overlap);
    let chance = |rows: usize| 1.0 - (1.0 - jaccard.powi(rows as i32)).powi(BANDS as i32);
    (1..=MAX_ROWS).rev().find(|&rows| chance(rows) >= WANTED_CHANCE).unwrap_or(1)
}

/// One way to sort texts into buckets, with the leaders that each bucket has so far.
pub struct Band {
    /// The bucket of each text, or `NONE` if it is alone there.
    buckets: Vec<u32>,
    /// The latest leader of each bucket.
    latest: Vec<u32>,
    /// For each leader, the one before it in its bucket.
    earlier: Vec<u32>,
}

impl Band {
    /// The band with this `number`, for texts given by their units.
    pub fn new(number: usize, rows: usize, texts: &[&[Unit]]) -> Self {
        let seeds: Vec<u64> = (0..rows).map(|row| mix((1 + number * MAX_ROWS + row) as u64)).collect();
        let keyed = |(place, units): (usize, &&[Unit])| Some((key(units, &seeds)?, place as u32));
        let mut keys: Vec<(u64, u32)> = texts.par_iter().enumerate().filter_map(keyed).collect();
        keys.par_sort_unstable();
        let mut buckets = vec![NONE; texts.len()];
        let mut latest = vec![];
        for bucket in keys.chunk_by(|(a, _), (b, _)| a == b).filter(|bucket| bucket.len() > 1) {
            for &(_, place) in bucket {
                buckets[place as usize] = latest.len() as u32;
            }
            latest.push(NONE);
        }
        Self { buckets, latest, earlier: vec![NONE; texts.len()] }
    }

    pub fn add_leader(&mut self, text: usize) {
        if let Some(latest) = self.latest.get_mut(self.buckets[text] as usize) {
            self.earlier[text] = std::mem::replace(latest, text as u32);
        }
    }

    /// The leaders in the bucket of a text, the latest first.
    pub fn leaders_near(&self, text: usize) -> impl Iterator<Item = usize> {
        let present = |leader: u32| (leader != NONE).then_some(leader as usize);
        let latest = self.latest.get(self.buckets[text] as usize).copied().and_then(present);
        std::iter::successors(latest, move |&leader| present(self.earlier[leader]))
    }
}

/// A hash of the winners of one race for each of `seeds`. A text without units has none.
fn key(units: &[Unit], seeds: &[u64]) -> Option<u64> {
    let times = TIMES.as_slice();
    let mut key = 0;
    for seed in seeds {
        let time = |unit: &Unit| {
            let draw = mix(seed ^ u64::from(unit.id)) >> (u64::BITS - TIME_BITS);
            times[draw as usize] / unit.weight
        };
        // Positive floats sort as their bits do.
        let winner = units.iter().min_by_key(|unit| time(unit).to_bits())?;
        key = mix(key ^ u64::from(winner.id));
    }
    Some(key)
}

/// The finaliser of SplitMix64.
fn mix(mut bits: u64) -> u64 {
    const ROUNDS: [(u32, u64); 2] = [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb)];
    const LAST_SHIFT: u32 = 31;
    for (shift, factor) in ROUNDS {
        bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
    }
    bits ^ (bits >> LAST_SHIFT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winners_agree_as_often_as_the_weight_is_shared() {
        let [a, b] = [2, 3].map(|own| [Unit { id: 1, weight: 8.0 }, Unit { id: own, weight: 1.0 }]);
        let agreeing = (0..2000).map(|seed| [mix(seed)]).filter(|seeds| key(&a, seeds) == key(&b, seeds)).count();
        assert!((1520..1680).contains(&agreeing), "{agreeing}");
    }

    #[test]
    fn a_lower_score_needs_wider_buckets() {
        assert_eq!([0.0, 0.5, 0.85, 1.0].map(rows_for), [1, 1, 5, MAX_ROWS]);
    }
}
