//! Numbers in Chinese numerals, in digits, or in a mix such as 2万5.

use super::decimal::{Decimal, MAX_DIGITS};
use super::editor::{is_digit, split_while};

const TEN: u128 = 10;
const MYRIAD: u128 = 10_000;
/// Fewer numerals in a row than this, as in 三四天 or 五一, are not read digit by digit.
const MIN_SPELLED_DIGITS: usize = 3;
const MEASURES: &str = "个只条件张本台部辆架位名人口次遍趟回天日号月年岁周点时秒元块毛角折斤克吨米升度倍层楼级期届集章页份瓶杯碗盒包袋箱片粒颗支双套间家场站路线段种类款项门匹头座栋艘把根枚笔单晚寸成";
const LONG_MEASURES: [&str; 12] =
    ["分钟", "小时", "星期", "公里", "公斤", "公分", "厘米", "毫", "美元", "欧元", "英", "季度"];
/// These start with a numeral and a measure, but count nothing.
const NO_COUNTS: [&str; 9] = ["三角", "四周", "五角", "六角", "八角", "零件", "零点", "二人转", "三级片"];

pub fn digit(c: char) -> Option<u128> {
    Some(match c {
        '零' | '〇' => 0,
        '一' | '壹' => 1,
        '二' | '两' | '贰' => 2,
        '三' | '叁' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        _ => return None,
    })
}

fn place(c: char) -> Option<u128> {
    Some(match c {
        '十' | '拾' => TEN,
        '百' | '佰' => 100,
        '千' | '仟' => 1000,
        '万' => MYRIAD,
        '亿' => MYRIAD * MYRIAD,
        _ => return None,
    })
}

pub fn is_numeral(c: char) -> bool {
    digit(c).is_some() || place(c).is_some()
}

/// Whether a text starts with a word that numbers count.
pub fn starts_with_measure(text: &str) -> bool {
    text.starts_with(|c| MEASURES.contains(c)) || LONG_MEASURES.iter().any(|measure| text.starts_with(measure))
}

/// Whether one numeral at the start of `text` counts something, and is not part of a word such as 四川 or 十分.
pub fn counts(text: &str, rest: &str) -> bool {
    if text.starts_with(['陆', '伍', '拾', '肆']) || NO_COUNTS.iter().any(|word| text.starts_with(word)) {
        return false;
    }
    if text.starts_with('一') {
        // Before other measures it is mostly an article.
        let exact = ["月", "号", "岁", "元", "楼", "年", "小时", "分钟", "公", "斤", "点半", "点钟", "折", "米"];
        return exact.iter().any(|measure| rest.starts_with(measure));
    }
    starts_with_measure(rest) || (rest.starts_with('分') && !text.starts_with('十'))
}

/// Reads numerals that spell a year or an id, such as 二〇二四.
pub fn read_spelled(text: &str) -> Option<(String, &str)> {
    let (run, rest) = split_while(text, |c| digit(c).is_some());
    if run.chars().count() < MIN_SPELLED_DIGITS || run.contains('两') || rest.starts_with(is_numeral) {
        return None;
    }
    Some((run.chars().filter_map(|c| char::from_digit(digit(c)? as u32, TEN as u32)).collect(), rest))
}

/// Reads a number by its places.
pub fn read(text: &str) -> Option<(Decimal, &str)> {
    // `total` holds the sections that 万 and 亿 have closed, and `section` what has come since.
    let mut total = Decimal::default();
    let mut section = Decimal::default();
    let mut largest = 0;
    let mut last_place = None;
    let mut rest = text;
    loop {
        let after_zero = last_place.and_then(|_| rest.strip_prefix('零')).filter(|after| read_factor(after).is_some());
        let factor = read_factor(after_zero.unwrap_or(rest));
        let after_factor = factor.map_or(rest, |(_, after)| after);
        let follows = |&size: &u128| size >= MYRIAD || last_place.is_none_or(|last| size < last);
        let Some((size, after)) = read_place(after_factor).filter(|(size, _)| follows(size)) else {
            if let Some((last, after)) = factor {
                // 一万五 leaves out the place of its last digit, but 一万五个 and 一万零五 are seldom meant so.
                let is_short = after_zero.is_none() && rest[..rest.len() - after.len()].chars().count() == 1;
                let size = last_place.filter(|_| is_short).map_or(1, |last| last / TEN);
                section = section.plus(last.times(size)?)?;
                rest = after;
            }
            break;
        };
        let is_bare_ten = size == TEN && factor.is_none();
        let count = factor.map_or(Decimal::whole(is_bare_ten.into()), |(count, _)| count);
        if factor.is_none() && !is_bare_ten && (last_place.is_none() || size < MYRIAD || last_place == Some(size)) {
            break;
        }
        if size < MYRIAD {
            section = section.plus(count.times(size)?)?;
        } else {
            let closed = std::mem::take(&mut section).plus(count)?;
            total = if size > largest { total.plus(closed)?.times(size)? } else { total.plus(closed.times(size)?)? };
            largest = largest.max(size);
        }
        last_place = Some(size);
        rest = after;
    }
    let number = total.plus(section)?;
    (rest.len() < text.len()).then(|| with_decimals(number, rest).unwrap_or((number, rest)))
}

fn read_place(text: &str) -> Option<(u128, &str)> {
    let is_unit = ["千克", "千米", "千瓦", "千卡", "百分"].iter().any(|unit| text.starts_with(unit));
    let mut characters = text.chars();
    let size = place(characters.next()?).filter(|_| !is_unit)?;
    Some((size, characters.as_str()))
}

/// Reads what may stand before a place: digits, or one numeral.
fn read_factor(text: &str) -> Option<(Decimal, &str)> {
    if text.starts_with(is_digit) {
        return Decimal::read(text);
    }
    let mut characters = text.chars();
    Some((Decimal::whole(digit(characters.next()?)?), characters.as_str()))
}

/// Reads the 点五 of 三点五, and a 万 after it. 三点五十 and 三点零五分 are times.
fn with_decimals(whole: Decimal, text: &str) -> Option<(Decimal, &str)> {
    let (decimals, rest) = split_while(text.strip_prefix('点')?, |c| digit(c).is_some());
    let is_time = rest.starts_with(['十', '刻']) || (rest.starts_with('分') && decimals.starts_with('零'));
    if decimals.is_empty() || decimals.chars().count() > MAX_DIGITS || is_time {
        return None;
    }
    let number = decimals.chars().filter_map(digit).try_fold(whole, Decimal::with_decimal)?;
    match read_place(rest) {
        Some((size, after)) => Some((number.times(size)?, after)),
        None => Some((number, rest)),
    }
}
