//! Finds Chinese words that the segmenter cuts apart: frequent runs that hold together and have varied neighbours.

use std::collections::BTreeMap;

use base::{Progress, Result};
use foldhash::HashMap;
use store::NONE;
use text::{Language, is_han};

use super::tokens::Tokens;

const MIN_COUNT: u32 = 5;
/// The most pieces in a run.
const MAX_PIECES: usize = 5;
const MAX_CHARS: usize = 6;
/// Wherever a run is split, its count is at least this share of the geometric mean of the counts of the two sides.
const MIN_COHESION: f64 = 0.15;
/// The least entropy of the neighbours on each side, in nats. Three that are equally common reach it.
const MIN_ENTROPY: f64 = 1.0;
/// A run with one of these is a quantity or a date. Texts are compared by their numbers, which must stay apart.
const NUMERALS: &str = "零一二两三四五六七八九十百千万亿第";

type Counts<'a> = HashMap<&'a [u32], u32>;

/// The words that the documents hold in pieces, sorted.
pub fn find(tokens: &Tokens, progress: &Progress) -> Result<Vec<String>> {
    let stage = progress.stage("Finding new words", MAX_PIECES)?;
    let can_be_piece: Vec<bool> = tokens.ids().map(|id| is_piece(&tokens.term(id).spelling)).collect();
    let mut counts = Counts::default();
    let mut found = vec![];
    for length in 1..=MAX_PIECES {
        // A run can only be frequent if the shorter ones in it are, which keeps the table small.
        let may_be_frequent = |run: &&[u32]| match run {
            [piece] => *piece != NONE && can_be_piece[*piece as usize],
            _ => counts.contains_key(&run[1..]) && counts.contains_key(&run[..length - 1]),
        };
        let mut longer = Counts::default();
        for run in tokens.documents.iter().flat_map(|document| document.windows(length)).filter(may_be_frequent) {
            *longer.entry(run).or_default() += 1;
        }
        longer.retain(|_, count| *count >= MIN_COUNT);
        counts.extend(&longer);

        let is_candidate = |run: &&[u32]| has_shape_of_word(tokens, run) && cohesion(run, &counts) >= MIN_COHESION;
        let free = with_varied_neighbours(tokens, longer.into_keys().filter(is_candidate), length);
        found.extend(free.into_iter().map(|run| spell(tokens, run)));
        stage.advance(1)?;
    }
    found.sort_unstable();
    found.dedup();
    Ok(found)
}

fn is_piece(spelling: &str) -> bool {
    let is_number = spelling.chars().all(|c| NUMERALS.contains(c));
    spelling.chars().all(is_han) && !is_number && !Language::Chinese.is_stop_word(spelling)
}

/// A word that the segmenter lacks leaves single characters behind. A run of whole words is a phrase, and its words
/// say what it means.
fn has_shape_of_word(tokens: &Tokens, run: &[u32]) -> bool {
    let lengths = || run.iter().map(|&piece| tokens.term(piece).spelling.chars().count());
    run.len() > 1 && lengths().any(|length| length == 1) && lengths().sum::<usize>() <= MAX_CHARS
}

fn spell(tokens: &Tokens, run: &[u32]) -> String {
    run.iter().map(|&piece| tokens.term(piece).spelling.as_str()).collect()
}

/// How well a run holds together at its weakest joint, from 0 to 1.
fn cohesion(run: &[u32], counts: &Counts) -> f64 {
    let count = |run: &[u32]| f64::from(counts[run]);
    let at_joint = |joint: usize| count(run) / (count(&run[..joint]) * count(&run[joint..])).sqrt();
    (1..run.len()).map(at_joint).fold(1.0, f64::min)
}

/// Those of some `runs` of one `length` that are no fixed part of something longer.
fn with_varied_neighbours<'a>(
    tokens: &'a Tokens,
    runs: impl Iterator<Item = &'a [u32]>,
    length: usize,
) -> Vec<&'a [u32]> {
    let mut sides: HashMap<&[u32], [Neighbours; 2]> = runs.map(|run| (run, Default::default())).collect();
    for document in &tokens.documents {
        let word_at = |place: usize| document.get(place).copied().filter(|&id| tokens.is_word(id));
        for (start, run) in document.windows(length).enumerate() {
            if let Some([before, after]) = sides.get_mut(run) {
                before.add(start.checked_sub(1).and_then(word_at));
                after.add(word_at(start + length));
            }
        }
    }
    sides.retain(|_, both| both.iter().all(|side| side.entropy() >= MIN_ENTROPY));
    sides.into_keys().collect()
}

/// What stands on one side of a run.
#[derive(Default)]
struct Neighbours {
    words: BTreeMap<u32, u32>,
    /// Punctuation and the ends of a text surely end a word, so each counts as a neighbour of its own.
    boundaries: u32,
}

impl Neighbours {
    fn add(&mut self, word: Option<u32>) {
        match word {
            Some(word) => *self.words.entry(word).or_default() += 1,
            None => self.boundaries += 1,
        }
    }

    fn entropy(&self) -> f64 {
        let counts = || self.words.values().map(|&count| f64::from(count));
        let total = counts().sum::<f64>() + f64::from(self.boundaries);
        total.ln() - counts().map(|count| count * count.ln()).sum::<f64>() / total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is found in documents whose every character is a token.
    fn found_in(texts: &[&str]) -> Vec<String> {
        let mut tokens = Tokens::new(Language::Chinese);
        for text in texts {
            let spans: Vec<_> = text.char_indices().map(|(at, c)| at..at + c.len_utf8()).collect();
            let spans: Vec<_> = spans.into_iter().filter(|span| &text[span.clone()] != " ").collect();
            tokens.add(text, &spans, |_| None);
        }
        find(&tokens, &Progress::default()).unwrap()
    }

    #[test]
    fn a_frequent_run_is_found_whole_and_not_its_parts() {
        let texts = ["吃格华止药", "买格华止盒", "格华止片", "停格华止天", "换格华止量"];
        assert_eq!(found_in(&texts), ["格华止"]);
        assert!(found_in(&texts[1..]).is_empty());
    }

    #[test]
    fn a_run_has_no_space_and_no_number_in_it() {
        assert!(found_in(&["格 华，三盒"; 9]).is_empty());
    }
}
