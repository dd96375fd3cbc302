//! The scan that finds numbers, symbols and addresses, and hands each to its rule.

use super::editor::{Editor, Place, Rewrite, is_digit, is_latin_or_digit, split_digits, split_letters, split_while};
use super::{addresses, dates, numerals, quantities};
use crate::{is_han, numbers::MINUS};

/// Each comparison, with its Chinese and its English words. The longer signs come first.
const COMPARISONS: [(&str, &str, &str); 8] = [
    (">=", "大于等于", " at least "),
    ("<=", "小于等于", " at most "),
    ("!=", "不等于", " not "),
    ("≥", "大于等于", " at least "),
    ("≤", "小于等于", " at most "),
    ("≠", "不等于", " not "),
    (">", "大于", " greater than "),
    ("<", "小于", " less than "),
];
/// Names whose marks a segmenter would drop.
const MARKED_NAMES: [(&str, &str); 3] = [("c++", "cplusplus"), ("c#", "csharp"), ("f#", "fsharp")];
/// A run that changes between letters and digits more often than this is an id, and stays whole.
const MAX_CHANGES: usize = 2;

pub fn rewrite(editor: &mut Editor) {
    let text = editor.text;
    let is_chinese = text.contains(is_han);
    let mut at = 0;
    while let Some(skipped) = text[at..].find(may_start_rule) {
        let (before, rest) = text.split_at(at + skipped);
        let place = Place { before, rest, is_chinese };
        let (rewritten, after) = match read(place) {
            Some((rewritten, after)) => (Some(rewritten), after),
            None => (None, skip(place)),
        };
        at = text.len() - after.len();
        let written = rewritten.as_deref().unwrap_or(&text[before.len()..at]);
        // iphone15 and 500ml are two words each, and so are two numbers that were spelled in different ways.
        let is_joined = written.ends_with(is_latin_or_digit) && after.starts_with(is_latin_or_digit);
        let follows_word = rewritten.is_some() && !rest.starts_with(is_latin_or_digit);
        if follows_word && before.ends_with(is_latin_or_digit) && written.starts_with(is_latin_or_digit) {
            editor.replace(before.len()..before.len(), " ");
        }
        editor.replace(before.len()..at, written);
        if is_joined {
            editor.replace(at..at, " ");
        }
    }
}

fn may_start_rule(c: char) -> bool {
    if is_han(c) {
        return numerals::is_numeral(c) || c == '负';
    }
    is_latin_or_digit(c) || matches!(c, '〇' | '-' | '>' | '<' | '!' | '≥' | '≤' | '≠' | '¥' | '$' | '€' | '£')
}

fn read(place: Place<'_>) -> Option<Rewrite<'_>> {
    let first = place.rest.chars().next()?;
    if is_latin_or_digit(first) {
        return addresses::read(place.rest).or_else(|| read_id(place)).or_else(|| read_latin(place));
    }
    if let Some(sign) = read_sign(place) {
        return Some(sign);
    }
    if numerals::is_numeral(first) {
        return if is_weekday(place) { None } else { quantities::read_numerals(place) };
    }
    read_comparison(place).or_else(|| quantities::read_price(place))
}

fn read_latin(place: Place<'_>) -> Option<Rewrite<'_>> {
    if place.rest.starts_with(is_digit) {
        let date = dates::read_numeric(place).or_else(|| dates::read_named(place));
        return date.or_else(|| dates::read_time(place)).or_else(|| quantities::read_digits(place));
    }
    let name = MARKED_NAMES.iter().find_map(|(name, word)| Some((*word, place.rest.strip_prefix(name)?)));
    let name = name.map(|(word, rest)| (word.to_owned(), rest));
    let name = name.or_else(|| read_contraction(place));
    name.or_else(|| read_sign(place)).or_else(|| dates::read_named(place)).or_else(|| quantities::read_words(place))
}

/// Spells out the "not" of "don't" and "cannot".
fn read_contraction(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (word, rest) = split_letters(place.rest);
    let rest = if word == "cannot" { rest } else { rest.strip_prefix("'t")? };
    let verb = match word {
        "can" | "cannot" => "can",
        "won" => "will",
        _ => word.strip_suffix('n')?,
    };
    Some((format!("{verb} not"), rest))
}

fn read_id(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (run, rest) = split_while(place.rest, is_latin_or_digit);
    let changes = run.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit());
    (changes.count() > MAX_CHANGES).then(|| (run.into(), rest))
}

/// Reads the sign of a negative number. A hyphen after a word or a number joins, or makes a range.
fn read_sign(Place { before, rest, .. }: Place<'_>) -> Option<Rewrite<'_>> {
    let after = ["-", "零下", "负", "minus ", "negative "].iter().find_map(|sign| rest.strip_prefix(sign))?;
    let is_sign = if rest.starts_with('-') {
        let mut earlier = before.chars().rev();
        let last = earlier.next();
        let ends_range = last.is_some_and(is_han) && earlier.next().is_some_and(is_digit);
        let joins = last.is_some_and(|c| is_latin_or_digit(c) || matches!(c, '-' | '%' | '℃'));
        after.starts_with(is_digit) && !joins && !ends_range
    } else {
        let is_word = before.ends_with(['胜', '欺', '辜', '背', '担', '肩', '抱', '正']);
        !is_word && (numerals::read(after).is_some() || super::english::read(after).is_some())
    };
    is_sign.then(|| (MINUS.into(), after))
}

/// Reads a comparison with a number. Elsewhere these signs are brackets or arrows.
fn read_comparison(place: Place<'_>) -> Option<Rewrite<'_>> {
    let &(sign, chinese, english) = COMPARISONS.iter().find(|(sign, ..)| place.rest.starts_with(sign))?;
    let rest = &place.rest[sign.len()..];
    let operand = rest.trim_start_matches([' ', '-', '$', '¥']);
    let is_letter = |text: &str| split_letters(text).0.len() == 1 && !text[1..].starts_with('>');
    let compares = operand.starts_with(is_digit) || !sign.is_ascii() || is_letter(operand);
    let words = if place.is_chinese { chinese } else { english };
    (compares && !place.before.ends_with(['-', '=', '>'])).then(|| (words.into(), rest))
}

/// Whether the numeral here names a day of the week, as in 周三 but not in 每周三次.
fn is_weekday(place: Place) -> bool {
    let mut characters = place.rest.chars();
    let is_day = characters.next().is_some_and(|c| "一二三四五六".contains(c));
    is_day && place.before.ends_with('周') && !characters.as_str().starts_with(['次', '天', '回', '遍'])
}

/// The text after what no rule has read. A run of numerals such as 七七八八 is passed over whole.
fn skip(place: Place<'_>) -> &str {
    let mut characters = place.rest.chars();
    match characters.next() {
        Some('0'..='9') => split_digits(place.rest).1,
        Some('a'..='z') => split_letters(place.rest).1,
        Some(c) if numerals::is_numeral(c) && !is_weekday(place) => split_while(place.rest, numerals::is_numeral).1,
        _ => characters.as_str(),
    }
}
