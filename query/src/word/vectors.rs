//! `vectors`: the cosine of the dense vectors of two words, or of the articles that they mean.

use learn::Quantised;

use super::signal::{Measure, Role, Signal};

pub const OF_WORDS: Signal = Signal {
    name: "vectors",
    measure: Measure::Words(|a, b| cosine(&a.vector, &b.vector)),
    role: Role::Mean,
    first_weight: 1.0,
};

pub const OF_DEFINITIONS: Signal = Signal {
    name: "definitions",
    measure: Measure::Senses(|_, a, b| cosine(&a.vector, &b.vector)),
    role: Role::Mean,
    first_weight: 0.1,
};

pub fn cosine(a: &Option<Quantised>, b: &Option<Quantised>) -> Option<f64> {
    Some(a.as_ref()?.cosine(b.as_ref()?).into())
}
