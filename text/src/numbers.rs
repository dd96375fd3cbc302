//! The numbers of a text in canonical form, where each value has one spelling.

use std::ops::Range;

use crate::normalise::starts_with_measure;

/// The sign of a negative number in canonical form, which a hyphen cannot be mistaken for.
pub(crate) const MINUS: char = '−';
/// The numeral that stays in canonical form, since it is mostly an article.
const ONE: &str = "一";

/// What a number stands for among its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Month,
    Day,
    Hour,
    Minute,
    /// The first of a ratio or a fraction.
    First,
    Second,
}

/// A number in a text.
#[derive(Clone, Debug)]
pub struct Number {
    /// Its bytes, with its sign.
    pub span: Range<usize>,
    /// Whether it is the 一 of 一个, which another text may leave out and say the same.
    pub is_article: bool,
    role: Option<Role>,
}

impl Number {
    /// Its exact value, given the text that it was found in.
    pub fn value<'a>(&self, text: &'a str) -> &'a str {
        if self.is_article { "1" } else { &text[self.span.clone()] }
    }

    /// Whether the two may stand for the same, as a month and a day cannot.
    pub fn has_role_of(&self, other: &Self) -> bool {
        self.role.zip(other.role).is_none_or(|(own, others)| own == others)
    }
}

/// The numbers of a text in [`crate::Form::Canonical`], in order.
pub fn numbers(text: &str) -> Vec<Number> {
    let bytes = text.as_bytes();
    let mut numbers = vec![];
    let mut at = 0;
    while let Some(skipped) = bytes[at..].iter().position(u8::is_ascii_digit) {
        let start = at + skipped;
        let continues = |end: usize| bytes[end] == b'.' && bytes.get(end + 1).is_some_and(u8::is_ascii_digit);
        at = (start..bytes.len()).find(|&end| !bytes[end].is_ascii_digit() && !continues(end)).unwrap_or(bytes.len());
        let before = text[..start].strip_suffix(MINUS).unwrap_or(&text[..start]);
        numbers.push(Number { span: before.len()..at, is_article: false, role: role(before, &text[at..]) });
    }
    numbers
}

/// The first 一 that counts something, as a number.
pub fn article(text: &str) -> Option<Number> {
    let (start, _) = text.match_indices(ONE).find(|(at, _)| starts_with_measure(&text[at + ONE.len()..]))?;
    Some(Number { span: start..start + ONE.len(), is_article: true, role: None })
}

fn role(before: &str, after: &str) -> Option<Role> {
    let is_digit = |c: char| c.is_ascii_digit();
    let follows = |marks: &[char]| before.strip_suffix(marks).is_some_and(|earlier| earlier.ends_with(is_digit));
    match after.chars().next() {
        Some('月') => Some(Role::Month),
        Some('点') => Some(Role::Hour),
        _ if follows(&['月']) => Some(Role::Day),
        _ if follows(&['点']) => Some(Role::Minute),
        _ if follows(&[':', '/']) => Some(Role::Second),
        Some(':' | '/') if after[1..].starts_with(is_digit) => Some(Role::First),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_signs_and_roles() {
        let text = "3月5日−2.5度,3:1.";
        let found: Vec<_> = numbers(text).iter().map(|number| (number.value(text), number.role)).collect();
        let (month, day, first, second) = (Some(Role::Month), Some(Role::Day), Some(Role::First), Some(Role::Second));
        assert_eq!(found, [("3", month), ("5", day), ("−2.5", None), ("3", first), ("1", second)]);
    }
}
