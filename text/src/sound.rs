//! How characters sound, and the syllables of a word in pinyin.

use std::{num::NonZeroU32, sync::LazyLock};

use foldhash::HashSet;
use pinyin::ToPinyin;

const MAX_SYLLABLE_LETTERS: usize = 6;
/// A longer run of letters is not tried as pinyin, which bounds the backtracking.
const MAX_WORD_LETTERS: usize = 32;
const BITS_PER_LETTER: u32 = 5;
/// Common words in which a character does not have its first reading.
const OTHER_READINGS: [(char, &str, &[&str]); 7] = [
    ('行', "hang", &["银行", "行业", "行情", "排行"]),
    ('还', "huan", &["还款", "还钱", "归还", "退还", "偿还"]),
    ('重', "chong", &["重置", "重新", "重启", "重复", "重庆", "重装"]),
    ('长', "chang", &["长度", "长期", "多长", "延长", "长沙", "长城", "长江"]),
    ('乐', "yue", &["音乐", "乐器"]),
    ('调', "tiao", &["空调", "调整", "调节"]),
    ('便', "pian", &["便宜"]),
];

/// A syllable without its tone. Those that many speakers merge (zh and z, -ng and -n) are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sound(NonZeroU32);

impl Sound {
    /// The sound of a Chinese character in `word`.
    pub fn of(character: char, word: &str) -> Option<Self> {
        let mut others = OTHER_READINGS.iter().filter(|(other, ..)| *other == character);
        let other = others.find(|(.., words)| words.iter().any(|known| word.contains(known)));
        Self::spelled(other.map(|(_, reading, _)| *reading).or_else(|| Some(character.to_pinyin()?.plain()))?)
    }

    /// The syllables of a word that is wholly pinyin; none for any other.
    pub fn syllables(word: &str) -> Vec<Self> {
        let mut backwards = vec![];
        if word.len() <= MAX_WORD_LETTERS && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            parse(word, &mut backwards);
        }
        backwards.into_iter().rev().filter_map(Self::spelled).collect()
    }

    /// A number that differs between sounds.
    pub fn code(self) -> u32 {
        self.0.get()
    }

    fn spelled(syllable: &str) -> Option<Self> {
        let merged = syllable.strip_suffix('g').unwrap_or(syllable);
        let letters = merged.chars().enumerate().filter(|&(place, c)| place == 0 || c != 'h');
        let number = |c: char| u32::from(if c == 'ü' { 'v' } else { c }) % (1 << BITS_PER_LETTER);
        NonZeroU32::new(letters.fold(0, |code, (_, c)| code << BITS_PER_LETTER | number(c))).map(Self)
    }
}

fn is_syllable(letters: &str) -> bool {
    static SYLLABLES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
        let readings = ('\u{4e00}'..='\u{9fa5}').filter_map(|c| Some(c.to_pinyin()?.plain()));
        // Grunts such as n and hm would make pinyin of too many other words.
        readings.filter(|reading| reading.contains(['a', 'e', 'i', 'o', 'u'])).chain(["lv", "nv"]).collect()
    });
    SYLLABLES.contains(letters)
}

/// Adds the syllables of `word`, last first, if it is made of them. Only the first may start with a vowel.
fn parse<'a>(word: &'a str, backwards: &mut Vec<&'a str>) -> bool {
    for length in (1..=word.len().min(MAX_SYLLABLE_LETTERS)).rev() {
        let (first, rest) = word.split_at(length);
        let may_follow = !rest.starts_with(['a', 'e', 'i', 'o', 'u']) || matches!(rest, "e" | "er" | "an");
        if may_follow && is_syllable(first) && parse(rest, backwards) {
            backwards.push(first);
            return true;
        }
    }
    word.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pinyin_sounds_as_its_characters_do() {
        for (pinyin, word) in [("fapiao", "发票"), ("yinhangka", "银行卡"), ("zanghao", "账号"), ("iphone", "")]
        {
            let sounds: Vec<Sound> = word.chars().filter_map(|c| Sound::of(c, word)).collect();
            assert_eq!(Sound::syllables(pinyin), sounds, "{pinyin}");
        }
    }
}
