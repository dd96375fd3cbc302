//! Dates and times: 2024年1月5日 and 8点30分 in Chinese, "january 5 2024" and 8:30 in English.

use super::editor::{Place, Rewrite, is_digit, split_digits, split_letters};
use super::english::{self, MONTHS};

const YEAR_DIGITS: usize = 4;
const FIELD_DIGITS: usize = 2;
const LAST_DAY: usize = 31;
const NOON: usize = 12;
const LAST_HOUR: usize = 24;
const LAST_MINUTE: usize = 59;
/// From this hour on, a time is 晚上 and no longer 下午.
const EVENING: usize = 19;

/// Reads one or two digits, up to `most`.
fn field(text: &str, most: usize) -> Option<(usize, &str)> {
    let (digits, rest) = split_digits(text);
    let value = digits.parse().ok().filter(|&value| digits.len() <= FIELD_DIGITS && value <= most)?;
    Some((value, rest))
}

/// The text after the ending of "5th", or all of it if it starts with none.
pub fn after_ordinal(text: &str) -> &str {
    match split_letters(text) {
        ("st" | "nd" | "rd" | "th", rest) => rest,
        _ => text,
    }
}

fn spell(year: Option<&str>, month: usize, day: usize, is_chinese: bool) -> Option<String> {
    let name = MONTHS.get(month.checked_sub(1)?)?;
    Some(match (year, is_chinese) {
        (Some(year), true) => format!("{year}年{month}月{day}日"),
        (None, true) => format!("{month}月{day}日"),
        (Some(year), false) => format!("{name} {day} {year}"),
        (None, false) => format!("{name} {day}"),
    })
}

/// Reads 2024-01-05, 2024/1/5 or 2024.1.5.
pub fn read_numeric(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (year, rest) = split_digits(place.rest);
    let mark = rest.chars().next().filter(|mark| year.len() == YEAR_DIGITS && matches!(mark, '-' | '/' | '.'))?;
    let (month, rest) = field(rest.strip_prefix(mark)?, MONTHS.len())?;
    let (day, rest) = field(rest.strip_prefix(mark)?, LAST_DAY)?;
    Some((spell(Some(year), month, day, place.is_chinese)?, rest))
}

/// Reads "jan 5th, 2024" or "5 january".
pub fn read_named(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (month, day, rest) = if let Some((day, rest)) = field(place.rest, LAST_DAY) {
        let rest = after_ordinal(rest).strip_prefix(' ')?;
        let (name, rest) = split_letters(rest.strip_prefix("of ").unwrap_or(rest));
        (english::month(name)?, day, rest)
    } else {
        let (name, rest) = split_letters(place.rest);
        let (day, rest) = field(rest.strip_prefix('.').unwrap_or(rest).strip_prefix(' ')?, LAST_DAY)?;
        (english::month(name)?, day, after_ordinal(rest))
    };
    let next_number = rest.strip_prefix(',').unwrap_or(rest).strip_prefix(' ').map(split_digits);
    let year = next_number.filter(|(digits, _)| digits.len() == YEAR_DIGITS);
    let date = spell(year.map(|(digits, _)| digits), month, day, place.is_chinese)?;
    Some((date, year.map_or(rest, |(_, after)| after)))
}

/// Reads 08:00 or 15:30.
pub fn read_time(place: Place<'_>) -> Option<Rewrite<'_>> {
    let (hour, rest) = field(place.rest, LAST_HOUR)?;
    let minutes = rest.strip_prefix(':').filter(|minutes| split_digits(minutes).0.len() == FIELD_DIGITS)?;
    let (minute, rest) = field(minutes, LAST_MINUTE)?;
    let rest = rest.strip_prefix(":00").filter(|after| !after.starts_with(is_digit)).unwrap_or(rest);
    if ["比分", "比分是", "比分为", "比例", "比例是", "以"].iter().any(|word| place.before.ends_with(word))
    {
        return None;
    }
    let spelled = match (place.is_chinese, minute) {
        (true, 0) => spell_hour(hour, place.before),
        (true, _) => format!("{}{minute}分", spell_hour(hour, place.before)),
        (false, _) => {
            let (hour, half) = if hour > NOON { (hour - NOON, " pm") } else { (hour, "") };
            if minute == 0 { format!("{hour}{half}") } else { format!("{hour}:{minute:02}{half}") }
        }
    };
    Some((spelled, rest.strip_prefix(['点', '分']).unwrap_or(rest)))
}

/// An hour by the clock of twelve, with its part of the day unless the text `before` names one.
fn spell_hour(hour: usize, before: &str) -> String {
    if hour <= NOON {
        return format!("{hour}点");
    }
    let part = if hour < EVENING { "下午" } else { "晚上" };
    let part = if before.ends_with(['午', '晚']) || before.ends_with("晚上") { "" } else { part };
    format!("{part}{}点", hour - NOON)
}

/// Reads what follows an hour in words: 点半, 点一刻, 点钟 or 点整.
pub fn read_hour<'a>(hour: u128, before: &str, text: &'a str) -> Option<Rewrite<'a>> {
    const ENDINGS: [(&str, &str); 5] = [("半", "30分"), ("一刻", "15分"), ("三刻", "45分"), ("钟", ""), ("整", "")];
    let rest = text.strip_prefix('点').filter(|_| hour <= LAST_HOUR as u128)?;
    let ending = ENDINGS.iter().find_map(|(ending, minutes)| Some((*minutes, rest.strip_prefix(ending)?)));
    let after_zero = rest.strip_prefix('零').filter(|after| after.starts_with(super::numerals::is_numeral));
    let (minutes, rest) = ending.unwrap_or(("", after_zero.unwrap_or(rest)));
    Some((spell_hour(hour as usize, before) + minutes, rest))
}
