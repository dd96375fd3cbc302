//! Function words that jieba has glued to a neighbour, as in 猫是 and 沃伦说.

use std::ops::Range;

use query::reading::{Lexicon, Reading, Token};
use text::{Pos, is_han};

use super::{List, list};

static GLUE: List = List::new(|| list("glue"));

pub fn is_function_word(word: &str) -> bool {
    GLUE.contains(word)
}

/// Whether jieba made a token up from characters that it could not place.
pub fn is_guessed(lexicon: &Lexicon, reading: &Reading, token: &Token) -> bool {
    let word = reading.word(token);
    token.entry.synonym.is_none() && word.chars().all(is_han) && !lexicon.segmenter().has_word(word)
}

/// The function words at either end of guessed words.
pub fn spans(lexicon: &Lexicon, reading: &Reading) -> Vec<Range<usize>> {
    let mut spans = vec![];
    for token in &reading.tokens {
        let word = reading.word(token);
        let Range { start, end } = token.span();
        let first = start..start + word.ceil_char_boundary(1);
        let last = start + word.floor_char_boundary(word.len() - 1)..end;
        // A surname such as 于 looks like a function word.
        let may_be_name = token.pos == Some(Pos::Person);
        let edges = [(!may_be_name).then_some(first), Some(last)].into_iter().flatten();
        let glued = edges.filter(|edge| edge.len() < word.len() && is_function_word(&reading.folded[edge.clone()]));
        spans.extend(glued.filter(|_| is_guessed(lexicon, reading, token)));
    }
    spans
}
