//! The signal that two things have changed sides: who does it to whom, or from where to where.

use ::text::{Connective, Language, Pos};

use super::{bag::Bag, clash::Witness, comparison::Comparison, signal::Signal};
use crate::reading::{Lexicon, Token};

pub const SIGNAL: Signal = Signal::clash("direction", |texts| f32::from(clash(texts).is_some()), clash, 0.65);

/// Some of the short text's words, a bit for each.
type Words = u64;
/// Longer texts have so many words that some change sides by chance.
const MAX_TOKENS: usize = 24;

/// "A is above B" and "B is below A" do not clash.
fn clash(texts: &Comparison) -> Option<Witness> {
    texts.swap.clone().filter(|_| texts.opposition.is_none())
}

/// What leads from some shared words to others.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pivot {
    /// A word such as 到, 比 or "from".
    Path,
    /// 把, 被 or "by", which tell who acts whatever the verb.
    Voice,
    /// A shared word between the others, taken for their verb.
    Verb(Words),
}

struct Link {
    pivot: Pivot,
    sources: Words,
    targets: Words,
}

impl Link {
    /// The words that changed sides, if some did in each direction.
    fn swapped(&self, other: &Self) -> Option<Words> {
        let is_comparable = self.pivot == other.pivot || self.pivot == Pivot::Voice || other.pivot == Pivot::Voice;
        let forth = self.sources & other.targets & !other.sources & !self.targets;
        let back = self.targets & other.sources & !other.targets & !self.sources;
        (is_comparable && forth != 0 && back != 0).then_some(forth | back)
    }
}

/// The stretch of each text in which shared words have changed sides.
pub fn swap(short: &Bag, long: &Bag, lexicon: &Lexicon) -> Option<Witness> {
    if short.reading.tokens.len().max(long.reading.tokens.len()) > MAX_TOKENS {
        return None;
    }
    let mut in_long = [0; MAX_TOKENS];
    let mut shared: Words = 0;
    let mut is_reordered = false;
    for (token, bit) in long.reading.tokens.iter().zip(&mut in_long) {
        *bit = bit_of(token, short);
        is_reordered |= *bit != 0 && *bit < shared && shared & *bit == 0;
        shared |= *bit;
    }
    let reverses = |token: &Token| matches!(token.entry.connective, Some(Connective::From | Connective::Passive));
    if shared.count_ones() < 2 || !(is_reordered || short.words().chain(long.words()).any(reverses)) {
        return None;
    }
    let in_short: Vec<Words> = short.reading.tokens.iter().map(|token| bit_of(token, short) & shared).collect();
    let long_links = links(&long.reading.tokens, &in_long);
    let short_links = links(&short.reading.tokens, &in_short);
    // Few pairs come so far that a word must be tagged. English words have no part of speech out of their sentence.
    let may_be = |words: Words, kind: fn(Pos) -> bool| {
        let mut tokens = short.words().enumerate().filter(|(place, _)| words & 1 << place != 0);
        let pos = |token| lexicon.pos_alone(&short.reading.folded, token);
        lexicon.language() == Language::English
            || tokens.any(|(_, token)| pos(token) == Pos::Foreign || kind(pos(token)))
    };
    let swapped = |link: &Link, other: &Link| {
        let words = link.swapped(other)?;
        let has_verb = |link: &Link| !matches!(link.pivot, Pivot::Verb(word) if !may_be(word, can_act));
        // In 被指控, the one word after 被 is the verb and not who acts.
        let has_agent = |link: &Link| {
            link.pivot != Pivot::Voice
                || !link.sources.is_power_of_two()
                || may_be(link.sources, |pos| pos != Pos::Verb)
        };
        let is_sound = |link: &Link| has_verb(link) && has_agent(link);
        // The tagger often errs, so it is not asked where the same tokens stand around two that changed places.
        (is_exchange(short, long) || (is_sound(link) && is_sound(other))).then_some(words)
    };
    let swapped = short_links.iter().find_map(|link| long_links.iter().find_map(|other| swapped(link, other)))?;
    let stretch = |bag: &Bag, bits: &[Words]| {
        let mut tokens = bag.reading.tokens.iter().zip(bits).filter(|(_, bit)| *bit & swapped != 0);
        let first = tokens.next()?.0.span();
        Some(first.start..tokens.next_back().map_or(first.end, |(last, _)| last.span().end))
    };
    Some([stretch(short, &in_short)?, stretch(long, &in_long)?])
}

fn can_act(pos: Pos) -> bool {
    matches!(pos, Pos::Verb | Pos::VerbalNoun | Pos::Preposition | Pos::Idiom)
}

fn is_exchange(short: &Bag, long: &Bag) -> bool {
    let pairs = short.reading.tokens.iter().zip(&long.reading.tokens);
    let differences = pairs.filter(|(a, b)| a.entry.id != b.entry.id);
    short.reading.tokens.len() == long.reading.tokens.len() && differences.count() == 2
}

/// The bit of a word that can stand on a side, if the short text has it.
fn bit_of(token: &Token, short: &Bag) -> Words {
    let entry = &token.entry;
    let is_party = entry.connective.map_or(!entry.is_stop, |connective| connective == Connective::Party);
    if is_party { short.place_of(entry.id).map_or(0, |place| 1 << place) } else { 0 }
}

/// The links of a text, given the bit of each of its tokens.
fn links(tokens: &[Token], bits: &[Words]) -> Vec<Link> {
    let connective = |place: usize| tokens[place].entry.connective.filter(|&found| found != Connective::Party);
    let is_inside = |&place: &usize| connective(place).is_none() && !tokens[place].entry.units.is_empty();
    let mut links = vec![];
    for place in 0..tokens.len() {
        if connective(place).is_none() && bits[place] == 0 {
            continue;
        }
        // 转 and 到 in a row lead the same way.
        let is_onward = |&other: &usize| connective(place).is_some() && connective(other) == Some(Connective::To);
        let earlier = (0..place).rev().skip_while(is_onward).take_while(is_inside);
        let later = (place + 1..tokens.len()).take_while(is_inside);
        let before = earlier.fold(0, |words, other| words | bits[other]);
        let after = later.clone().fold(0, |words, other| words | bits[other]);
        let is_passive = || {
            let next = later.last().map_or(place, |last| last) + 1;
            next < tokens.len() && connective(next) == Some(Connective::Passive)
        };
        let (pivot, sources, targets) = match connective(place) {
            Some(Connective::To) => (Pivot::Path, before, after),
            Some(Connective::From) => (Pivot::Path, after, before),
            Some(Connective::Active) => (Pivot::Voice, before, after),
            Some(Connective::Passive) => (Pivot::Voice, after, before),
            None if !is_passive() => (Pivot::Verb(bits[place]), before, after),
            _ => continue,
        };
        if sources != 0 && targets != 0 {
            links.push(Link { pivot, sources, targets });
        }
    }
    links
}
