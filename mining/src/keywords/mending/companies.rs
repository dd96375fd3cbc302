//! The full names of Chinese companies, which are too long and too freely made to be found as phrases.

use std::ops::Range;

use query::reading::{Reading, Token};
use text::Pos;

use super::{List, glue, list};

/// The most tokens of a name before its ending.
const MAX_TOKENS: usize = 10;
/// A shorter name, such as 股份有限公司, is only a kind of company.
const MIN_CHARS: usize = 7;
const COMPANY: &str = "公司";

static ENDINGS: List = List::new(|| list("companies"));
static WORDS_BEFORE: List = List::new(|| list("before-companies"));

/// Whether a folded text is the full name of a company.
pub fn is_company(text: &str) -> bool {
    has_ending(text) && text.chars().count() >= MIN_CHARS
}

fn has_ending(text: &str) -> bool {
    text.ends_with(COMPANY) && ENDINGS.iter().any(|ending| text.ends_with(ending))
}

pub fn spans(reading: &Reading) -> Vec<Range<usize>> {
    let name_ending_at = |(place, last): (usize, &Token)| {
        let end = last.span().end;
        if !has_ending(&reading.folded[..end]) {
            return None;
        }
        let first = first_of_name(reading, stretch(reading, place))?;
        let span = first.span().start..end;
        is_company(&reading.folded[span.clone()]).then_some(span)
    };
    reading.tokens.iter().enumerate().filter_map(name_ending_at).collect()
}

/// The tokens up to the one at `last` that nothing parts from it.
fn stretch(reading: &Reading, last: usize) -> &[Token] {
    let tokens = &reading.tokens;
    let mut first = last;
    while first > 0 && last - first < MAX_TOKENS && tokens[first - 1].span().end == tokens[first].span().start {
        match &tokens[..first] {
            // A name may hold a word in brackets, such as (集团) or a city.
            [.., open, _, close] if reading.word(open) == "(" && reading.word(close) == ")" => first -= 3,
            [.., token] if can_be_in_name(reading, token) => first -= 1,
            _ => break,
        }
    }
    &tokens[first..=last]
}

fn can_be_in_name(reading: &Reading, token: &Token) -> bool {
    let word = reading.word(token);
    if token.pos == Some(Pos::Punctuation) || WORDS_BEFORE.contains(word) || has_ending(word) {
        return false;
    }
    // Brands are made of any characters, and jieba leaves those of an unknown one single.
    let is_character = word.chars().nth(1).is_none();
    if is_character { !glue::is_function_word(word) } else { !token.entry.is_stop }
}

/// Most names start with a place, and what stands before that is then the sentence around them.
fn first_of_name<'a>(reading: &Reading, stretch: &'a [Token]) -> Option<&'a Token> {
    let mut tokens = stretch.iter();
    let mut outside_brackets = stretch.iter().take_while(|token| reading.word(token) != "(");
    let place = outside_brackets.find(|token| token.is(Pos::is_name)).filter(|name| name.pos == Some(Pos::Place));
    place.or_else(|| tokens.find(|token| !matches!(token.pos, Some(Pos::Number | Pos::Punctuation))))
}
