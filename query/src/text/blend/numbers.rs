//! The signals that two texts give different numbers.

use ::text::Number;

use super::clash::{NOWHERE, Witness};
use super::comparison::{Comparison, share};
use super::{bag::Bag, signal::Signal};

pub const OTHERS: Signal = Signal::clash("other-numbers", others, others_witness, 0.15);
pub const CLASH: Signal = Signal::clash("number-clash", |texts| f32::from(clash(texts).is_some()), clash, 0.3);

/// The 一 of 一个 is looked for only when the other text has numbers, which few have.
fn article(bag: &Bag) -> Option<Number> {
    ::text::article(&bag.reading.folded)
}

fn has(bag: &Bag, number: &Number, value: &str) -> bool {
    let is_same = |own: &Number| own.value(&bag.reading.folded) == value && own.has_role_of(number);
    bag.numbers.iter().any(is_same) || (value == "1" && article(bag).is_some())
}

/// The numbers of `bag` that `other` lacks.
fn unshared<'a>(bag: &'a Bag, other: &'a Bag) -> impl Iterator<Item = &'a Number> {
    bag.numbers.iter().filter(|number| !has(other, number, number.value(&bag.reading.folded)))
}

/// The share of the numbers that only one text has.
fn others(texts: &Comparison) -> f32 {
    let [short, long] = texts.bags();
    let alone = unshared(short, long).count() + unshared(long, short).count();
    let shared = (short.numbers.len() + long.numbers.len() - alone).div_ceil(2);
    share(alone as f32, (alone + shared) as f32)
}

/// A number on one side only. Numbers on both are named by [`CLASH`].
fn others_witness(texts: &Comparison) -> Option<Witness> {
    let [short, long] = texts.bags();
    let first = |bag, other| unshared(bag, other).next().map_or(NOWHERE, |number| number.span.clone());
    let witness = [first(short, long), first(long, short)];
    (witness != [NOWHERE; 2] && clash(texts).is_none()).then_some(witness)
}

/// A number of each text that the other lacks. 一个 counts against 两个, but not against a number of something else.
fn clash(texts: &Comparison) -> Option<Witness> {
    let [short, long] = texts.bags();
    let against = |bag: &Bag, other: &Bag, number: &Number| {
        let one = article(bag).filter(|one| !has(other, one, "1"))?;
        let measure = |bag: &Bag, number: &Number| bag.reading.folded[number.span.end..].chars().next();
        (measure(bag, &one) == measure(other, number)).then_some(one.span)
    };
    match (unshared(short, long).next(), unshared(long, short).next()) {
        (Some(a), Some(b)) => Some([a.span.clone(), b.span.clone()]),
        (Some(a), None) => Some([a.span.clone(), against(long, short, a)?]),
        (None, Some(b)) => Some([against(short, long, b)?, b.span.clone()]),
        (None, None) => None,
    }
}
