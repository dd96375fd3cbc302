//! Leader clustering: a text joins an earlier leader that it scores high enough with, or else leads a group itself.
//!
//! Members are never compared with each other, so no chain of small changes can join unlike texts.

use base::{Progress, Result};
use query::TextScorer;
use rayon::prelude::*;

use super::Distinct;
use super::bands::{BANDS, Band, rows_for};

/// So many texts search the earlier leaders in parallel. It is fixed, so that the threads do not change the groups.
const BLOCK: usize = 1024;
/// A search looks at so many leaders of each bucket, and scores so many in all. That keeps the work linear even
/// where all texts come from one template.
const MAX_PER_BUCKET: usize = 12;
const MAX_SCORED: usize = 4;
/// A pair is scored only if its overlap is at most this far below the minimum score.
const OVERLAP_MARGIN: f64 = 0.15;
/// Two texts that each have a number which the other lacks score less than this.
const CEILING_WITH_OTHER_NUMBERS: f64 = 0.7;

/// The place of each text's leader, which is its own or an earlier one.
pub fn choose(scorer: &TextScorer, texts: &[Distinct], min_score: f64, progress: &Progress) -> Result<Vec<usize>> {
    let mut search = Search { scorer, texts, min_score, bands: bands(texts, min_score, progress)? };
    let stage = progress.stage("Grouping", texts.len())?;
    let mut leaders = Vec::with_capacity(texts.len());
    for start in (0..texts.len()).step_by(BLOCK) {
        let block = start..texts.len().min(start + BLOCK);
        let in_earlier_blocks: Vec<Option<usize>> =
            block.clone().into_par_iter().map(|text| search.leader_for(text, 0)).collect::<Result<_>>()?;
        for (text, earlier) in block.clone().zip(in_earlier_blocks) {
            let leader = if earlier.is_some() { earlier } else { search.leader_for(text, start)? };
            if leader.is_none() {
                search.add_leader(text);
            }
            leaders.push(leader.unwrap_or(text));
        }
        stage.advance(block.len())?;
    }
    Ok(leaders)
}

fn bands(texts: &[Distinct], min_score: f64, progress: &Progress) -> Result<Vec<Band>> {
    let units: Vec<_> = texts.iter().map(|text| &*text.outline.units).collect();
    let rows = rows_for(min_score);
    let stage = progress.stage("Hashing", BANDS)?;
    let mut bands = vec![];
    for number in 0..BANDS {
        bands.push(Band::new(number, rows, &units));
        stage.advance(1)?;
    }
    Ok(bands)
}

struct Search<'a> {
    scorer: &'a TextScorer,
    texts: &'a [Distinct<'a>],
    min_score: f64,
    bands: Vec<Band>,
}

impl Search<'_> {
    fn add_leader(&mut self, text: usize) {
        for band in &mut self.bands {
            band.add_leader(text);
        }
    }

    /// A leader for `text` among those from the place `first` on.
    fn leader_for(&self, text: usize, first: usize) -> Result<Option<usize>> {
        for leader in self.likeliest(text, first) {
            if self.scorer.value(self.texts[text].text, self.texts[leader].text)? >= self.min_score {
                return Ok(Some(leader));
            }
        }
        Ok(None)
    }

    /// The leaders that are worth a score, those with the most overlap first.
    fn likeliest(&self, text: usize, first: usize) -> impl Iterator<Item = usize> {
        let mut near = vec![];
        for band in &self.bands {
            near.extend(band.leaders_near(text).take(MAX_PER_BUCKET).take_while(|&leader| leader >= first));
        }
        near.sort_unstable();
        near.dedup();

        let own = self.texts[text].outline;
        if self.min_score >= CEILING_WITH_OTHER_NUMBERS {
            near.retain(|&leader| !own.has_other_numbers_than(self.texts[leader].outline));
        }
        let with_overlap = |leader: usize| (leader, own.overlap(self.texts[leader].outline));
        let is_enough = |&(_, overlap): &(usize, f32)| f64::from(overlap) >= self.min_score - OVERLAP_MARGIN;
        let mut likely: Vec<(usize, f32)> = near.into_iter().map(with_overlap).filter(is_enough).collect();
        likely.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        likely.into_iter().take(MAX_SCORED).map(|(leader, _)| leader)
    }
}
