//! The numbers in a text, however they are written.

const DIGITS: [(char, f64); 12] = [
    ('零', 0.0),
    ('〇', 0.0),
    ('一', 1.0),
    ('二', 2.0),
    ('两', 2.0),
    ('三', 3.0),
    ('四', 4.0),
    ('五', 5.0),
    ('六', 6.0),
    ('七', 7.0),
    ('八', 8.0),
    ('九', 9.0),
];
const PLACES: [(char, f64); 5] = [('十', 1e1), ('百', 1e2), ('千', 1e3), ('万', 1e4), ('亿', 1e8)];
const ENGLISH: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

fn value(table: &[(char, f64)], c: char) -> Option<f64> {
    table.iter().find(|entry| entry.0 == c).map(|entry| entry.1)
}

/// The distinct values, as the bits of floats. A lone 一 is left out, as it is mostly the article.
pub fn numbers(folded: &str) -> Vec<u64> {
    let is_numeral = |c: char| {
        c.is_ascii_digit()
            || matches!(c, '.' | ',')
            || DIGITS.iter().chain(&PLACES).fold(false, |found, entry| found | (entry.0 == c))
    };
    let runs = folded.split(|c| !is_numeral(c)).filter(|run| !run.is_empty()).map(|run| run.trim_matches(['.', ',']));
    let mut found: Vec<f64> =
        runs.filter(|run| !matches!(*run, "" | "一" | "百" | "千" | "万" | "千万" | "万一")).map(parse).collect();
    if folded.is_ascii() {
        let words = folded.split(|c: char| !c.is_ascii_alphabetic());
        found.extend(
            words.filter_map(|word| ENGLISH.iter().position(|number| *number == word)).map(|at| at as f64 + 2.0),
        );
    }
    let mut found: Vec<u64> = found.into_iter().map(|number| (number as f32).to_bits().into()).collect();
    found.sort_unstable();
    found.dedup();
    found
}

/// Reads 25, 2.5万, 二十五 and 二〇二五.
fn parse(run: &str) -> f64 {
    let (mut total, mut digits, mut decimals) = (0.0, 0.0, 0.0);
    for c in run.chars() {
        if let Some(digit) = c.to_digit(10).map(f64::from).or(value(&DIGITS, c)) {
            decimals *= 10.0;
            digits = if decimals > 0.0 { digits + digit / decimals } else { digits * 10.0 + digit };
        } else if let Some(place) = value(&PLACES, c) {
            // 万 and 亿 multiply all before them that is smaller.
            let below = if place >= 1e4 { total % place } else { 0.0 };
            total += if digits + below == 0.0 { place } else { (below + digits) * place - below };
            (digits, decimals) = (0.0, 0.0);
        } else if c == '.' {
            decimals = 1.0;
        }
    }
    total + digits
}
