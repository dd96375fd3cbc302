//! One layer of the transformer.

use learn::dense;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;

use super::attention::{self, Heads};
use super::linear::{self, Linear};
use super::norm::LayerNorm;
use crate::weights::{Fault, Weights, misshapen};

pub struct Layer {
    heads: Heads,
    /// Gives the queries, the keys and the values in one product.
    to_attention: Linear,
    from_attention: Linear,
    attention_norm: LayerNorm,
    expansion: Linear,
    contraction: Linear,
    output_norm: LayerNorm,
}

/// The memory that all layers of a run share.
#[derive(Default)]
pub struct Scratch {
    projected: Vec<f32>,
    attended: Vec<f32>,
    expanded: Vec<f32>,
    change: Vec<f32>,
    linear: linear::Buffers,
    attention: attention::Buffers,
}

impl Layer {
    pub fn new(weights: &Weights, number: usize) -> Result<Self, Fault> {
        let width = weights.settings.width;
        let count = weights.settings.heads;
        let name = |part: &str| format!("encoder.layer.{number}.{part}");
        let expansion = Linear::new(weights, &[name("intermediate.dense")], width)?;
        let layer = Self {
            heads: Heads { count, size: width / count.max(1) },
            to_attention: Linear::new(
                weights,
                &["query", "key", "value"].map(|part| name(&format!("attention.self.{part}"))),
                width,
            )?,
            from_attention: Linear::new(weights, &[name("attention.output.dense")], width)?,
            attention_norm: LayerNorm::new(weights, &name("attention.output.LayerNorm"))?,
            contraction: Linear::new(weights, &[name("output.dense")], expansion.outputs())?,
            expansion,
            output_norm: LayerNorm::new(weights, &name("output.LayerNorm"))?,
        };
        let outputs = [layer.to_attention.outputs(), layer.from_attention.outputs(), layer.contraction.outputs()];
        if outputs != [3 * width, width, width] || count * layer.heads.size != width {
            return Err(misshapen(&name("*")));
        }
        Ok(layer)
    }

    /// `hidden` has a row for each token of some windows, which have these `lengths`.
    pub fn apply(&self, hidden: &mut [f32], lengths: &[usize], scratch: &mut Scratch) {
        let Scratch { projected, attended, expanded, change, linear, attention } = scratch;
        self.to_attention.apply(hidden, projected, linear);
        attended.resize(hidden.len(), 0.0);
        let mut start = 0;
        for length in lengths {
            let end = start + length * self.heads.count * self.heads.size;
            attention::attend(&projected[3 * start..3 * end], self.heads, &mut attended[start..end], attention);
            start = end;
        }
        self.from_attention.apply(attended, change, linear);
        dense::add(hidden, 1.0, change);
        self.attention_norm.apply(hidden);

        self.expansion.apply(hidden, expanded, linear);
        Gelu {}.map_mut(expanded);
        self.contraction.apply(expanded, change, linear);
        dense::add(hidden, 1.0, change);
        self.output_norm.apply(hidden);
    }
}
