//! The signal that one text has a word whose opposite the other has.

use super::{bag::Bag, clash::Witness, comparison::Comparison, negation::is_denied, signal::Signal};
use crate::reading::{Entry, Token};

pub const SIGNAL: Signal = Signal::clash("opposite", |texts| f32::from(clash(texts).is_some()), clash, 0.65);

/// Two opposite words, one in each text.
pub struct Opposition {
    pub witness: Witness,
    /// Whether just one of them is denied, so that they say much the same.
    pub is_denied: bool,
}

/// "A is above B" and "B is below A" do not clash.
fn clash(texts: &Comparison) -> Option<Witness> {
    let found = texts.opposition.as_ref().filter(|found| !found.is_denied && texts.swap.is_none())?;
    Some(found.witness.clone())
}

pub fn are_opposite(a: &Entry, b: &Entry) -> bool {
    let listed = a.meaning.as_ref().zip(b.meaning.as_ref());
    listed.is_some_and(|(a, b)| a.opposes(b)) || differ_in_opposite_character(a, b)
}

fn differ_in_opposite_character(a: &Entry, b: &Entry) -> bool {
    if a.units.len() != b.units.len() || a.units.len() == 1 || a.unit_mask & b.unit_mask == 0 {
        return false;
    }
    let mut differences = a.units.iter().zip(&b.units).filter(|(a, b)| a.id != b.id);
    let only = differences.next().filter(|_| differences.next().is_none());
    let characters = only.and_then(|(a, b)| a.character().zip(b.character()));
    characters.is_some_and(|(a, b)| ::text::are_opposite_characters(a, b))
}

impl Opposition {
    /// The opposition of two opposite words, unless a text has both sides, as "开通和关闭" has.
    pub fn new([short, long]: [&Bag; 2], [a, b]: [&Token; 2]) -> Option<Self> {
        let has = |bag: &Bag, word: &Token| bag.entries().any(|own| super::comparison::are_same(own, &word.entry));
        if has(short, b) || has(long, a) {
            return None;
        }
        Some(Self { witness: [a.span(), b.span()], is_denied: is_denied(short, a) != is_denied(long, b) })
    }
}
