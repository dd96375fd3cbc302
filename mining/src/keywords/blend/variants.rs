//! Keeps near repeats of a better keyword from taking places.

use std::ops::Range;

use text::{Pos, is_han};

use super::filler;
use crate::analysis::Analysis;
use crate::keywords::found::Found;

/// In a long document, a phrase that starts as a better one does loses this share of its chance.
const SAME_START_PENALTY: f32 = 0.95;
/// One that only ends so names a kind of it, as 电动汽车 does of 汽车, and loses this share.
const SAME_END_PENALTY: f32 = 0.75;
/// In any document, a part that never stands outside a better phrase loses this share.
const PIECE_PENALTY: f32 = 0.7;
/// Only so many of the first keywords lower their variants, which bounds the time.
const MAX_DIVERSIFIED: usize = 100;
/// So many keywords may hold one another. Authors often list a term with one narrower term, but seldom with two.
const MAX_FAMILY: usize = 2;

struct Phrase<'a> {
    found: Found,
    /// How often it occurs.
    count: u32,
    text: &'a str,
    /// Its text without a general last word.
    core: &'a str,
    is_place: bool,
    /// How many of the keywords so far are its variants.
    relatives: usize,
}

/// Takes the best phrase `top` times, and each time drops its repeats and lowers its other variants.
/// Each is `found` with its count, and `longness` runs from 0 for an abstract to 1 for a long document.
pub fn diversify(document: &Analysis, found: Vec<(Found, u32)>, top: usize, longness: f32) -> Vec<Found> {
    let mut rest: Vec<Phrase> = found.into_iter().map(|(found, count)| Phrase::new(document, found, count)).collect();
    let mut chosen: Vec<Phrase> = vec![];
    while chosen.len() < top.min(MAX_DIVERSIFIED) {
        let Some(place) = (0..rest.len()).min_by(|&a, &b| rest[a].found.best_first(&rest[b].found)) else { break };
        let best = rest.swap_remove(place).or_its_core(&mut rest);
        // Where the best holds an earlier keyword, all others that hold that one are its variants too.
        let root = chosen.iter().find(|earlier| holds(best.text, earlier.text)).unwrap_or(&best);
        for other in &mut rest {
            let is_nested = holds(best.text, other.text) || holds(other.text, best.text);
            if is_nested {
                other.found.score *= 1.0 - longness * best.penalty(other);
            }
            if other.is_piece_of(&best) {
                other.found.score *= 1.0 - PIECE_PENALTY;
            }
            other.relatives += usize::from(is_nested || holds(other.text, root.text));
        }
        rest.retain(|other| other.core != best.core && other.relatives < MAX_FAMILY);
        chosen.push(best);
    }
    chosen.into_iter().chain(rest).map(|phrase| phrase.found).collect()
}

impl<'a> Phrase<'a> {
    fn new(document: &'a Analysis, found: Found, count: u32) -> Self {
        let text = document.text(found.run.clone());
        let is_place = found.run.len() == 1 && document.tokens[found.run.start].pos == Pos::Place;
        Self { text, core: core(document, found.run.clone()), is_place, relatives: 0, count, found }
    }

    /// A general Chinese word that follows a phrase only once is often its verb, as in 在医院工作. The phrase
    /// without it then takes the place and the score.
    fn or_its_core(self, others: &mut Vec<Self>) -> Self {
        let core = others.iter().position(|other| other.text == self.core);
        let Some(place) = core.filter(|_| self.count == 1 && self.text.ends_with(is_han)) else { return self };
        let mut core = others.swap_remove(place);
        core.found.score = self.found.score;
        core
    }

    fn is_piece_of(&self, other: &Self) -> bool {
        self.count <= other.count && self.found.run.len() < other.found.run.len() && holds(other.text, self.text)
    }

    /// The share of its chance that a nested phrase loses. A place starts many names that are not about it.
    fn penalty(&self, other: &Self) -> f32 {
        let (short, long) = if self.text.len() < other.text.len() { (self, other) } else { (other, self) };
        if long.text.starts_with(short.text) && !short.is_place { SAME_START_PENALTY } else { SAME_END_PENALTY }
    }
}

fn core<'a>(document: &'a Analysis, run: Range<usize>) -> &'a str {
    let last = run.end - 1;
    let has_general_head = run.len() > 1 && filler::is_general_head(document.text(last..run.end));
    document.text(if has_general_head { run.start..last } else { run })
}

/// Whether `part` stands in `whole` as words. One character is in too many words to make them its variants.
fn holds(whole: &str, part: &str) -> bool {
    if part.len() >= whole.len() || part.chars().nth(1).is_none() || !whole.contains(part) {
        return false;
    }
    let is_letter = |c: char| c.is_ascii_alphabetic();
    whole.match_indices(part).any(|(start, _)| {
        let after = &whole[start + part.len()..];
        let after_plural = after.strip_prefix('s').unwrap_or(after);
        let cuts_before = part.starts_with(is_letter) && whole[..start].ends_with(is_letter);
        let cuts_after = part.ends_with(is_letter) && after_plural.starts_with(is_letter);
        !cuts_before && !cuts_after
    })
}
