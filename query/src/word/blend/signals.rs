//! The list of the signals. Their order means nothing, since all that is stored goes by their names.

use crate::word::signal::Signal;
use crate::word::{category, characters, encoded, esa, links, vectors, wlm};

pub const SIGNALS: &[Signal] = &[
    vectors::OF_WORDS,
    encoded::SIGNAL,
    esa::SIGNAL,
    characters::SIGNAL,
    vectors::OF_DEFINITIONS,
    links::SIGNAL,
    wlm::SIGNAL,
    category::SIGNAL,
];

/// Something for each signal, in the order of the list.
pub type PerSignal<T> = [T; SIGNALS.len()];

/// The value of each signal for a pair. `None` is a missing signal, which is not a low one.
pub type Values = PerSignal<Option<f64>>;

/// The names of the signals of `blend` for words.
pub fn signal_names() -> impl Iterator<Item = &'static str> {
    SIGNALS.iter().map(|signal| signal.name)
}
