//! From the vectors of a window's tokens to its own.

use learn::dense;

use super::linear::{Buffers, Linear};
use crate::settings::Pooling;
use crate::weights::{Fault, Weights, misshapen};

pub struct Head {
    width: usize,
    poolings: Vec<Pooling>,
    projections: Vec<Projection>,
}

struct Projection {
    linear: Linear,
    ends_in_tanh: bool,
}

impl Head {
    pub fn new(weights: &Weights) -> Result<Self, Fault> {
        let settings = &weights.settings;
        let mut dimensions = settings.width * settings.poolings.len();
        let mut projections = vec![];
        for (number, &ends_in_tanh) in settings.projections.iter().enumerate() {
            let linear = Linear::new(weights, &[format!("projection.{number}")], dimensions)?;
            dimensions = linear.outputs();
            projections.push(Projection { linear, ends_in_tanh });
        }
        if dimensions != settings.dimensions || dimensions == 0 {
            return Err(misshapen("of the pooling"));
        }
        Ok(Self { width: settings.width, poolings: settings.poolings.clone(), projections })
    }

    pub fn apply(&self, tokens: &[f32]) -> Vec<f32> {
        let mut vector: Vec<f32> =
            self.poolings.iter().flat_map(|&pooling| pool(pooling, tokens, self.width)).collect();
        for Projection { linear, ends_in_tanh } in &self.projections {
            let mut projected = vec![];
            linear.apply(&vector, &mut projected, &mut Buffers::default());
            vector = if *ends_in_tanh { projected.into_iter().map(f32::tanh).collect() } else { projected };
        }
        vector
    }
}

fn pool(pooling: Pooling, tokens: &[f32], width: usize) -> Vec<f32> {
    let rows = tokens.chunks_exact(width);
    match pooling {
        Pooling::Cls => tokens[..width].into(),
        Pooling::Max => (0..width).map(|column| rows.clone().map(|row| row[column]).fold(f32::MIN, f32::max)).collect(),
        Pooling::Mean => {
            let share = (rows.len() as f32).recip();
            let mut mean = vec![0.0; width];
            for row in rows {
                dense::add(&mut mean, share, row);
            }
            mean
        }
    }
}
