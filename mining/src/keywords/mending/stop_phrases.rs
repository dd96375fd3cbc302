//! The user's stop words where they are not one token: across several, or inside one.

use std::ops::Range;

use query::reading::Reading;
use text::is_han;

use crate::StopWords;

/// A Chinese phrase of so many characters is found however jieba cut it. A shorter one could be a piece of any word.
const MIN_UNCUT_CHARS: usize = 4;

/// A Chinese character, or a word of another script.
struct Unit {
    span: Range<usize>,
    starts_token: bool,
    ends_token: bool,
}

/// Where the stop phrases stand. Their words may be parted by any white space, or by a hyphen.
pub fn spans(reading: &Reading, stop_words: &StopWords) -> Vec<Range<usize>> {
    if stop_words.longest() == 0 {
        return vec![];
    }
    let folded = &reading.folded;
    let units = units(reading);
    let mut spans = vec![];
    let mut phrase = String::new();
    for (place, first) in units.iter().enumerate() {
        phrase.clear();
        let mut end = first.span.start;
        let mut tokens = 0;
        for last in &units[place..] {
            if last.span.start > end {
                phrase.push(' ');
            }
            phrase.push_str(&folded[last.span.clone()]);
            end = last.span.end;
            tokens += usize::from(last.ends_token);
            if phrase.len() > stop_words.longest() {
                break;
            }
            let is_listed_as_written = stop_words.has(&folded[first.span.start..end]);
            if !is_listed_as_written && !stop_words.has(&phrase) {
                continue;
            }
            let is_whole_tokens = first.starts_token && last.ends_token;
            // Such a token is marked as a stop word when it is counted, and still stands between its neighbours.
            let is_plain_stop_word = is_whole_tokens && tokens == 1 && is_listed_as_written;
            let may_be_piece = phrase.contains(is_han) && phrase.chars().count() < MIN_UNCUT_CHARS;
            if !is_plain_stop_word && (is_whole_tokens || !may_be_piece) {
                spans.push(first.span.start..end);
            }
        }
    }
    spans
}

fn units(reading: &Reading) -> Vec<Unit> {
    let is_separator = |c: char| c.is_whitespace() || c == '-';
    let mut units = Vec::with_capacity(reading.tokens.len());
    for token in &reading.tokens {
        let whole = token.span();
        let mut rest = reading.word(token).trim_start_matches(is_separator);
        while let Some(first) = rest.chars().next() {
            let word_length = || rest.find(|c| is_han(c) || is_separator(c)).unwrap_or(rest.len());
            let length = if is_han(first) { first.len_utf8() } else { word_length() };
            let start = whole.end - rest.len();
            let end = start + length;
            units.push(Unit { span: start..end, starts_token: start == whole.start, ends_token: end == whole.end });
            rest = rest[length..].trim_start_matches(is_separator);
        }
    }
    units
}
