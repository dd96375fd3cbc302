//! A number with what belongs to it: a currency, a percentage, a ratio or a fraction.

use super::editor::{Place, Rewrite, is_digit, is_latin_or_digit, split_digits, split_letters, split_while};
use super::{dates, decimal::Decimal, english, numerals};
use crate::is_han;

/// Each sign of a currency, with its Chinese and its English word.
const CURRENCIES: [(char, &str, &str); 4] =
    [('¥', "元", " yuan"), ('$', "美元", " dollars"), ('€', "欧元", " euros"), ('£', "英镑", " pounds")];
/// What may follow a number, and its usual spelling.
const ENDINGS: [(&str, &str); 7] =
    [("块钱", "元"), (" percent", "%"), (" per cent", "%"), (" %", "%"), ("℃", "度"), ("°c", "度"), ("摄氏度", "度")];
/// A leading zero in more digits than this marks an id, such as 007.
const MAX_PADDED_DIGITS: usize = 2;

/// Reads a number that starts with a digit.
pub fn read_digits(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (run, after_run) = split_while(place.rest, |c| is_digit(c) || c == '.');
    let is_version = run.trim_end_matches('.').matches('.').nth(1).is_some();
    let is_id = run.starts_with('0') && split_digits(run).0.len() > MAX_PADDED_DIGITS;
    if is_version || is_id {
        return Some((run.into(), after_run));
    }
    let (number, rest) = read_amount(place.rest)?;
    Some(with_ending(number, place, dates::after_ordinal(rest)))
}

fn read_amount(text: &str) -> Option<(Decimal, &str)> {
    let (number, rest) = numerals::read(text)?;
    Some(english::scaled(number, rest).unwrap_or((number, rest)))
}

/// Reads a number in English words.
pub fn read_words(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (number, rest) = english::read(place.rest)?;
    Some(with_ending(number, place, rest))
}

/// Reads a number that starts with a Chinese numeral, unless the numeral is part of a word.
pub fn read_numerals(place: Place<'_>) -> Option<Rewrite<'_>> {
    if let Some((number, rest)) = place.rest.strip_prefix("百分之").and_then(read_percentage) {
        return Some((format!("{number}%"), rest));
    }
    // 数十 and 几十 are no exact numbers.
    if place.before.ends_with(['数', '几']) && place.rest.starts_with('十') {
        return None;
    }
    if let Some(spelled) = numerals::read_spelled(place.rest) {
        return Some(spelled);
    }
    let (number, rest) = numerals::read(place.rest)?;
    if rest.starts_with(numerals::is_numeral) && !numerals::starts_with_measure(rest) && !rest.starts_with('千') {
        return None;
    }
    let is_single = place.rest[..place.rest.len() - rest.len()].chars().nth(1).is_none();
    let is_marked = ["第", "零下", "负", "点", "月"].iter().any(|mark| place.before.ends_with(mark));
    let is_marked = is_marked && (place.before.ends_with(['第', '下', '负']) || rest.starts_with(['日', '分']));
    let is_number = !is_single
        || is_marked
        || numerals::counts(place.rest, rest)
        || ["千克", "千米"].iter().any(|unit| rest.starts_with(unit))
        || read_relation(number, rest).is_some()
        || ["比", "分之"].iter().any(|mark| place.before.ends_with(mark) && rest.is_empty());
    is_number.then(|| with_ending(number, place, rest))
}

fn read_percentage(text: &str) -> Option<(Decimal, &str)> {
    const ALL: u128 = 100;
    numerals::read(text).or_else(|| Some((Decimal::whole(ALL), text.strip_prefix('百')?)))
}

/// Reads a sign of a currency and its amount.
pub fn read_price(place: Place<'_>) -> Option<Rewrite<'_>> {
    let signed = |&(sign, chinese, english)| Some((place.rest.strip_prefix::<char>(sign)?, chinese, english));
    let (amount, chinese, english): (&str, &str, &str) = CURRENCIES.iter().find_map(signed)?;
    let (number, rest) = read_amount(amount.strip_prefix(' ').unwrap_or(amount))?;
    let currency = if place.is_chinese { chinese } else { english };
    Some((format!("{number}{currency}"), rest.strip_prefix(currency).unwrap_or(rest)))
}

/// Reads the rest of a ratio such as 三比一, or of a fraction such as 三分之一.
fn read_relation(first: Decimal, text: &str) -> Option<Rewrite<'_>> {
    if let Some((second, rest)) = text.strip_prefix('比').and_then(numerals::read) {
        // 5比3大 compares two numbers.
        return (!rest.starts_with(['大', '小', '多', '少'])).then(|| (format!("{first}:{second}"), rest));
    }
    let (numerator, rest) = numerals::read(text.strip_prefix("分之")?)?;
    Some((format!("{numerator}/{first}"), rest))
}

fn with_ending<'a>(number: Decimal, place: Place, rest: &'a str) -> Rewrite<'a> {
    let hour = || dates::read_hour(number.as_whole()?, place.before, rest);
    if let Some(rewrite) = read_relation(number, rest).or_else(hour) {
        return rewrite;
    }
    if let Some((thousands, rest)) = read_short_scale(number, place, rest) {
        return (thousands.to_string(), rest);
    }
    let listed = ENDINGS.iter().find_map(|(ending, usual)| Some((*usual, rest.strip_prefix(ending)?)));
    let day = || rest.strip_prefix('号').filter(|_| place.before.ends_with('月')).map(|after| ("日", after));
    let yuan = || rest.strip_prefix('块').filter(|after| !after.starts_with(is_han)).map(|after| ("元", after));
    let whole_word = |(_, after): &(&str, &str)| !after.starts_with(is_latin_or_digit) || !rest.starts_with(' ');
    let (ending, rest) = listed.filter(whole_word).or_else(day).or_else(yuan).unwrap_or(("", rest));
    (format!("{number}{ending}"), rest)
}

/// Reads the k of 15k or the w of 2w, where the text speaks of pay. Elsewhere they are a resolution and watts.
fn read_short_scale<'a>(number: Decimal, place: Place, text: &'a str) -> Option<(Decimal, &'a str)> {
    let (size, rest) = match split_letters(text) {
        ("k", rest) => (1_000, rest),
        ("w", rest) => (10_000, rest),
        _ => return None,
    };
    let is_pay = ["薪", "工资", "收入", "预算", "salary "].iter().any(|word| place.before.ends_with(word));
    Some((number.times(size).filter(|_| is_pay)?, rest))
}
