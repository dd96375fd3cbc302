//! What a signal of `blend` is.

use super::comparison::Comparison;

/// One piece of evidence for or against two texts saying the same.
#[derive(Clone, Copy)]
pub struct Signal {
    /// What models and results call it. It must never change.
    pub name: &'static str,
    /// From 0 to 1.
    pub measure: fn(&Comparison) -> f32,
    pub role: Role,
    /// Its weight when the shipped model's fit starts.
    pub first_weight: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is part of the weighted mean that is the texts' likeness.
    Likeness,
    /// It takes a share of the score away.
    Clash,
}
