//! The first vector of each token: that of its id, plus that of its position.

use std::ops::Range;

use super::norm::LayerNorm;
use crate::weights::{Fault, Weights, misshapen};

const TOKENS: &str = "embeddings.word_embeddings.weight";
const POSITIONS: &str = "embeddings.position_embeddings.weight";
const TYPES: &str = "embeddings.token_type_embeddings.weight";

pub struct Embeddings {
    /// Where the table of tokens lies in the file. It is most of the model, and is not copied.
    tokens: Range<usize>,
    token_scales: Vec<f32>,
    /// A row for each position in a window, with the vector of the first sentence added.
    positions: Vec<f32>,
    norm: LayerNorm,
    width: usize,
}

impl Embeddings {
    pub fn new(weights: &Weights, file: &[u8]) -> Result<Self, Fault> {
        let settings = &weights.settings;
        let width = settings.width;
        let tokens = weights.matrix(TOKENS, width)?;
        let start = tokens.values.as_ptr().addr() - file.as_ptr().addr();

        let table = weights.matrix(POSITIONS, width)?;
        let types = weights.matrix(TYPES, width)?;
        let used = settings.first_position..settings.first_position.saturating_add(settings.window);
        if used.end > table.rows {
            return Err(misshapen(POSITIONS));
        }
        let mut positions = vec![];
        for position in used {
            let both = table.row(position).iter().zip(types.row(0));
            positions.extend(
                both.map(|(&own, &kind)| f32::from(own) * table.scale(position) + f32::from(kind) * types.scale(0)),
            );
        }
        Ok(Self {
            tokens: start..start + tokens.values.len(),
            token_scales: (0..tokens.rows).map(|token| tokens.scale(token)).collect(),
            positions,
            norm: LayerNorm::new(weights, "embeddings.LayerNorm")?,
            width,
        })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.token_scales.len()
    }

    /// A row for each token of each window.
    pub fn look_up(&self, file: &[u8], windows: &[&[u32]]) -> Vec<f32> {
        let table: &[i8] = bytemuck::cast_slice(&file[self.tokens.clone()]);
        let mut rows = vec![];
        for window in windows {
            for (&id, position) in window.iter().zip(self.positions.chunks_exact(self.width)) {
                // Only a damaged tokenizer gives an id past the table.
                let id = (id as usize).min(self.vocabulary_size() - 1);
                let scale = self.token_scales[id];
                let token = &table[id * self.width..][..self.width];
                rows.extend(token.iter().zip(position).map(|(&value, position)| f32::from(value) * scale + position));
            }
        }
        self.norm.apply(&mut rows);
        rows
    }
}
