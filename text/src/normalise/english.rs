//! Numbers and months in English words.

use super::decimal::Decimal;
use super::editor::split_letters;

pub const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const SHORT_MONTH_LETTERS: usize = 3;
const TEN: u128 = 10;
const TWENTY: u128 = 20;
const HUNDRED: u128 = 100;

fn small(word: &str) -> Option<u128> {
    const ONES: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let among = |words: &[&str]| words.iter().position(|&known| known == word).map(|place| place as u128);
    among(&ONES).or_else(|| Some(TWENTY + TEN * among(&TENS)?))
}

fn scale(word: &str) -> Option<u128> {
    match word {
        "hundred" => Some(HUNDRED),
        "thousand" => Some(1_000),
        "million" => Some(1_000_000),
        "billion" => Some(1_000_000_000),
        _ => None,
    }
}

/// The month, from 1, that a word names in full or in short.
pub fn month(word: &str) -> Option<usize> {
    let names = |name: &&str| *name == word || (word.len() == SHORT_MONTH_LETTERS && name.starts_with(word));
    MONTHS.iter().position(names).map(|place| place + 1)
}

/// Applies a following word such as "million" to a number in digits.
pub fn scaled(number: Decimal, text: &str) -> Option<(Decimal, &str)> {
    let (word, rest) = split_letters(text.strip_prefix(' ')?);
    Some((number.times(scale(word)?)?, rest))
}

/// Reads a number such as "two hundred and twenty-five". "One" alone is as often a pronoun, and is left.
pub fn read(text: &str) -> Option<(Decimal, &str)> {
    let (first, mut rest) = split_letters(text);
    let mut group = if first == "a" { scaled(Decimal::default(), rest).map(|_| 1)? } else { small(first)? };
    let mut total: u128 = 0;
    loop {
        let is_after_scale = group % HUNDRED == 0 && total + group > 0;
        let after_and = rest.strip_prefix(" and ").filter(|_| is_after_scale);
        let Some((word, after)) = after_and.or_else(|| rest.strip_prefix([' ', '-'])).map(split_letters) else { break };
        let takes_ones = group % TEN == 0 && group % HUNDRED >= TWENTY;
        match (small(word), scale(word)) {
            (Some(value), _) if is_after_scale || (takes_ones && value < TEN) => group += value,
            (_, Some(HUNDRED)) if (1..HUNDRED).contains(&group) => group *= HUNDRED,
            (_, Some(size)) if group > 0 => total += std::mem::take(&mut group) * size,
            _ => break,
        }
        rest = after;
    }
    (total + group != 1).then_some((Decimal::whole(total + group), rest))
}
