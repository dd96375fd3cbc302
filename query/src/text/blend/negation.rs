//! The signals that one text denies and the other does not.

use super::clash::{NOWHERE, Witness};
use super::{bag::Bag, comparison::Comparison, comparison::are_same, signal::Signal};
use crate::reading::{Reading, Token};

pub const SIGNAL: Signal = Signal::clash("negation", |texts| f32::from(one_sided(texts).is_some()), unplaced, 0.15);
pub const DENIAL: Signal = Signal::clash("denial", |texts| f32::from(denial(texts).is_some()), denial, 0.45);

/// A denial reaches over this many tokens after it.
const REACH: usize = 3;

/// The places of the tokens that deny. A double negation leaves none.
pub fn denials(reading: &Reading) -> Vec<usize> {
    let mut places: Vec<usize> = vec![];
    for (place, token) in reading.tokens.iter().enumerate() {
        if !token.entry.is_negation || !::text::denies(&reading.folded, token.span()) {
            continue;
        }
        let since = |&last: &usize| &reading.folded[reading.tokens[last].span().start..token.span().start];
        if places.last().map(since).is_some_and(::text::is_double_negation) {
            places.pop();
        } else {
            places.push(place);
        }
    }
    places
}

/// The token that denies, and those after it that it reaches within its clause.
fn scope(bag: &Bag, denial: usize) -> impl Iterator<Item = &Token> {
    bag.reading.tokens[denial..].iter().take(1 + REACH).take_while(|token| !token.entry.units.is_empty())
}

/// Whether another token denies this one.
pub fn is_denied(bag: &Bag, token: &Token) -> bool {
    bag.denials.iter().any(|&denial| scope(bag, denial).skip(1).any(|reached| reached.span() == token.span()))
}

/// The denial of the only text that has any. 不好吃 against 难吃 is none.
fn one_sided(texts: &Comparison) -> Option<Witness> {
    let first = |bag: &Bag| bag.denials.first().map(|&place| bag.reading.tokens[place].span());
    match texts.bags().map(first) {
        _ if texts.opposition.as_ref().is_some_and(|found| found.is_denied) => None,
        [Some(short), None] => Some([short, NOWHERE]),
        [None, Some(long)] => Some([NOWHERE, long]),
        _ => None,
    }
}

/// A one-sided denial that [`DENIAL`] does not name already.
fn unplaced(texts: &Comparison) -> Option<Witness> {
    one_sided(texts).filter(|_| denial(texts).is_none())
}

/// A word that the text with more denials denies, and the other affirms.
fn denial(texts: &Comparison) -> Option<Witness> {
    let [short, long] = texts.bags();
    if short.denials.len() == long.denials.len() || texts.opposition.as_ref().is_some_and(|found| found.is_denied) {
        return None;
    }
    if short.denials.len() > long.denials.len() {
        contradiction(short, long)
    } else {
        contradiction(long, short).map(|[long, short]| [short, long])
    }
}

fn contradiction(denying: &Bag, affirming: &Bag) -> Option<Witness> {
    let affirmed = || affirming.words().filter(|word| !word.entry.is_negation && !is_denied(affirming, word));
    denying.denials.iter().find_map(|&place| {
        let negation = &denying.reading.tokens[place];
        // 登录失败 and 打不开 deny what stands before them.
        let earlier = denying.reading.tokens[..place].last().filter(|_| scope(denying, place).nth(1).is_none());
        scope(denying, place).chain(earlier).find_map(|denied| {
            let is_next = denied.span().start == negation.span().end;
            let is_counterpart = |word: &&Token| {
                let is_inside =
                    || denied.span() == negation.span() && is_denied_inside(denying, denied, affirming, word);
                (are_same(&denied.entry, &word.entry) && (!word.entry.is_stop || is_next)) || is_inside()
            };
            let word = affirmed().find(is_counterpart)?;
            let start = negation.span().start.min(denied.span().start);
            Some([start..negation.span().end.max(denied.span().end), word.span()])
        })
    })
}

/// Whether `denied` is `word` with a negative character in it, as 不能 is of 能 and 打不开 of 打开.
fn is_denied_inside(denying: &Bag, denied: &Token, affirming: &Bag, word: &Token) -> bool {
    let plain = denying.reading.word(denied).chars().filter(|c| !matches!(c, '不' | '没' | '无' | '未' | '唔'));
    plain.eq(affirming.reading.word(word).chars().filter(|&c| c != '得'))
}
