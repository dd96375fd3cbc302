//! Groups the near-duplicates of a list of short texts.
//!
//! Equal texts become one `outline`. MinHash `bands` put outlines that share much into the same buckets.
//! `leaders` then takes the outlines in a fixed order, and each joins a leader from its buckets or becomes one.

mod bands;
mod leaders;
mod outline;

use std::cmp::Reverse;

use base::{Progress, Result};
use query::reading::Lexicon;
use query::{Index, TextMethod};
use rayon::prelude::*;

use outline::Outline;

/// At this score, about nine in ten pairs of LCQMC's and QTR's tuning sets were labelled as saying the same.
pub const DEFAULT_DUPLICATE_SCORE: f64 = 0.85;

/// Where a text belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grouped {
    /// Its group. Groups count from 0, in the order in which they first occur.
    pub group: usize,
    /// Whether it is the one text that all others of its group were compared with.
    pub is_leader: bool,
}

/// A text that stands for all its copies.
struct Distinct<'a> {
    text: &'a str,
    outline: &'a Outline,
    /// The places of the copies in the caller's list, in order.
    places: &'a [usize],
}

/// The group of each of `texts`. Each scores at least `min_score` with its group's leader, by [`TextMethod::Quick`].
///
/// Which texts come together depends neither on their order nor on the number of threads. A blank text stays alone.
pub fn dedup(
    index: &Index,
    texts: &[impl AsRef<str> + Sync],
    min_score: f64,
    progress: &Progress,
) -> Result<Vec<Grouped>> {
    query::check_min_score(min_score)?;
    let texts: Vec<&str> = texts.iter().map(|text| text.as_ref().trim()).collect();
    base::on_threads(|| {
        let outlines = progress.map("Reading texts", &texts, |text| Outline::new(Lexicon::of(index), text))?;
        let mut places: Vec<usize> = (0..texts.len()).filter(|&place| !texts[place].is_empty()).collect();
        places.par_sort_unstable_by_key(|&place| (outlines[place].hash, place));
        let copies = places.chunk_by(|&a, &b| outlines[a].hash == outlines[b].hash);
        let mut distinct: Vec<Distinct> =
            copies.map(|places| Distinct { text: texts[places[0]], outline: &outlines[places[0]], places }).collect();
        // The commonest wording leads. Of equally common ones the shortest does, since the others tend to add to it.
        distinct.par_sort_by_cached_key(|text| (Reverse(text.places.len()), text.outline.units.len()));

        let leaders = leaders::choose(&index.text_scorer(TextMethod::Quick), &distinct, min_score, progress)?;
        index.check()?;
        let mut leader_places: Vec<usize> = (0..texts.len()).collect();
        for (text, leader) in distinct.iter().zip(leaders) {
            for &place in text.places {
                leader_places[place] = distinct[leader].places[0];
            }
        }
        Ok(numbered(&leader_places))
    })
}

/// Numbers the groups, given the place of each text's leader.
fn numbered(leader_places: &[usize]) -> Vec<Grouped> {
    let mut groups = vec![None; leader_places.len()];
    let mut next_group = 0;
    let mut grouped = Vec::with_capacity(leader_places.len());
    for (place, &leader) in leader_places.iter().enumerate() {
        let group = *groups[leader].get_or_insert(next_group);
        next_group = next_group.max(group + 1);
        grouped.push(Grouped { group, is_leader: place == leader });
    }
    grouped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_count_in_the_order_of_their_first_texts() {
        let found: Vec<_> = numbered(&[2, 1, 2, 3]).iter().map(|text| (text.group, text.is_leader)).collect();
        assert_eq!(found, [(0, false), (1, true), (0, true), (2, true)]);
    }
}
