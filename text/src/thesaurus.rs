//! Listed meanings: words that say the same, words that say the opposite, and things that exclude each other.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::{Language, is_han, lists::lines};

/// A word that is not listed takes the meanings of so many characters at its start or its end.
const PART_CHARS: usize = 2;
/// Family names that seldom start another word.
const SURNAMES: &str = "王李张刘陈杨赵吴孙郭何郑谢韩冯邓曹彭萧蔡潘袁董蒋魏吕丁沈姚卢崔谭廖贾邹孟秦薛侯邵徐朱宋";

/// One side of a listed group. The two sides of a pair of opposites differ in their lowest bit.
type Side = u16;

/// Some sides, with a mask that rules most others out at once.
#[derive(Clone, Debug, Default)]
struct Sides {
    mask: u64,
    sides: Vec<Side>,
}

impl Sides {
    fn add(&mut self, side: Side) {
        self.mask |= 1 << (u32::from(side) % u64::BITS);
        self.sides.push(side);
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        self.mask & other.mask != 0 && self.sides.iter().any(|side| other.sides.contains(side))
    }
}

/// A thing among others of its kind, such as a city or a day of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// What tells its kind from the others.
    pub kind: u16,
    /// What tells it from the others of its kind, if it is listed.
    pub member: Option<u16>,
}

impl Alternative {
    /// Any name in Latin letters within Chinese text.
    pub const LATIN: Self = Self { kind: u16::MAX, member: None };
    const PERSON: Self = Self { kind: u16::MAX - 1, member: None };
}

/// What the lists say of a word.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    /// The sides on which it stands itself.
    own: Sides,
    /// Those, or else the sides of its parts.
    poles: Sides,
    /// The sides opposite to its poles.
    against: Sides,
    /// The thing that it names, if that excludes others.
    pub alternative: Option<Alternative>,
}

impl Meaning {
    /// The meaning of a folded word, if the lists say anything of it.
    pub fn of(word: &str) -> Option<Self> {
        let listed = |word: &str| LISTS.words.get(word);
        if word.is_ascii() {
            return listed(word).or_else(|| stems(word).find_map(|stem| listed(&stem))).cloned();
        }
        if let Some(meaning) = listed(word) {
            return Some(meaning.clone());
        }
        if is_person(word) {
            return Some(Self { alternative: Some(Alternative::PERSON), ..Self::default() });
        }
        let (head_end, _) = word.char_indices().nth(PART_CHARS)?;
        let (tail_start, _) = word.char_indices().nth_back(PART_CHARS - 1)?;
        let part = listed(&word[..head_end]).or_else(|| listed(&word[tail_start..]))?;
        Some(Self { own: Sides::default(), ..part.clone() })
    }

    /// Whether a folded word stands in the lists just as it is.
    pub fn is_listed(word: &str) -> bool {
        LISTS.words.contains_key(word)
    }

    /// Whether the lists give the two words as saying the same.
    #[inline]
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.own.meets(&other.own)
    }

    /// Whether the lists give the two words as opposites.
    #[inline]
    pub fn opposes(&self, other: &Self) -> bool {
        self.against.meets(&other.poles) && !self.poles.meets(&other.poles)
    }
}

/// Whether two Chinese characters make opposites of words that are otherwise the same, as in 进口 and 出口.
pub fn are_opposite_characters(a: char, b: char) -> bool {
    LISTS.characters.binary_search(&[a.min(b), a.max(b)]).is_ok()
}

/// What an English word may be without its ending. The lists hold plain forms, which a stemmer would cut too.
fn stems(word: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 9] = [
        ("s", ""),
        ("es", ""),
        ("d", ""),
        ("ed", ""),
        ("ing", ""),
        ("ing", "e"),
        ("ied", "y"),
        ("er", ""),
        ("est", ""),
    ];
    const MIN_STEM_LETTERS: usize = 3;
    let stem = |(ending, plain): (&str, &str)| Some([word.strip_suffix(ending)?, plain].concat());
    let stemmed = std::iter::once_with(|| Language::English.term(word).into_owned());
    ENDINGS.into_iter().filter_map(stem).chain(stemmed).filter(|stem| stem.len() >= MIN_STEM_LETTERS)
}

fn is_person(word: &str) -> bool {
    const MAX_NAME_CHARS: usize = 3;
    let name = word.strip_prefix(['小', '老']).unwrap_or(word);
    let is_short = (PART_CHARS..=MAX_NAME_CHARS).contains(&word.chars().count());
    (is_short && name.starts_with(|c| SURNAMES.contains(c))) || (word.contains('·') && word.starts_with(is_han))
}

#[derive(Default)]
struct Lists {
    words: HashMap<&'static str, Meaning>,
    /// Each pair in order, and all sorted.
    characters: Vec<[char; 2]>,
    /// The side that the next group takes. It is always even.
    next_side: Side,
}

static LISTS: LazyLock<Lists> = LazyLock::new(|| {
    let mut lists = Lists::default();
    for line in lines(include_str!("../data/opposites.txt")) {
        lists.add_opposites(line);
    }
    for group in lines(include_str!("../data/synonyms.txt")).flat_map(|line| line.split(';')) {
        lists.add_synonyms(group.split_ascii_whitespace(), None);
    }
    for (line, kind) in lines(include_str!("../data/alternatives.txt")).zip(0..) {
        for (names, member) in line.split_ascii_whitespace().zip(0..) {
            lists.add_synonyms(names.split('/'), Some(Alternative { kind, member: Some(member) }));
        }
    }
    for pair in crate::lists::items(include_str!("../data/opposite-characters.txt")) {
        if let Some((a, b)) = pair.chars().next().zip(pair.chars().next_back()) {
            lists.characters.push([a.min(b), a.max(b)]);
        }
    }
    lists.characters.sort_unstable();
    lists
});

impl Lists {
    /// The sides of a new group.
    fn new_sides(&mut self) -> [Side; 2] {
        let sides = [self.next_side, self.next_side + 1];
        self.next_side += sides.len() as Side;
        sides
    }

    fn add_opposites(&mut self, line: &'static str) {
        for group in line.split(';') {
            for (words, side) in group.split('|').zip(self.new_sides()) {
                for word in words.split_ascii_whitespace() {
                    let meaning = self.words.entry(word).or_default();
                    meaning.own.add(side);
                    meaning.poles.add(side);
                    meaning.against.add(side ^ 1);
                }
            }
        }
    }

    fn add_synonyms(&mut self, words: impl Iterator<Item = &'static str>, alternative: Option<Alternative>) {
        let [side, _] = self.new_sides();
        for word in words {
            let meaning = self.words.entry(word).or_default();
            meaning.own.add(side);
            meaning.alternative = meaning.alternative.or(alternative);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_agree_within_and_oppose_across() {
        let meaning = |word| Meaning::of(word).unwrap();
        assert!(meaning("开通").agrees_with(&meaning("开启")) && meaning("开通").opposes(&meaning("关闭")));
        assert!(meaning("enabled").opposes(&meaning("disabling")) && !meaning("开通").opposes(&meaning("下跌")));
        assert!(are_opposite_characters('出', '进'));
    }
}
