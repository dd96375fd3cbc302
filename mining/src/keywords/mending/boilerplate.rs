//! Disclaimers and other formulas, which are alike in documents on any topic.

use std::{ops::Range, sync::LazyLock};

use text::Language;

use crate::keywords::lists;

/// No formula is longer than this, which also keeps the search linear in a text without punctuation.
const MAX_FORMULA_BYTES: usize = 450;

/// The cues of each formula, in order.
static FORMULAS: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let lines = lists::lines(include_str!("../../../data/boilerplate.txt"));
    lines.map(|line| line.split('…').collect()).collect()
});

/// The formulas in a folded text, each from its first cue to the end of its sentence.
pub fn spans(folded: &str, language: Language) -> Vec<Range<usize>> {
    let mut spans = vec![];
    for cues in FORMULAS.iter() {
        let is_in_language = cues[0].is_ascii() == (language == Language::English);
        if !is_in_language || !cues.iter().rev().all(|cue| folded.contains(cue)) {
            continue;
        }
        for (start, _) in folded.match_indices(cues[0]) {
            let sentence = rest_of_sentence(&folded[start..], language);
            if has_in_order(sentence, cues) {
                spans.push(start..start + sentence.len());
            }
        }
    }
    spans
}

fn rest_of_sentence(text: &str, language: Language) -> &str {
    let text = &text[..text.floor_char_boundary(MAX_FORMULA_BYTES)];
    // Chinese has spaces only where the layout of a page had a break.
    let ends: &[char] =
        if language == Language::Chinese { &['。', '!', '?', '\n', ' '] } else { &['.', '!', '?', '\n', '¶'] };
    text.split(ends).next().unwrap_or(text)
}

fn has_in_order(sentence: &str, cues: &[&str]) -> bool {
    let after_all = cues.iter().try_fold(sentence, |rest, cue| rest.split_once(cue).map(|(_, after)| after));
    after_all.is_some()
}
