//! What a signal of `blend` is.

use store::Store;

use super::{meaning::Meaning, profile::Profile};

/// One piece of evidence that two words are related.
#[derive(Clone, Copy)]
pub struct Signal {
    /// What models, explanations and an index's calibration call it. It must never change.
    pub name: &'static str,
    pub measure: Measure,
    pub role: Role,
    /// Its weight when the shipped model's fit starts.
    pub first_weight: f64,
}

/// How a signal is measured. `None` is a missing signal, which is not a low one.
#[derive(Clone, Copy)]
pub enum Measure {
    /// From the two words.
    Words(fn(&Profile, &Profile) -> Option<f64>),
    /// From an article that each may mean.
    Senses(fn(&Store, &Meaning, &Meaning) -> Option<f64>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is part of the weighted mean, and its scale is calibrated in each index.
    Mean,
    /// It only adds to that mean, since most related words lack it. Its scale is the same in every index.
    Bonus,
}
