//! Layer normalisation.

use rten_simd::SimdOp;
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};

use crate::weights::{Fault, Weights};

pub struct LayerNorm {
    gains: Vec<f32>,
    biases: Vec<f32>,
    epsilon: f32,
}

impl LayerNorm {
    pub fn new(weights: &Weights, name: &str) -> Result<Self, Fault> {
        let width = weights.settings.width;
        Ok(Self {
            gains: weights.vector(&format!("{name}.weight"), width)?,
            biases: weights.vector(&format!("{name}.bias"), width)?,
            epsilon: weights.settings.epsilon,
        })
    }

    pub fn apply(&self, rows: &mut [f32]) {
        let width = self.gains.len();
        for row in rows.chunks_exact_mut(width) {
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.gains),
                bias: 0.0,
                element_bias: Some(&self.biases),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}
