//! Replaces the tokens in some spans of a reading.

use std::ops::Range;

use query::reading::{Lexicon, Reading, Token};
use text::Pos;

/// What is left out counts as this mark, so that its words add to no term's count.
const MARK: &str = "¶";

/// Makes one token with `pos` of each span. Spans that overlap become one, and the rest of a token that is cut stays.
pub fn patch(lexicon: &Lexicon, reading: &mut Reading, spans: Vec<Range<usize>>, pos: Pos) {
    if spans.is_empty() {
        return;
    }
    let folded = &reading.folded;
    let mut spans = merged(spans).into_iter().peekable();
    let mut patched = Vec::with_capacity(reading.tokens.len());
    // The text before this byte has its tokens.
    let mut done = 0;
    for token in reading.tokens.drain(..) {
        let own = token.span();
        while let Some(span) = spans.next_if(|span| span.start < own.end) {
            patched.extend(remainder(lexicon, folded, own.start.max(done)..span.start));
            let word = if pos == Pos::Punctuation { MARK } else { &folded[span.clone()] };
            done = span.end;
            patched.push(lexicon.token(word, span, Some(pos)));
        }
        if done <= own.start {
            patched.push(token);
        } else {
            patched.extend(remainder(lexicon, folded, done..own.end));
        }
    }
    reading.tokens = patched;
}

/// The same bytes as spans that are in order and apart.
fn merged(mut spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
    spans.sort_unstable_by_key(|span| span.start);
    spans.dedup_by(|next, kept| {
        let overlaps = next.start < kept.end;
        if overlaps {
            kept.end = kept.end.max(next.end);
        }
        overlaps
    });
    spans
}

/// The token for what is left of another, if anything is.
fn remainder(lexicon: &Lexicon, folded: &str, span: Range<usize>) -> Option<Token> {
    let is_padding = |c: char| c.is_whitespace() || c == '-';
    let from_word = folded.get(span.clone())?.trim_start_matches(is_padding);
    let start = span.end - from_word.len();
    let word = from_word.trim_end_matches(is_padding);
    (!word.is_empty()).then(|| lexicon.token(word, start..start + word.len(), None))
}
