//! Finds the best of many candidates, by scoring only those that a cheap estimate puts near.
//!
//! The estimate is a distance: how many bits of a candidate's sketch differ from the query's, with
//! whatever else the caller knows cheaply. The search scores a ring of the nearest candidates, and widens
//! it for as long as the best ones are found near its edge.

use std::ops::RangeInclusive;

/// How many results a search gives, unless the caller asks for another number.
pub const DEFAULT_TOP: usize = 10;
/// The counts of distances are taken from a sample, which should hold at least so many of a ring's candidates.
const SAMPLED_PER_RING: usize = 40;
const MAX_SAMPLING_STEP: usize = 16;
/// Very many candidates may be equally far. A ring is then cut to so many times its planned size.
const MAX_OVERSHOOT: usize = 3;

/// How far to search.
pub struct Plan {
    /// How many candidates the first ring holds.
    pub first_ring: usize,
    /// How many times as many each further ring reaches.
    pub growth: f64,
    pub max_rings: usize,
    /// The search ends when the best lie among the nearest one in so many of the candidates that it has reached.
    pub inner_part: usize,
    /// How many of the best that must hold for.
    pub wanted: usize,
    /// How many to return, which may be more.
    pub kept: usize,
}

/// A candidate with its true score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub id: u32,
    pub score: f64,
}

impl Hit {
    /// Of equal scores, the lower id wins.
    pub fn best_first(&self, other: &Self) -> std::cmp::Ordering {
        other.score.total_cmp(&self.score).then(self.id.cmp(&other.id))
    }
}

/// The best candidates, best first. Each has one of `distances`, up to `farthest`.
/// `score` adds the hits of some candidates to a list, and may leave any out.
pub fn best(distances: &[u16], farthest: u16, plan: &Plan, mut score: impl FnMut(&[u32], &mut Vec<Hit>)) -> Vec<Hit> {
    let reach = Reach::new(distances, farthest, plan.first_ring);
    let mut hits = vec![];
    let mut size = plan.first_ring;
    let mut from = 0;
    for _ in 0..plan.max_rings {
        let edge = reach.of(size);
        let mut ring = within(distances, from..=edge);
        let most = size.saturating_mul(MAX_OVERSHOOT);
        if ring.len() > most {
            ring.select_nth_unstable_by_key(most, |&id| (distances[id as usize], id));
            ring.truncate(most);
        }
        score(&ring, &mut hits);
        keep_best(&mut hits, plan.kept);

        let inner_edge = reach.of(size / plan.inner_part);
        let is_inner = |hit: &Hit| distances[hit.id as usize] <= inner_edge;
        let is_settled = hits.len() >= plan.wanted && hits[..plan.wanted].iter().all(is_inner);
        if is_settled || edge >= farthest {
            break;
        }
        from = edge + 1;
        size = (size as f64 * plan.growth) as usize;
    }
    hits
}

/// Sorts the best `count` first and drops the rest.
fn keep_best(hits: &mut Vec<Hit>, count: usize) {
    if hits.len() > count {
        hits.select_nth_unstable_by(count, Hit::best_first);
        hits.truncate(count);
    }
    hits.sort_unstable_by(Hit::best_first);
}

/// How far one must go to reach so many candidates.
struct Reach {
    candidates: usize,
    farthest: u16,
    /// For each distance, about how many candidates are no further.
    up_to: Vec<usize>,
}

impl Reach {
    fn new(distances: &[u16], farthest: u16, ring: usize) -> Self {
        let step = (ring / SAMPLED_PER_RING).clamp(1, MAX_SAMPLING_STEP);
        let mut up_to = vec![0; usize::from(farthest) + 1];
        for &distance in distances.iter().step_by(step) {
            up_to[usize::from(distance.min(farthest))] += step;
        }
        for distance in 1..up_to.len() {
            up_to[distance] += up_to[distance - 1];
        }
        Self { candidates: distances.len(), farthest, up_to }
    }

    fn of(&self, size: usize) -> u16 {
        if size >= self.candidates {
            return self.farthest;
        }
        self.up_to.partition_point(|&reached| reached <= size).min(self.farthest.into()) as u16
    }
}

/// The places of the `distances` that lie in `range`.
fn within(distances: &[u16], range: RangeInclusive<u16>) -> Vec<u32> {
    // Two passes that vectorise are faster than one that branches.
    let (least, most) = range.into_inner();
    let inside: Vec<u8> =
        distances.iter().map(|&distance| u8::from((least <= distance) & (distance <= most))).collect();
    memchr::memchr_iter(1, &inside).map(|place| place as u32).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAN: Plan = Plan { first_ring: 20, growth: 3.0, max_rings: 3, inner_part: 2, wanted: 1, kept: 1 };

    /// The best of 1,000 candidates that are as far as their ids, and how many were scored.
    fn search(truth: impl Fn(u32) -> f64) -> (u32, usize) {
        let distances: Vec<u16> = (0..1000).collect();
        let mut scored = 0;
        let hits = best(&distances, 999, &PLAN, |ids, hits| {
            scored += ids.len();
            hits.extend(ids.iter().map(|&id| Hit { id, score: truth(id) }));
        });
        (hits[0].id, scored)
    }

    #[test]
    fn a_good_estimate_needs_one_ring() {
        assert_eq!(search(|id| -f64::from(id)), (0, 21));
    }

    #[test]
    fn the_search_widens_while_its_best_lies_near_the_edge() {
        assert_eq!(search(|id| -f64::from(id.abs_diff(50))), (50, 181));
    }

    #[test]
    fn ties_do_not_make_it_score_everything() {
        let mut scored = 0;
        best(&[7; 100_000], 7, &PLAN, |ids, _| scored += ids.len());
        assert_eq!(scored, PLAN.first_ring * MAX_OVERSHOOT);
    }
}
