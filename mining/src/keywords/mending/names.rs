//! Names that the segmenter cuts at a mark inside them, such as 莉娜·沃伦, 歼-20 and AT&T.

use std::{ops::Range, sync::LazyLock};

use foldhash::HashSet;
use query::reading::{Lexicon, Reading, Token};
use text::{Language, Pos, is_han};

use super::{List, glue, list};
use crate::keywords::lists;

/// The most tokens that a part of a transcribed name is cut into.
const MAX_PART_TOKENS: usize = 4;
/// The most digits of a model's number. A year after a dash has more.
const MAX_NUMBER_DIGITS: usize = 3;
/// A longer chain of words and marks is a list, and no name.
const MAX_CHAIN_MARKS: usize = 4;

static SERIES: List = List::new(|| list("series"));
static BARE_SERIES: List = List::new(|| list("bare-series"));
static NAME_CHARACTERS: LazyLock<HashSet<char>> =
    LazyLock::new(|| lists::lines(include_str!("../../../data/name-characters.txt")).flat_map(str::chars).collect());

pub fn spans(lexicon: &Lexicon, reading: &Reading) -> Vec<Range<usize>> {
    let finder = Finder { lexicon, reading };
    let spans: Vec<Range<usize>> = (1..reading.tokens.len()).filter_map(|place| finder.name_around(place)).collect();
    let chains = spans.chunk_by(|before, next| next.start < before.end);
    chains.filter(|chain| chain.len() <= MAX_CHAIN_MARKS).flatten().cloned().collect()
}

struct Finder<'a> {
    lexicon: &'a Lexicon,
    reading: &'a Reading,
}

impl Finder<'_> {
    /// The name that the token at `place` joins, or whose number it is.
    fn name_around(&self, place: usize) -> Option<Range<usize>> {
        let tokens = &self.reading.tokens;
        let (before, token) = (&tokens[place - 1], &tokens[place]);
        if !touch(before, token) {
            return None;
        }
        if self.word(token).starts_with(|c: char| c.is_ascii_digit()) {
            let start = self.series_start(before, &BARE_SERIES)?;
            return Some(start..token.span().end);
        }
        if token.pos != Some(Pos::Punctuation) {
            return None;
        }
        let after = tokens.get(place + 1).filter(|after| touch(token, after) && is_word(before) && is_word(after))?;
        let whole = before.span().start..after.span().end;
        let is_chinese = self.lexicon.language() == Language::Chinese;
        match self.word(token) {
            "·" => self.transcribed_name(place),
            // News sites write a hyphen for the dot, as in 科比-布莱恩特.
            "-" if self.is_transcribed(before) && self.is_transcribed(after) => self.transcribed_name(place),
            "-" | "‐" | "–" | "—" if is_chinese => self.hyphenated_name(before, after),
            "&" if self.word(before).is_ascii() && self.word(after).is_ascii() => Some(whole),
            _ => None,
        }
    }

    fn word(&self, token: &Token) -> &str {
        self.reading.word(token)
    }

    /// The name around the mark at `dot`. A dot also parts the items of a list, which are no names.
    fn transcribed_name(&self, dot: usize) -> Option<Range<usize>> {
        let tokens = &self.reading.tokens;
        let (mut first, mut last) = (dot - 1, dot + 1);
        if !self.can_be_part(&tokens[first]) || !self.can_be_part(&tokens[last]) {
            return None;
        }
        while first > 0 && dot - first < MAX_PART_TOKENS && self.extends(first - 1, first) {
            first -= 1;
        }
        while last + 1 < tokens.len() && last - dot < MAX_PART_TOKENS && self.extends(last + 1, last) {
            last += 1;
        }
        Some(tokens[first].span().start..tokens[last].span().end)
    }

    /// A hyphen between two places makes a route or a match.
    fn is_transcribed(&self, token: &Token) -> bool {
        token.pos != Some(Pos::Place) && self.word(token).chars().all(|c| NAME_CHARACTERS.contains(&c))
    }

    fn can_be_part(&self, token: &Token) -> bool {
        let word = self.word(token);
        let transcribing = word.chars().filter(|c| NAME_CHARACTERS.contains(c)).count();
        let is_initial = word.len() == 1 && word.starts_with(char::is_alphabetic);
        is_initial
            || token.pos == Some(Pos::Person)
            || 2 * transcribing > word.chars().count()
            || glue::is_guessed(self.lexicon, self.reading, token)
    }

    /// Whether the token at `outer` is more of the name that the one at `inner` is in.
    fn extends(&self, outer: usize, inner: usize) -> bool {
        let tokens = &self.reading.tokens;
        let token = &tokens[outer];
        let word = self.word(token);
        let is_syllable = word.chars().nth(1).is_none() && !token.entry.is_stop;
        let is_no_common_word =
            is_syllable || token.is(Pos::is_name) || glue::is_guessed(self.lexicon, self.reading, token);
        touch(&tokens[outer.min(inner)], &tokens[outer.max(inner)])
            && is_no_common_word
            && word.chars().all(|c| NAME_CHARACTERS.contains(&c))
    }

    /// A word with a number or a code, as 歼-20 is, or a letter with a word, as β-内酰胺 is.
    fn hyphenated_name(&self, before: &Token, after: &Token) -> Option<Range<usize>> {
        let (left, right) = (self.word(before), self.word(after));
        let end = after.span().end;
        let is_letter = left.chars().nth(1).is_none() && left.starts_with(|c: char| !is_han(c) && c.is_alphabetic());
        if is_letter {
            return Some(before.span().start..end);
        }
        let digits = right.bytes().take_while(u8::is_ascii_digit).count();
        if !(1..=MAX_NUMBER_DIGITS).contains(&digits) || right.contains(['.', '%']) {
            return None;
        }
        let is_named = before.is(Pos::is_noun) && !before.entry.is_stop && !left.starts_with(char::is_numeric);
        let start = self.series_start(before, &SERIES).or(is_named.then_some(before.span().start))?;
        Some(start..end)
    }

    /// Where the character of a series starts, if a token is one or is a guess that ends with one.
    fn series_start(&self, token: &Token, series: &List) -> Option<usize> {
        let word = self.word(token);
        let last = word.floor_char_boundary(word.len() - 1);
        let is_series = series.contains(&word[last..]);
        let stands_apart = || last == 0 || glue::is_guessed(self.lexicon, self.reading, token);
        (is_series && stands_apart()).then_some(token.span().start + last)
    }
}

fn touch(before: &Token, after: &Token) -> bool {
    before.span().end == after.span().start
}

fn is_word(token: &Token) -> bool {
    token.pos != Some(Pos::Punctuation)
}
