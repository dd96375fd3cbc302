//! The signal that each text names a place, a person, a day or the like, where the other names another.

use ::text::Alternative;

use super::comparison::{Comparison, are_same};
use super::{bag::Bag, clash::Witness, signal::Signal};
use crate::reading::{Entry, Token};

pub const SIGNAL: Signal = Signal::clash("other-names", |texts| f32::from(clash(texts).is_some()), clash, 0.3);

fn clash(texts: &Comparison) -> Option<Witness> {
    let [short, long] = texts.bags();
    if !short.has_names || !long.has_names {
        return None;
    }
    unshared(short, long).find_map(|(a, kind)| {
        let (b, _) = unshared(long, short).find(|&(_, other)| other == kind)?;
        Some([a.span(), b.span()])
    })
}

/// The names in `bag` that `other` lacks, each with its kind.
fn unshared<'a>(bag: &'a Bag, other: &'a Bag) -> impl Iterator<Item = (&'a Token, u16)> {
    bag.words().filter_map(|word| {
        let alternative = word.entry.alternative()?;
        let is_spelled_there = || word.entry.units.iter().all(|unit| other.has_unit(unit.id));
        let names_it = |found: &Entry| alternative.member.is_some() && found.alternative() == Some(alternative);
        let is_there =
            || is_spelled_there() || other.entries().any(|found| names_it(found) || are_same(found, &word.entry));
        // In English text, Latin letters mark no name.
        let is_name = alternative != Alternative::LATIN || bag.reading.folded.contains(::text::is_han);
        (is_name && !is_there()).then_some((word, alternative.kind))
    })
}
