//! Sums, counts and percentages in Chinese text, which jieba cuts at their commas and before their units.

use std::ops::Range;

use query::reading::{Reading, Token};

use super::{List, list};

/// So many digits follow a comma inside a number.
const GROUP_DIGITS: usize = 3;

static MAGNITUDES: List = List::new(|| list("magnitudes"));
static UNITS: List = List::new(|| list("units"));

/// The numbers that have a comma, a magnitude or a unit, as 45,600万元 has.
pub fn spans(reading: &Reading) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = vec![];
    for (place, token) in reading.tokens.iter().enumerate() {
        let start = token.span().start;
        let is_passed = spans.last().is_some_and(|last| start < last.end);
        if !is_passed && reading.folded.as_bytes()[start].is_ascii_digit() {
            spans.extend(amount(reading, &reading.tokens[place..]));
        }
    }
    spans
}

/// The amount with which the `tokens` start, if they do.
fn amount(reading: &Reading, tokens: &[Token]) -> Option<Range<usize>> {
    let start = tokens[0].span().start;
    let number = leading_number(&reading.folded[start..]);
    let number_end = start + number.len();
    let mut end = number_end;
    for token in tokens.iter().skip_while(|token| token.span().end <= number_end) {
        let is_adjacent = token.span().start <= end;
        if !is_adjacent || !is_measure(&reading.folded[end..token.span().end]) {
            break;
        }
        end = token.span().end;
    }
    (end > number_end || number.contains(',')).then_some(start..end)
}

fn leading_number(text: &str) -> &str {
    let digits_from = |start: usize| text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits_from(0);
    while text[end..].starts_with(',') && digits_from(end + 1) == GROUP_DIGITS {
        end += 1 + GROUP_DIGITS;
    }
    if text[end..].starts_with('.') && digits_from(end + 1) > 0 {
        end += 1 + digits_from(end + 1);
    }
    &text[..end]
}

/// Whether a word is made of magnitudes and at most one unit.
fn is_measure(word: &str) -> bool {
    let unit = word.trim_start_matches(|c: char| MAGNITUDES.contains(&*c.encode_utf8(&mut [0; 4])));
    unit.is_empty() || UNITS.contains(unit)
}
