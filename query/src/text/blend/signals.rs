//! The list of the signals. Their order means nothing, since all that is stored goes by their names.

use super::{comparison::Comparison, direction, likeness, names, negation, numbers, opposite, signal::Signal};

pub const SIGNALS: &[Signal] = &[
    likeness::OVERLAP,
    likeness::MATCHING,
    likeness::SEQUENCE,
    numbers::OTHERS,
    numbers::CLASH,
    negation::SIGNAL,
    negation::DENIAL,
    opposite::SIGNAL,
    direction::SIGNAL,
    names::SIGNAL,
];

/// Something for each signal, in the order of the list.
pub type PerSignal<T> = [T; SIGNALS.len()];

/// The names of the signals of `blend` for texts.
pub fn signal_names() -> impl Iterator<Item = &'static str> {
    SIGNALS.iter().map(|signal| signal.name)
}

pub fn measure(texts: &Comparison) -> PerSignal<f32> {
    std::array::from_fn(|signal| (SIGNALS[signal].measure)(texts))
}
