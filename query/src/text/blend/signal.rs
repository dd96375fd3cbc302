//! What a signal of `blend` is.

use super::{clash::Witness, comparison::Comparison};

/// One piece of evidence for or against two texts saying the same.
#[derive(Clone, Copy)]
pub struct Signal {
    /// What models and results call it. It must never change.
    pub name: &'static str,
    /// From 0 to 1.
    pub measure: fn(&Comparison) -> f32,
    /// The words that an explanation names for it.
    pub witness: fn(&Comparison) -> Option<Witness>,
    pub role: Role,
    /// Its weight when the shipped model's fit starts.
    pub first_weight: f64,
}

impl Signal {
    pub const fn likeness(name: &'static str, measure: fn(&Comparison) -> f32, first_weight: f64) -> Self {
        Self { name, measure, witness: |_| None, role: Role::Likeness, first_weight }
    }

    pub const fn clash(
        name: &'static str,
        measure: fn(&Comparison) -> f32,
        witness: fn(&Comparison) -> Option<Witness>,
        first_weight: f64,
    ) -> Self {
        Self { name, measure, witness, role: Role::Clash, first_weight }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is part of the weighted mean that is the texts' likeness.
    Likeness,
    /// The same, but it needs the encoder to be run, and a doubt lowers its weight.
    Encoder,
    /// It takes a share of the encoder's weight away.
    Doubt,
    /// It takes a share of the weight of all likeness but the encoder's away.
    Translation,
    /// It takes a share of the score away.
    Clash,
}

impl Role {
    /// What an explanation says that it does to the score.
    pub fn effect(self) -> &'static str {
        match self {
            Self::Likeness | Self::Encoder => "adds",
            Self::Doubt | Self::Translation => "weighs",
            Self::Clash => "subtracts",
        }
    }
}
