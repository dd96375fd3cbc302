//! The list of the signals. Their order means nothing, since all that is stored goes by their names.

use super::{comparison::Comparison, direction, likeness, names, negation, numbers, opposite, signal::Signal, vectors};

pub const SIGNALS: &[Signal] = &[
    likeness::OVERLAP,
    likeness::MATCHING,
    likeness::COVERAGE,
    likeness::SEQUENCE,
    vectors::POOLED,
    vectors::ENCODER,
    vectors::DETAIL,
    vectors::TRANSLATION,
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

/// The signals in the places that are `wanted`. The others are 0.
pub fn measure(texts: &Comparison, wanted: impl Fn(usize) -> bool) -> PerSignal<f32> {
    std::array::from_fn(|signal| if wanted(signal) { (SIGNALS[signal].measure)(texts) } else { 0.0 })
}
